/** The keys that answer each question. */
import { byId } from "../dom.js";
import { capital } from "./counting.js";
import { mayPick, pick, pickingFor } from "./picking.js";
import { countWord, index, phrase, plural, rankName } from "./record.js";
import { explain } from "./revising.js";
import * as steps from "./steps.js";
import { ALL_RANKS, countOf, without } from "./ranks.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./keys.js").Key} Key
 * @typedef {{title: string, warns?: boolean, shape: string, columns: number, keys: Key[]}} Pad
 */

/** @param {string} title @param {Key[]} keys @returns {Pad} */
const wordsPad = (title, keys, columns = keys.length === 4 ? 2 : Math.min(3, keys.length)) => ({
  title,
  shape: "words",
  columns,
  keys,
});

/** @param {Session} session @param {import("./steps.js").Question | null} question @returns {Pad} */
export function padFor(session, question) {
  const { table, after } = session;
  switch (question?.kind) {
    case "cards":
      return cardsPad(session, question);
    case "rank":
      return claimPad(session, [question.rank]);
    case "count":
      return countPad(session, question.rank, question.from);
    case "slip":
      return slipPad(session, question.cards);
    case "removal":
      return wordsPad("To change this entry, remove it and enter it again.", []);
    case "caller":
      return wordsPad(
        table.callers.length ? "Who called?" : "Nobody could call that.",
        [...table.callers]
          .sort((a, b) => a - b)
          .map((seat) => ({
            id: `caller-${seat}`,
            text: seat === table.me ? "I did" : table.setup.players[seat],
            press: () => steps.calledBy(session, seat),
          })),
      );
    case "result": {
      const { rank, count } = /** @type {import("./table.js").Claim} */ (table.open);
      return wordsPad(`Turned over: ${count === 1 ? "was it" : "were they"} ${phrase(count, rank)}?`, [
        { id: "truth", text: "True", look: "true", press: () => steps.reveal(session, question.caller, false) },
        { id: "lie", text: "A bluff", look: "bluff", press: () => steps.reveal(session, question.caller, true) },
      ]);
    }
  }
  if (after.turn !== null) return after.ranks.length > 3 ? rankPad(session) : claimPad(session, after.ranks);
  return wordsPad(table.over ? "The game is over." : "Unless it is called, the game is over.", [
    { id: "recount", text: "Cards are left", press: () => byId("count-hand").click() },
    { id: "export", text: "Export the record", press: () => byId("export").click() },
    { id: "again", text: "New game", look: "primary", press: () => byId("new-game").click() },
  ]);
}

/** The most cards of a rank that the next claim could truly be of. @param {Session} session @param {number} rank */
function mostOf({ after, analysis: { next } }, rank) {
  return (next?.seat === after.turn ? next.most[index(rank)] : undefined) ?? Infinity;
}

/** @param {Session} session @param {string} text */
const onTurn = ({ after: { turn, me, setup } }, text) =>
  `${turn === me ? "You" : setup.players[turn ?? 0]} · ${capital(text)}`;

/**
 * With a free choice the rank comes first: thirteen ranks by four counts would be too small to hit.
 * @param {Session} session @returns {Pad}
 */
function rankPad(session) {
  const keys = ALL_RANKS.map((rank) => {
    const marked = mostOf(session, rank) === 0;
    return {
      id: `rank-${index(rank)}`,
      text: index(rank),
      spoken: `${plural(rank)}${marked ? ", cannot be true" : ""}`,
      look: marked ? "marked" : "",
      press: () => session.ask({ kind: "rank", rank }),
    };
  });
  const warns = keys.some((key) => key.look);
  const title = onTurn(session, `any rank next: ${warns ? "the striped ones cannot be true" : "tap the rank first"}`);
  return { title, warns, shape: "ranks", columns: 5, keys };
}

/** @param {Session} session @param {number[]} ranks @returns {Pad} */
function claimPad(session, ranks) {
  const { after } = session;
  const limit = after.rules["max-cards"] === "any" ? Infinity : after.rules["max-cards"];
  const shown = Math.min(limit, after.each === 4 ? 4 : 5);
  const counts = Array.from({ length: shown + Number(limit > shown) }, (_, at) => at + 1);
  /** @param {number} rank @param {number} count @returns {Key} */
  const key = (rank, count) => {
    const [more, held] = [count > shown, count <= after.largestClaim(after.turn ?? 0)];
    const marked = held && count > mostOf(session, rank);
    const number = more ? `${count}+` : String(count);
    const press = () => (more ? session.ask({ kind: "count", rank, from: count }) : steps.claim(session, rank, count));
    return {
      id: `claim-${ranks.indexOf(rank)}-${number}`,
      text: number,
      small: count === 1 ? rankName(rank) : plural(rank),
      spoken: marked ? "cannot be true" : "",
      claims: more ? `${countWord(count)} or more ${plural(rank)}` : phrase(count, rank),
      look: marked ? "marked" : "",
      press: held && press,
    };
  };
  const keys = ranks.flatMap((rank) => counts.map((count) => key(rank, count)));
  const warns = keys.some((each) => each.look === "marked" && !each.id.endsWith("+"));
  const most = mostOf(session, ranks[0]);
  let title = `${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ranks.map(plural))} next`;
  if (warns && ranks.length > 1) title += ": the striped keys cannot be true";
  else if (warns) title += most ? `: more than ${countWord(most)} cannot be true` : ": none can be true";
  return {
    title: onTurn(session, title),
    warns,
    shape: ranks.length > 1 ? "choice" : "counts",
    columns: counts.length,
    keys,
  };
}

/** @param {Session} session @param {number} rank @param {number} from @returns {Pad} */
function countPad(session, rank, from) {
  const largest = session.after.largestClaim(session.after.turn ?? 0);
  /** @type {Key[]} */
  const keys = Array.from({ length: 14 }, (_, at) => ({
    id: `count-${from + at}`,
    text: String(from + at),
    claims: phrase(from + at, rank),
    press: from + at <= largest && (() => steps.claim(session, rank, from + at)),
  }));
  const more = () => session.ask({ kind: "count", rank, from: from + 14 });
  keys.push({ id: "more", text: `${from + 14}+`, press: from + 14 <= largest && more });
  return { title: `How many ${plural(rank)}?`, shape: "ranks", columns: 5, keys };
}

/** @param {Session} session @param {import("./picking.js").CardsQuestion} question @returns {Pad} */
function cardsPad(session, question) {
  const [{ hidden, ask }, { cards, about }, picking] = [session, question, pickingFor(session, question)];
  /** @type {Key[]} */
  const keys = ALL_RANKS.map((rank) => {
    const left = picking.from && !hidden ? countOf(without(picking.from, cards), rank) : 0;
    const press = mayPick(session, picking, cards, rank) && (() => pick(session, question, rank));
    return {
      id: `card-${index(rank)}`,
      text: index(rank),
      small: "•".repeat(left),
      spoken: rankName(rank),
      repeats: about,
      // Dimming the ranks that I lack would show a hidden hand.
      press: press || (hidden && (() => session.refuse("That card is not in your hand as it was entered."))),
    };
  });
  const erase = cards.length > 0 && (() => ask({ ...question, cards: cards.slice(0, -1) }));
  keys.push({ id: "erase", text: "Erase", look: "wide", repeats: about, press: erase });
  return { title: picking.title, shape: "ranks", columns: 5, keys };
}

const SLIPS_OFFERED = 6;

/** @param {Session} session @param {number[]} hand @returns {Pad} */
function slipPad({ table, entries, replace }, hand) {
  const { explanations } = explain(table.setup, entries, hand);
  // The hand itself is the oldest and the likeliest, so it is always among them.
  const offered = [...explanations.slice(0, -1).slice(0, SLIPS_OFFERED - 1), ...explanations.slice(-1)];
  const keys = offered.map(({ at, entries: corrected }) => {
    const entry = entries[at];
    const since = entries.slice(at + 1).filter((each) => each.type === "claims").length;
    const named = { holds: "The hand I entered", takes: "The pile I took", draws: "The card I drew" }[
      String(entry.type)
    ];
    return {
      id: `slip-${at}`,
      text: entry.type === "claims" ? `My play of ${phrase(entry.count, entry.rank)}` : String(named),
      small: since ? `${since} ${since === 1 ? "claim" : "claims"} ago` : "just now",
      press: () => replace(corrected),
    };
  });
  return { title: "Which entry was wrong?", shape: "slips", columns: Math.min(2, keys.length), keys };
}
