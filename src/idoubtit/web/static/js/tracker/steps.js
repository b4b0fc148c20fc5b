/** What a tap does: make an entry, or ask the next question on the way to one. */
import { cardsOf } from "./revising.js";
import { ALL_RANKS, countOf, sorted } from "./ranks.js";
import { isLie, tableAfter } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./saved.js").Span} Span
 * @typedef {import("./picking.js").CardsQuestion | {kind: "caller"} | {kind: "result", caller: number | null}
 *   | {kind: "rank", rank: number} | {kind: "count", rank: number, from: number}
 *   | {kind: "slip", cards: number[]} | {kind: "removal"}} Question
 * @typedef {object} Session The game as it is or, while an entry is being changed, as it was just before it.
 * @property {Entry[]} entries
 * @property {Entry[]} all Every entry, those after the one being changed too.
 * @property {Span | null} changing
 * @property {Table} table
 * @property {Table} after The table once the open claim has stood.
 * @property {import("./counting.js").Analysis} analysis
 * @property {boolean} hidden
 * @property {(put: Entry[], span?: Span) => boolean} add At the end, or in place of the entries being changed.
 * @property {(entries: Entry[]) => void} replace
 * @property {(question: Question | null, changing?: Span | null) => void} ask
 * @property {(why: string) => void} refuse
 */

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
  const { open } = session.table;
  if (open?.cards) reveal(session, caller, isLie(open, open.cards));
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
  const shown = old.find((entry) => entry.type === "shows" && entry.lie);
  const taken = old.find((entry) => entry.type === "takes" && entry.seat === taker);
  const seen = lie ? (shown ? cardsOf(shown) : null) : Array(count).fill(rank);
  /** @type {Entry[]} */
  const put = [{ type: "shows", seat, cards: cards ?? seen, lie }];
  if (caller !== null) put.unshift({ type: "calls", seat: caller });
  if (taker !== null) put.push(taken ?? { type: "takes", seat: taker, cards: null });
  add(put);
}

/** It begins from the cards last entered, and any more that I must hold. @param {Session} session */
export function editHand({ table, analysis, ask }) {
  const held = ALL_RANKS.map((rank) =>
    Math.max(countOf(table.likely, rank), table.handKnown ? 0 : analysis.ranks[rank - 1].in_hand),
  );
  ask({ kind: "cards", about: "hand", cards: ALL_RANKS.flatMap((rank) => Array(held[rank - 1]).fill(rank)) }, null);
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
      return caller === null ? ask({ kind: "result", caller }, wholeOf(all, at)) : change(session, at - 1);
    }
    case "takes": {
      if (!mine) return change(session, all[at - 2]?.type === "calls" ? at - 2 : at - 1);
      const cards = entry.cards ?? sorted(tableAfter(table.setup, all.slice(0, at)).seenInPile);
      return ask({ kind: "cards", about: "pile", cards }, alone);
    }
    case "draws":
      return ask(mine ? { kind: "cards", about: "drawn", cards: [] } : null, alone);
    case "has":
    case "missed":
      return ask({ kind: "removal" }, alone);
    default:
      return ask(null, alone);
  }
}

const ORDINALS = ["first", "second", "third"];

/**
 * The optional cards that can still be filled in. Mine wait until my next play, since the table will not.
 * @param {Session} session @returns {{label: string, open: () => void}[]}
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
    const which = alike.length > 1 ? `${ORDINALS[alike.indexOf(entry)] ?? `${alike.indexOf(entry) + 1}th`} ` : "";
    const open = () => change(session, at);
    if (entry.type === "shows" && entry.lie && at > lastClaim) found.push({ label: "Add the cards shown", open });
    if (entry.type === "takes" && mine(entry)) found.push({ label: `Add the ${which}pile I took`, open });
    if (entry.type === "draws" && mine(entry)) found.push({ label: `Add the ${which}card I drew`, open });
    if (entry.type === "claims" && mine(entry) && table.likely.length && entries[at + 1]?.type !== "calls") {
      const { rank, count } = entry;
      found.push({
        label: "Add the cards I laid",
        open: () => ask({ kind: "cards", about: "play", rank, count, cards: [] }, { at, drop: 1 }),
      });
    }
  }
  return found.slice(-3);
}
