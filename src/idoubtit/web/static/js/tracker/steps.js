/** What a tap does: add a step to the game, or ask the next question on the way to one. */
import { count } from "./counting.js";
import { phrase } from "./record.js";
import { countOf, isLie, sorted, without } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Table} Table
 * @typedef {object} Picking Cards being tapped in on the pad of thirteen ranks.
 * @property {"cards"} kind
 * @property {string} title
 * @property {number[]} cards
 * @property {number} least
 * @property {number} most
 * @property {(cards: number[]) => void} done
 * @property {number} [expected] Shown beside the number tapped so far.
 * @property {boolean} [quick] Reaching `most` finishes it.
 * @property {number[]} [from] The only cards that can be meant.
 * @property {() => void} [skip]
 * @property {{label: string, cards: number[]}} [shortcut]
 * @typedef {Picking | {kind: "caller"} | {kind: "result", caller: number | null}
 *   | {kind: "count", rank: number, from: number}} Question
 * @typedef {object} Session
 * @property {Entry[]} entries
 * @property {Table} table
 * @property {Table} after The table once the open claim has stood.
 * @property {(step: import("./saved.js").Step) => void} add
 * @property {(question: Question | null) => void} ask
 */

/** @param {Session} session @param {number} rank @param {number} number */
export function claim({ after, add, ask }, rank, number) {
  const seat = /** @type {number} */ (after.turn);
  /** @param {number[] | null} cards */
  const lay = (cards) => add([{ type: "claims", seat, rank, count: number, cards }]);
  if (seat !== after.me || !after.hand.length) return lay(null);
  const truth = countOf(after.hand, rank) >= number;
  ask({
    kind: "cards",
    title: `What did you lay as ${phrase(number, rank)}?`,
    cards: [],
    least: number,
    most: number + after.rules["hidden-extras"],
    expected: number,
    quick: true,
    from: after.handKnown ? after.hand : undefined,
    done: lay,
    skip: () => lay(null),
    shortcut: truth ? { label: "The truth", cards: Array(number).fill(rank) } : undefined,
  });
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
export function reveal({ table, add }, caller, lie) {
  const { seat, rank, count, cards } = /** @type {import("./table.js").Claim} */ (table.open);
  const taker = lie ? seat : (caller ?? table.caller);
  /** @type {Entry[]} */
  const step = [{ type: "shows", seat, cards: cards ?? (lie ? null : Array(count).fill(rank)), lie }];
  if (caller !== null) step.unshift({ type: "calls", seat: caller });
  if (taker !== null) step.push({ type: "takes", seat: taker, cards: null });
  add(step);
}

/** @param {Session} session */
export function editHand({ table, add, ask }) {
  const { me, hand, sizes, spare } = table;
  ask({
    kind: "cards",
    title: hand.length ? "Tap a card above to remove it" : "Tap each card in your hand",
    cards: hand,
    least: 1,
    most: 13 * table.each,
    expected: spare[me] ? undefined : sizes[me],
    done: (cards) => add([{ type: "holds", seat: me, cards }]),
    skip: () => ask(null),
  });
}

/** @param {Session} session @returns {Picking} */
export const starter = ({ add }) => ({
  kind: "cards",
  title: "Which card was turned up?",
  cards: [],
  least: 1,
  most: 1,
  quick: true,
  done: ([card]) => add([{ type: "starter", card }]),
});

/**
 * The optional cards that can still be filled in. Mine wait until my next play, since the table will not.
 * @param {Session} session @returns {{label: string, open: () => void}[]}
 */
export function offers({ entries, table, add, ask }) {
  const found = [];
  let sinceClaim = true;
  for (let fills = entries.length - 1; fills >= 0; fills--) {
    const entry = entries[fills];
    const mine = "seat" in entry && entry.seat === table.me;
    if (entry.type === "missed" || entry.type === "holds" || (entry.type === "claims" && mine)) break;
    sinceClaim &&= entry.type !== "claims";
    /** @param {string} label @param {(before: Table) => Omit<Picking, "kind" | "done">} question */
    const offer = (label, question) => ({
      label,
      open() {
        const before = count(table.setup, entries.slice(0, fills)).table;
        /** @type {Picking} */
        const picking = {
          kind: "cards",
          ...question(before),
          done(cards) {
            if (entry.type !== "shows" || !before.open || isLie(before.open, cards)) add({ fills, cards });
            else ask({ ...picking, title: "Those cards are no bluff. Try again, or go back and undo the call." });
          },
        };
        ask(picking);
      },
    });
    if (entry.type === "shows" && entry.lie && !entry.cards && sinceClaim)
      found.push(offer("Add the cards shown", shown));
    if (entry.type === "takes" && mine && !entry.cards) found.push(offer("Add the pile I took", pile));
    if (entry.type === "draws" && mine && !entry.card) found.push(offer("Add the card I drew", drawn));
  }
  return found.slice(0, 2).reverse();
}

/** @param {Table} before */
function shown({ open, rules }) {
  const least = open?.count ?? 1;
  return {
    title: "Which cards were shown?",
    cards: [],
    least,
    most: least + rules["hidden-extras"],
    expected: least,
    quick: true,
  };
}

/** @param {Table} before */
function pile({ seenInPile, pileSize, pileUnknown, each }) {
  const expected = pileUnknown ? undefined : pileSize;
  return { title: "Tap the rest of the pile you took", cards: sorted(seenInPile), least: 1, most: 13 * each, expected };
}

const drawn = () => ({ title: "Which card did you draw?", cards: [], least: 1, most: 1, quick: true });

/** @param {Session} session @param {Picking} picking @param {number} rank */
export function pick({ ask }, picking, rank) {
  const cards = [...picking.cards, rank];
  if (picking.quick && cards.length === picking.most) picking.done(sorted(cards));
  else ask({ ...picking, cards });
}

/** @param {Session} session @param {Picking} picking @param {number} rank */
export function mayPick({ table }, picking, rank) {
  if (picking.cards.length >= picking.most || countOf(picking.cards, rank) >= table.each) return false;
  return !picking.from || without(picking.from, picking.cards).includes(rank);
}
