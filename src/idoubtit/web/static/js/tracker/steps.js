/** What a tap does: make an entry, or ask the next question on the way to one. */
import { say } from "../common/words.js";
import { SET } from "./deck.js";
import { lastGain } from "./discarding.js";
import { index } from "./record.js";
import { cardsOf } from "./revising.js";
import { countOf, sorted, without } from "./ranks.js";
import { halfEnteredHand } from "./session.js";
import { tableAfter } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./saved.js").Span} Span
 * @typedef {import("./picking.js").CardsQuestion | {kind: "caller"} | {kind: "result", caller: number | null}
 *   | {kind: "rank", rank: number} | {kind: "count", rank: number, from: number}
 *   | {kind: "slip", cards: number[]} | {kind: "removal"} | {kind: "first", waiting: Question | null}
 *   | {kind: "discarder"} | {kind: "discard", seat: number}} Question
 * @typedef {import("./session.js").Offer} Offer
 * @typedef {import("./session.js").Session} Session
 */

/** @param {Session} session @param {import("./controls.js").Key} key */
export const tap = ({ refuse }, { press }) => (typeof press === "function" ? press() : refuse(press));

/** A tap on a card in the tray. @param {Session} session @param {number} card */
export function putBack({ game: { question }, ask }, card) {
  if (question?.kind === "cards") ask({ ...question, cards: without(question.cards, [card]) });
}

/** @param {Session} session */
export const askFirst = ({ game, ask }) => ask({ kind: "first", waiting: halfEnteredHand(game) }, null);

/** @param {Session} session @returns {Offer} */
export const seeEntries = ({ run }) => ({
  id: "entries",
  label: say("track_see_entries"),
  open: () => run("open-entries"),
});

/** Whether the last entry is a count that the others do not bear out. @param {Session} session */
export const justMiscounted = ({ table, entries }) =>
  ["has", "holds"].includes(entries.at(-1)?.type ?? "") &&
  table.miscounted &&
  !table.rules["hidden-extras"] &&
  table.astray() !== 0;

/** What must be answered before play can go on. @param {Session} session @returns {Question | null} */
export function due({ table, after }) {
  if (table.starterDue) return { kind: "cards", about: "starter", cards: [] };
  return after.open ? { kind: "result", caller: null } : null;
}

/** @param {Session} session @param {number} rank @param {number} count */
export function claim({ after, add, ask }, rank, count) {
  const seat = /** @type {number} */ (after.turn);
  if (seat === after.me && after.likely.length) ask({ kind: "cards", about: "play", rank, count, cards: [] });
  else add([{ type: "claims", seat, rank, count, cards: null }]);
}

/** @param {Session} session */
export function skipTurn({ after, add }) {
  const seat = /** @type {number} */ (after.turn);
  add([after.mayDraw ? { type: "draws", seat, card: null } : { type: "passes", seat }]);
}

/** @param {Session} session */
export function call(session) {
  const { callers } = session.table;
  if (callers.length === 1) calledBy(session, callers[0]);
  else session.ask({ kind: "caller" });
}

/** @param {Session} session @param {number} caller */
export function calledBy(session, caller) {
  const { open, deck } = session.table;
  if (open?.cards) reveal(session, caller, deck.isLie(open, open.cards));
  else session.ask({ kind: "result", caller });
}

/**
 * @param {Session} session
 * @param {number | null} caller Not yet entered; `null` if there is none to enter.
 * @param {boolean} lie
 */
export function reveal({ table, all, changing, add }, caller, lie) {
  const { seat, rank, count, cards } = /** @type {import("./table.js").Claim} */ (table.open);
  const taker = lie ? seat : (caller ?? table.caller);
  // A call that is entered again keeps the cards that it was given.
  const old = changing ? all.slice(changing.at, changing.at + changing.drop) : [];
  const shown = old.find((entry) => entry.type === "shows" && entry.lie === lie);
  const taken = old.find((entry) => entry.type === "takes" && entry.seat === taker);
  const seen = (shown && cardsOf(shown)) ?? (lie ? null : table.deck.cardsIfTrue({ rank, count }));
  /** @type {Entry[]} */
  const put = [{ type: "shows", seat, cards: cards ?? seen, lie }];
  if (caller !== null) put.unshift({ type: "calls", seat: caller });
  if (taker !== null) put.push(taken ?? { type: "takes", seat: taker, cards: null });
  add(put);
}

/** It begins from the cards last entered, and any more that I must hold. @param {Session} session */
export function editHand({ table, analysis, ask }) {
  const cards = table.deck.kinds.flatMap((kind) => {
    if (table.handKnown) return Array(countOf(table.hand, kind)).fill(kind);
    const must = Math.max(
      countOf(table.hand, kind),
      analysis.ranks.find((row) => row.rank === index(kind))?.in_hand ?? 0,
    );
    const may = table.deck.copies(kind) - SET * countOf(table.discarded, kind) - countOf(table.seenInPile, kind);
    return Array(Math.max(Math.min(countOf(table.likely, kind), may), must)).fill(kind);
  });
  ask({ kind: "cards", about: "hand", cards }, null);
}

/**
 * The entries that stand or fall together with the one at `at`.
 * @param {Entry[]} all @param {number} at @returns {Span}
 */
function wholeOf(all, at) {
  const follows = () => ["shows", "takes"].includes(all[end]?.type);
  let end = at + 1;
  while (follows()) end += 1;
  return { at, drop: end - at };
}

/** Enter one entry again, with the keys that made it. @param {Session} session @param {number} at @returns {void} */
export function change(session, at) {
  const { all, table, ask } = session;
  const [entry, alone] = [all[at], { at, drop: 1 }];
  const mine = "seat" in entry && entry.seat === table.me;
  switch (entry.type) {
    case "holds":
      return ask({ kind: "cards", about: "hand", cards: entry.cards }, alone);
    case "starter":
      return ask({ kind: "cards", about: "starter", cards: [] }, alone);
    case "calls":
      return ask({ kind: "caller" }, wholeOf(all, at));
    case "shows": {
      const { open, caller } = tableAfter(table.setup, all.slice(0, at));
      if (open?.cards) return change(session, all.indexOf(open));
      if (entry.lie) return ask({ kind: "cards", about: "shown", cards: [] }, alone);
      if (caller === null) return ask({ kind: "result", caller }, wholeOf(all, at));
      return table.deck.wild === null
        ? change(session, at - 1)
        : ask({ kind: "cards", about: "truth", cards: [] }, alone);
    }
    case "takes": {
      if (!mine) return change(session, all[at - 2]?.type === "calls" ? at - 2 : at - 1);
      const cards = entry.cards ?? sorted(tableAfter(table.setup, all.slice(0, at)).seenInPile);
      return ask({ kind: "cards", about: "pile", cards }, alone);
    }
    case "draws":
      return ask(mine ? { kind: "cards", about: "drawn", cards: [] } : null, alone);
    case "discards": {
      if (!entry.implied) return ask({ kind: "discard", seat: entry.seat }, alone);
      // It follows from my cards, so those are what can be changed.
      const held = all.slice(0, at).findLastIndex(({ type }) => type === "holds");
      return change(session, Math.max(held, lastGain(all, table.me, at)));
    }
    case "has":
    case "jumps":
    case "missed":
      return ask({ kind: "removal" }, alone);
    default:
      return ask(null, alone);
  }
}

/**
 * The optional cards that can still be filled in. Mine wait until my next play, since the table will not.
 * @param {Session} session @returns {Offer[]}
 */
export function offers(session) {
  const { entries, table, ask } = session;
  const mine = (/** @type {Entry} */ entry) => "seat" in entry && entry.seat === table.me;
  const start = entries.findLastIndex(
    (each) => each.type === "missed" || each.type === "holds" || (each.type === "claims" && mine(each)),
  );
  const lastClaim = entries.findLastIndex((entry) => entry.type === "claims");
  const found = [];
  for (let at = Math.max(start, 0); at < entries.length; at++) {
    const entry = entries[at];
    if (cardsOf(entry)) continue;
    const alike = entries.slice(Math.max(start, 0)).filter((each) => each.type === entry.type && mine(each));
    const place = alike.length > 1 ? alike.indexOf(entry) + 1 : 0;
    /** @param {string} what @param {Question} [question] */
    const offer = (what, question) => ({
      id: `add-${what}-${at}`,
      label: say(`track_add_${what}`, { place }),
      open: () => (question ? ask(question, { at, drop: 1 }) : change(session, at)),
    });
    if (entry.type === "shows" && at > lastClaim) {
      if (entry.lie) found.push(offer("shown"));
      else if (table.deck.wild !== null) found.push(offer("shown", { kind: "cards", about: "truth", cards: [] }));
    }
    if (entry.type === "takes" && mine(entry)) found.push(offer("pile"));
    if (entry.type === "draws" && mine(entry)) found.push(offer("drawn"));
    if (entry.type === "claims" && mine(entry) && table.likely.length && entries[at + 1]?.type !== "calls") {
      found.push(offer("laid", { kind: "cards", about: "play", rank: entry.rank, count: entry.count, cards: [] }));
    }
  }
  return found.slice(-3);
}
