/** All that the page shows of a game, as plain data. While my hand is hidden, none of it depends on my cards. */
import { say } from "../common/words.js";
import { controlsFor } from "./controls.js";
import { isCovered, pickingFor } from "./picking.js";
import { sorted, sum } from "./ranks.js";
import { firstLine, index } from "./record.js";
import { due } from "./steps.js";
import { wordOn } from "./verdict.js";
import { lineFor } from "./wording.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./session.js").Outcome} Outcome
 * @typedef {import("./counting.js").Analysis["ranks"]} Counts
 * @typedef {ReturnType<typeof screenOf>} Screen
 */

const LISTED = 200;

/** @param {Session} session @param {Outcome} outcome @param {Counts} [deduced] Where to take "Elsewhere" from. */
export function screenOf(session, outcome, deduced = session.analysis.ranks) {
  const question = session.game.question ?? due(session);
  return {
    ...seatsIn(session),
    ranks: ranksIn(session, deduced),
    word: wordOn(session, question),
    tray: question?.kind === "cards" && !isCovered(session, question) ? trayFor(session, question) : null,
    notice: outcome.undid ? describeUndo(session, outcome.undid) : outcome.followed ? say("track_followed") : "",
    controls: controlsFor(session, question, outcome.refused),
    log: logOf(session),
  };
}

/** @param {import("./sizes.js").Tally} tally */
const written = ({ size, rough }) => (size === null ? "?" : `${rough ? "~" : ""}${size}`);

/** @param {Session} session */
function seatsIn({ table, after, hidden }) {
  const { hands, pile } = table.tally(hidden);
  const seats = table.setup.players.map((name, seat) => ({
    name,
    size: table.out.includes(seat) ? say("track_seat_out") : written(hands[seat]),
    next: seat === after.turn,
  }));
  return { seats, pile: written(pile) };
}

/** A row with no counts is hidden. @param {Session} session @param {Counts} deduced */
function ranksIn({ table, after, analysis, hidden }, deduced) {
  const { me, sizes, spare, handKnown, likely, deck } = table;
  const partial =
    !hidden && !handKnown && likely.length > 0 && sum(analysis.ranks.map((row) => row.in_hand)) < sizes[me] + spare[me];
  const next = after.turn !== null && !after.freeChoice ? after.ranks : [];
  /** @param {"claimed" | "in_hand" | "elsewhere"} key @param {string} words @param {Counts} counts */
  function row(key, words, counts) {
    const cells = deck.kinds.map((kind) => {
      const count =
        table.isGone(kind) && key === "elsewhere" ? 0 : (counts.find(({ rank }) => rank === index(kind))?.[key] ?? 0);
      return { count, over: count > deck.copies(kind) + (key === "claimed" ? deck.copies(deck.wild) : 0) };
    });
    return { key, words, cells: hidden && key !== "claimed" ? null : cells };
  }
  return {
    columns: deck.kinds.map((kind) => ({
      kind,
      look: kind === deck.wild ? "wild" : table.isGone(kind) ? "gone" : next.includes(kind) ? "next" : "",
    })),
    rows: [
      row("claimed", "track_row_claimed", analysis.ranks),
      row("in_hand", partial ? "track_row_at_least" : "track_row_hand", analysis.ranks),
      row("elsewhere", "track_row_elsewhere", deduced),
    ],
  };
}

/** A card that is 0 lies face down. @param {Session} session @param {import("./picking.js").CardsQuestion} question */
function trayFor(session, question) {
  const [{ cards }, { expected, blind, tooMany }] = [question, pickingFor(session, question)];
  const count = cards.length;
  const words = !expected ? "cards" : tooMany ? "track_cards_over" : "track_cards_of";
  return { count: say(words, { count, expected: expected ?? 0 }), cards: blind ? cards.map(() => 0) : sorted(cards) };
}

/** What Undo has just taken back. @param {Session} session @param {import("./saved.js").Step} step */
function describeUndo({ table: { setup }, all, hidden }, step) {
  if (!Array.isArray(step) && step.setup) return say("track_undone.set-up");
  if (Array.isArray(step) || !step.drop)
    return say("track_undone", { entry: lineFor(Array.isArray(step) ? step[0] : step.put[0], setup, hidden) });
  return say("track_undone.change", { entry: lineFor(all[step.at], setup, hidden) });
}

/** Newest first. @param {Session} session */
function logOf({ all, analysis, changing, table, hidden }) {
  const wrong = analysis.paused && (analysis.contradictions.at(-1)?.line ?? 0) - firstLine(table.setup);
  return [...all.keys()]
    .slice(-LISTED)
    .reverse()
    .map((at) => ({
      at,
      line: lineFor(all[at], table.setup, hidden),
      wrong: at === wrong,
      current: at === changing?.at,
    }));
}
