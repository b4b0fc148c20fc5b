/** Correcting an earlier entry, so that the game reads as if it had been entered rightly the first time. */
import { impliedDiscard, isImplied } from "./discarding.js";
import { setOf } from "./deck.js";
import { without } from "./ranks.js";
import { tableAfter } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Setup} Setup
 * @typedef {import("./table.js").Table} Table
 */

/**
 * The entries with some replaced and those that follow from them worked out again, or the later entry that
 * could then not have happened.
 * @param {Setup} setup @param {Entry[]} entries @param {import("./saved.js").Span} span @param {Entry[]} put
 * @param {import("./following.js").Follow} [follow] Without it, each later move keeps its player and its rank.
 * @returns {{entries: Entry[], misfit?: Entry, followed?: boolean}}
 */
export function revise(setup, entries, { at, drop }, put, follow = (_, entry) => entry) {
  let followed = false;
  const revised = entries.slice(0, at);
  const table = tableAfter(setup, revised);
  const ahead = [...put, ...entries.slice(at + drop)].filter((entry) => !isImplied(entry));
  let beforeGap = tableAfter(setup, revised.at(-1)?.type === "missed" ? revised.slice(0, -1) : []);
  /** @param {Entry | null} entry And then whatever I must discard. */
  function keep(entry) {
    for (let next = entry ?? impliedDiscard(table, ahead); next; next = impliedDiscard(table, ahead)) {
      table.see(next);
      revised.push(next);
    }
  }
  keep(null);
  for (let entered = ahead.shift(); entered; entered = ahead.shift()) {
    if (entered.type === "missed") beforeGap = table.settled();
    const moved = follow(table, entered);
    const entry =
      moved && (moved.type === "discards" ? byTaker(table, entries, moved) : refit(table, moved, beforeGap));
    if (entry && !allows(table, entry)) return { entries, misfit: entered };
    followed ||= JSON.stringify(moved) !== JSON.stringify(entered);
    keep(entry);
  }
  // My own face-up last play needs no question: I have said what it was.
  const { open, faceUp, shown, caller } = table;
  if (open?.cards && faceUp && !shown && caller === null) {
    keep({ type: "shows", seat: open.seat, cards: open.cards, lie: table.deck.isLie(open, open.cards) });
    if (table.shown) keep({ type: "takes", seat: open.seat, cards: null });
  }
  return { entries: revised, followed };
}

/**
 * A discard that was entered for whoever took a pile stays with that pile, should its taker be changed.
 * @param {Table} table @param {Entry[]} entries As they were. @param {Entry & {type: "discards"}} discard
 */
function byTaker({ gainer }, entries, discard) {
  const before = entries.slice(0, Math.max(0, entries.indexOf(discard))).findLast(({ type }) => type !== "discards");
  return before?.type === "takes" && before.seat === discard.seat
    ? { ...discard, seat: gainer ?? discard.seat }
    : discard;
}

/**
 * What of an entry follows from those before it. `null` if it no longer arises.
 * @param {Table} table @param {Entry} entry @param {Table} beforeGap @returns {Entry | null}
 */
function refit(table, entry, beforeGap) {
  const { open, shown, deck } = table;
  if (entry.type === "holds" && entry.carried) return beforeGap.handKnown ? { ...entry, cards: beforeGap.hand } : null;
  if (entry.type === "claims" && entry.cards) {
    const { hand, handKnown } = table.settled();
    return handKnown && without(entry.cards, hand).length ? { ...entry, cards: null } : entry;
  }
  if (entry.type === "shows" && open) {
    const blurred = table.rules["last-play"] === "face-up" && (table.rules["hidden-extras"] || table.spare[open.seat]);
    if (table.caller === null && !table.faceUp && !blurred) return null;
    const truth = entry.cards && deck.isLie(open, entry.cards) ? deck.cardsIfTrue(open) : entry.cards;
    const cards = open.cards ? entry.cards && open.cards : entry.lie ? entry.cards : truth;
    if (cards && laidRightly(table, open.count, cards)) return { ...entry, cards, lie: deck.isLie(open, cards) };
    return { ...entry, cards: null };
  }
  if (entry.type !== "takes") return entry;
  const seat = shown && table.taker(shown.lie);
  return seat === null ? null : seat === entry.seat ? entry : { type: "takes", seat, cards: null };
}

/** @param {Table} table @param {number} count @param {number[]} cards */
export const laidRightly = ({ rules }, count, cards) =>
  cards.length >= count && cards.length <= count + rules["hidden-extras"];

/** @param {Table} table @param {Entry} entry */
function allows(table, entry) {
  if ("seat" in entry && (entry.seat ?? 0) >= table.sizes.length) return false;
  if (cardsOf(entry)?.some((card) => !table.deck.copies(card))) return false;
  if (entry.type === "calls") return table.callers.includes(entry.seat);
  if (entry.type === "shows") return table.open?.seat === entry.seat;
  if (entry.type === "starter") return table.starterDue;
  if (entry.type === "missed") {
    return (
      !table.over && !table.out.includes(entry.seat ?? -1) && (!entry.rank || table.ranksInPlay.includes(entry.rank))
    );
  }
  if (entry.type === "discards") {
    const lacking = entry.seat === table.me && table.handKnown && without(setOf(entry.rank), table.hand).length > 0;
    return table.mayDiscard(entry.seat) && table.ranksInPlay.includes(entry.rank) && !lacking;
  }
  if (entry.type === "holds" || entry.type === "has" || entry.type === "takes") return true;
  const after = table.settled();
  if (entry.type === "jumps")
    return !after.starterDue && after.turn !== null && (!entry.rank || after.ranksInPlay.includes(entry.rank));
  if (after.starterDue || !(after.turn === entry.seat || after.anyoneNext)) return false;
  if (after.handKnown && after.setsIn(after.hand).length) return false;
  if (entry.type !== "claims") return entry.type === "draws" ? after.mayDraw : after.mayPass;
  const { seat, rank, count, cards } = entry;
  const laid = !cards || laidRightly(after, count, cards);
  return laid && after.ranks.includes(rank) && count >= 1 && count <= after.largestClaim(seat);
}

/**
 * A record does not say that a hand was carried over a gap, but one that is just as it was before must have been.
 * @param {Setup} setup @param {Entry[]} entries
 */
export function withCarried(setup, entries) {
  return entries.map((entry, at) => {
    if (entry.type !== "holds" || entries[at - 1]?.type !== "missed") return entry;
    const { handKnown, hand } = tableAfter(setup, entries.slice(0, at - 1)).settled();
    return handKnown && String(hand) === String(entry.cards) ? { ...entry, carried: true } : entry;
  });
}

/** Whether it only says that my hand is as it was before a gap. @param {Entry | undefined} entry */
export const isCarried = (entry) => entry?.type === "holds" && Boolean(entry.carried);

/** @param {Entry} entry */
export const cardsOf = (entry) =>
  "cards" in entry ? entry.cards : "card" in entry && entry.card ? [entry.card] : null;
