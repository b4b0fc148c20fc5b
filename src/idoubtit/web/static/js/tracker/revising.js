/** Correcting an earlier entry, so that the game reads as if it had been entered rightly the first time. */
import { withCards } from "./saved.js";
import { sorted, without } from "./ranks.js";
import { Table, dealSizes, isLie, tableAfter } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Setup} Setup
 * @typedef {{at: number, entries: Entry[]}} Explanation The game with the entry at `at` corrected.
 */

/**
 * The entries with some replaced and those that follow from them worked out again, or the later entry that
 * could then not have happened.
 * @param {Setup} setup @param {Entry[]} entries @param {import("./saved.js").Span} span @param {Entry[]} put
 * @returns {{entries: Entry[], misfit?: Entry}}
 */
export function revise(setup, entries, { at, drop }, put) {
  const revised = entries.slice(0, at);
  const table = tableAfter(setup, revised);
  /** @param {Entry} entry */
  const keep = (entry) => (table.see(entry), revised.push(entry));
  for (const entered of [...put, ...entries.slice(at + drop)]) {
    const entry = refit(table, entered);
    if (entry && !allows(table, entry)) return { entries, misfit: entered };
    if (entry) keep(entry);
  }
  // My own face-up last play needs no question: I have said what it was.
  const { open, faceUp, shown, caller } = table;
  if (open?.cards && faceUp && !shown && caller === null) {
    keep({ type: "shows", seat: open.seat, cards: open.cards, lie: isLie(open, open.cards) });
    if (table.shown) keep({ type: "takes", seat: open.seat, cards: null });
  }
  return { entries: revised };
}

/**
 * What of an entry follows from those before it. `null` if it no longer arises.
 * @param {Table} table @param {Entry} entry @returns {Entry | null}
 */
function refit(table, entry) {
  const { open, shown } = table;
  if (entry.type === "claims" && entry.cards) {
    const { hand, handKnown } = table.settled();
    return handKnown && without(entry.cards, hand).length ? { ...entry, cards: null } : entry;
  }
  if (entry.type === "shows" && open) {
    const blurred = table.rules["last-play"] === "face-up" && (table.rules["hidden-extras"] || table.spare[open.seat]);
    if (table.caller === null && !table.faceUp && !blurred) return null;
    const truth = entry.cards && Array(open.count).fill(open.rank);
    const cards = open.cards ? entry.cards && open.cards : entry.lie ? entry.cards : truth;
    if (cards && laidRightly(table, open.count, cards)) return { ...entry, cards, lie: isLie(open, cards) };
    return { ...entry, cards: null };
  }
  if (entry.type !== "takes") return entry;
  const seat = shown && table.taker(shown.lie);
  return seat === null ? null : seat === entry.seat ? entry : { type: "takes", seat, cards: null };
}

/** @param {Table} table @param {number} count @param {number[]} cards */
const laidRightly = ({ rules }, count, cards) =>
  cards.length >= count && cards.length <= count + rules["hidden-extras"];

/** @param {Table} table @param {Entry} entry */
function allows(table, entry) {
  if (entry.type === "calls") return table.callers.includes(entry.seat);
  if (entry.type === "shows") return table.open?.seat === entry.seat;
  if (entry.type === "starter") return table.starterDue;
  if (entry.type === "missed") return !table.over && !table.out.includes(entry.seat ?? -1);
  if (entry.type === "holds" || entry.type === "has" || entry.type === "takes") return true;
  const after = table.settled();
  if (after.starterDue || !(after.turn === entry.seat || after.anyoneNext)) return false;
  if (entry.type !== "claims") return entry.type === "draws" ? after.mayDraw : after.mayPass;
  const { seat, rank, count, cards } = entry;
  const laid = !cards || laidRightly(after, count, cards);
  return laid && after.ranks.includes(rank) && count >= 1 && count <= after.largestClaim(seat);
}

/**
 * The entries that could each, alone, be why my hand is `hand` and not as entered; the latest first. They are
 * `beyondDoubt` if there is one, and no other entry could have had a part in it.
 * @param {Setup} setup @param {Entry[]} entries @param {number[]} hand
 * @returns {{explanations: Explanation[], beyondDoubt: boolean}}
 */
export function explain(setup, entries, hand) {
  const start = entries.findLastIndex(({ type }) => type === "holds" || type === "missed");
  if (entries[start]?.type !== "holds") return { explanations: [], beyondDoubt: false };
  const { likely, handKnown } = tableAfter(setup, entries);
  const [lost, found] = [without(likely, hand), without(hand, likely)];
  const mine = [...entries.keys()].slice(start).filter((at) => movesMyHand(entries, at, setup.me));
  const unplayed = entries.slice(start).every(({ type }) => ["holds", "has", "starter"].includes(type));
  /** @type {Explanation[]} */
  const explanations = [];
  let suspects = 0;
  const before = new Table(setup);
  for (const [at, entry] of entries.entries()) {
    if (mine.includes(at)) {
      const entered = cardsOf(entry);
      const [wrong, right] = entry.type === "claims" ? [found, lost] : [lost, found];
      const known = entered ?? (entry.type === "takes" ? before.seenInPile : []);
      const cards = sorted([...without(known, wrong), ...right]);
      const fits = !without(wrong, entered ?? []).length && (unplayed || sizeFits(before, entry, cards));
      const mended =
        entry.type === "claims" && !laidRightly(before, entry.count, cards) ? { ...entry, count: cards.length } : entry;
      const revised = fits && revise(setup, entries, { at, drop: 1 }, [withCards(mended, cards)]);
      const then = revised && !revised.misfit && tableAfter(setup, revised.entries);
      const explains = revised && then && then.handKnown && String(then.hand) === String(hand);
      if (explains) explanations.unshift({ at, entries: revised.entries });
      if (explains || (handKnown && wrong.some((card) => entered?.includes(card)))) suspects += 1;
      // A play of another size than was entered is too much to assume.
      if (explains && mended !== entry) suspects += 1;
    }
    before.see(entry);
  }
  return { explanations, beyondDoubt: explanations.length === 1 && suspects === 1 };
}

/** @param {Entry} entry */
export const cardsOf = (entry) =>
  "cards" in entry ? entry.cards : "card" in entry && entry.card ? [entry.card] : null;

/**
 * A play that was turned over is left out: the whole table saw it.
 * @param {Entry[]} entries @param {number} at @param {number} me
 */
function movesMyHand(entries, at, me) {
  const entry = entries[at];
  if (!("seat" in entry) || entry.seat !== me) return false;
  if (entry.type === "claims") return entries[at + 1]?.type !== "calls";
  return entry.type === "holds" || entry.type === "takes" || entry.type === "draws";
}

/** @param {Table} before @param {Entry} entry @param {number[]} cards */
function sizeFits(before, entry, cards) {
  if (entry.type === "claims" || cards.length === cardsOf(entry)?.length) return true;
  if (entry.type === "takes") return cards.length === before.pileSize || !before.pileCounted;
  if (entry.type === "draws") return cards.length === 1;
  return cards.length === (before.dealing ? dealSizes(before.setup)[before.me] : before.sizes[before.me]);
}
