/** Everything above the keys: the seats, the table of ranks, and the word on the last claim. */
import { card } from "../cards.js";
import { byId, el, redraw } from "../dom.js";
import { listing, say, sentences } from "../words.js";
import { SET } from "./deck.js";
import { fourKept, mayBeDiscarding } from "./discarding.js";
import { shownLine } from "./log.js";
import { pickingFor } from "./picking.js";
import { index } from "./record.js";
import { sorted, sum, without } from "./ranks.js";
import { UNKNOWN } from "./table.js";
import { corner, marked, phrase, player, proof, who } from "./wording.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./steps.js").Question} Question
 * @typedef {import("./counting.js").Analysis} Analysis
 * @typedef {{look: string, heading: string, about?: string, lines: (string | null | false | undefined)[],
 *   guess?: number | null}} Word
 */

/** @param {Session} session */
export function drawSeats({ table, after }) {
  const seats = table.setup.players.map((name, seat) => {
    const spare = table.spare[seat];
    const size = table.out.includes(seat)
      ? say("track_seat_out")
      : spare > UNKNOWN / 2
        ? "?"
        : `${spare ? "~" : ""}${table.sizes[seat]}`;
    return { name, size, next: seat === after.turn };
  });
  const pile = table.pileUnknown ? "?" : `${table.pileCounted || !table.pileClaims.length ? "" : "~"}${table.pileSize}`;
  redraw(byId("seats"), [seats, pile], () => [
    ...seats.map(({ name, size, next }) =>
      el("li", { "aria-current": next && "true" }, el("bdi", { translate: "no" }, name), el("b", {}, size)),
    ),
    el("li", { class: "pile" }, el("span", {}, say("pile")), el("b", {}, pile)),
  ]);
}

/** @param {Session} session @param {Analysis["ranks"]} rows */
export function drawRanks({ table, after, hidden }, rows) {
  const { me, sizes, spare, handKnown, likely, deck, ranksInPlay } = table;
  const partial = !handKnown && likely.length > 0 && sum(rows.map((row) => row.in_hand)) < sizes[me] + spare[me];
  const next = after.turn !== null && !after.freeChoice ? after.ranks : [];
  redraw(byId("ranks"), [rows, next, hidden, partial, deck, ranksInPlay], () => {
    /** @param {number} kind */
    const look = (kind) => (kind === deck.wild ? "wild" : table.isGone(kind) ? "gone" : next.includes(kind) ? "next" : "");
    /** @param {string} words @param {"claimed" | "in_hand" | "elsewhere"} key */
    const row = (words, key) => {
      const [title, label] = [say(words), say(`${words}.full`)];
      const heading = el(
        "th",
        { scope: "row", title: label },
        el("span", { "aria-hidden": "true" }, title),
        el("span", { class: "sr-only" }, label),
      );
      if (hidden && key !== "claimed")
        return el("tr", {}, heading, el("td", { colspan: deck.kinds.length, class: "covered" }, say("track_hidden")));
      const cells = deck.kinds.map((kind) => {
        const count = table.isGone(kind) && key === "elsewhere" ? 0 : (rows.find(({ rank }) => rank === index(kind))?.[key] ?? 0);
        const most = deck.copies(kind) + (key === "claimed" ? deck.copies(deck.wild) : 0);
        return el("td", { class: `${look(kind)} ${count > most ? "over" : ""}` }, count || "");
      });
      return el("tr", { class: key }, heading, ...cells);
    };
    const ranks = deck.kinds.map((rank) => {
      const state = ["wild", "gone"].includes(look(rank)) && say(`track_${look(rank)}`);
      const attributes = { scope: "col", class: look(rank), abbr: say("rank", { rank }), title: state };
      return el("th", attributes, ...marked(corner(rank)), state && el("span", { class: "sr-only" }, state));
    });
    return [
      el("thead", {}, el("tr", {}, el("td"), ...ranks)),
      el(
        "tbody",
        {},
        row("track_row_claimed", "claimed"),
        row(partial ? "track_row_at_least" : "track_row_hand", "in_hand"),
        row("track_row_elsewhere", "elsewhere"),
      ),
    ];
  });
}

/** @param {Session} session @param {Question | null} question @returns {Word} */
function wordOn(session, question) {
  const { table, all, changing, hidden } = session;
  const { claim, guess, paused, contradictions } = session.analysis;
  const { open, setup } = table;
  const wrong = contradictions.at(-1);
  if (changing) {
    const heading = say(changing.drop ? "track_change_entry" : "track_add_call_of");
    return { look: "changing", heading, lines: [shownLine(session, all[changing.at - Number(!changing.drop)])] };
  }
  if (question?.kind === "slip") return { look: "changing", heading: say("track_hand_differs"), lines: [say("track_hand_differs.why")] };
  if (question?.kind === "discard") {
    const striped = question.seat !== table.me && !hidden && say("track_striped_fours");
    return { look: "changing", heading: say("track_discards", player(setup, question.seat)), lines: [striped] };
  }
  if (wrong && (paused || table.dealing)) {
    return { look: "wrong", heading: say("track_misfit"), lines: [!hidden && proof(wrong.words), proof(wrong.fix_words)] };
  }
  if (!open) return { look: "calm", ...betweenClaims(session) };
  const about = say("labelled", { label: who(setup, open.seat), text: phrase(open.count, open.rank) });
  if (!claim) return { look: "calm", heading: about, lines: [table.handPartial && table.likely.length > 0 && say("track_sure_cards_only")] };
  // That somebody bluffed says more than that nothing is ruled out. Beside a proof, a note is its condition.
  const reason = claim.verdict === "possible" && claim.note_words ? null : claim.words;
  const lines = [hidden ? say("track_reason_hidden") : sentences(proof(reason), proof(claim.note_words))];
  return { look: claim.verdict, heading: say(`track_verdict_${claim.verdict}`), about, lines, guess };
}

/** What has just happened, or else what to do. @param {Session} session @returns {Omit<Word, "look">} */
function betweenClaims({ table, entries }) {
  const { setup } = table;
  const at = entries.findLastIndex(({ type }) => !["has", "holds", "discards"].includes(type));
  const last = entries[at];
  const sets = entries.slice(at + 1).flatMap((entry) => (entry.type === "discards" ? [entry] : []));
  const discards = [...new Set(sets.map(({ seat }) => seat))].map((seat) => {
    const named = sets.filter((set) => set.seat === seat).map(({ rank }) => phrase(SET, rank));
    return say("discards", { ...player(setup, seat), sets: listing(named) });
  });
  const out = table.out.length > 0 && say("track_out", { names: listing(table.out.map((seat) => who(setup, seat))) });
  if (last?.type === "takes" || last?.type === "shows") {
    const lie = entries.findLast((entry) => entry.type === "shows")?.lie;
    const taken = last.type === "takes" && say("takes", player(setup, last.seat));
    return { heading: say(lie ? "track_was_bluff" : "track_was_true"), lines: [sentences(taken, ...discards, out)] };
  }
  if (last?.type === "draws") return { heading: say("track_drew", player(setup, last.seat)), lines: [sentences(...discards, out)] };
  if (last?.type === "passes") {
    return { heading: say("track_passed", player(setup, last.seat)), lines: [!table.pileSize && !table.passes && say("set_aside")] };
  }
  const asked = mayBeDiscarding(table).length > 0;
  if (table.gap) {
    const dropped = say(table.handKnown ? "track_after_gap" : "track_after_gap.hand");
    return { heading: say("track_carry_on"), lines: [sentences(...discards, out) || dropped, asked && say("track_gap_discards")] };
  }
  // A deal can have many, and the table of ranks should keep its room.
  const gone = sets.length > 0 && say("track_discarded", { ranks: listing(sets.map(({ rank }) => say("ranks", { rank }))) });
  const lines = [sentences(gone, out) || say(asked ? "track_how_to_discard" : "track_how_to_claim")];
  return { heading: say(asked ? "track_who_discards" : table.dealing ? "track_ready" : "track_carry_on"), lines };
}

/** @param {Session} session @param {Question | null} question @param {string | null} trouble */
export function drawWord(session, question, trouble) {
  const word = wordOn(session, question);
  word.lines.push(!question && proof(fourKept(session)));
  byId("word").hidden = question?.kind === "cards";
  byId("word").className = `word ${word.look}`;
  redraw(byId("verdict"), [word, trouble], () => [
    el("div", { class: "heading" }, el("h2", {}, ...marked(word.heading)), word.about && el("span", {}, ...marked(word.about))),
    ...word.lines.map((line) => line && el("p", {}, ...marked(line))),
    word.guess != null &&
      el("p", { class: "guess" }, el("b", {}, say("track_guess")), " ", say("track_guess.chance", { percent: Math.round(word.guess * 100) })),
    trouble && el("p", { class: "error" }, ...marked(trouble)),
  ]);
}

/** @param {Session} session @param {Question | null} question */
export function drawTray(session, question) {
  byId("tray").hidden = question?.kind !== "cards";
  if (question?.kind !== "cards") return;
  const [{ cards }, { expected }] = [question, pickingFor(session, question)];
  byId("tray-count").textContent = expected
    ? say("track_cards_of", { count: cards.length, expected })
    : say("cards", { count: cards.length });
  const tray = byId("tray-cards");
  tray.classList.toggle("many", cards.length > 18);
  tray.onclick = ({ target }) => {
    const rank = Number(/** @type {Element} */ (target).closest("button")?.dataset.key);
    if (rank) session.ask({ ...question, cards: without(cards, [rank]) });
    if (rank && !tray.contains(document.activeElement)) byId("pad").focus();
  };
  redraw(tray, cards, () =>
    sorted(cards).map((rank) =>
      el("button", { type: "button", "data-key": rank }, el("span", { class: "sr-only" }, say("track_remove")), card(index(rank))),
    ),
  );
}

/** On a short screen the words come first: the table of ranks gives way to them, and then the seats. */
export function makeRoom() {
  const overflows = () => ["verdict", "tray-cards"].some((id) => byId(id).scrollHeight > byId(id).clientHeight + 1);
  for (const room of ["all", "no-elsewhere", "no-ranks", "no-seats"]) {
    byId("game").dataset.room = room;
    if (!overflows()) return;
  }
}
