/** Cards being tapped in on the pad of thirteen ranks. The question is plain data, so a reload keeps it. */
import { phrase } from "./record.js";
import { explain } from "./revising.js";
import { countOf, sorted, without } from "./ranks.js";
import { isLie } from "./table.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {{kind: "cards", cards: number[]} & ({about: "hand" | "starter" | "shown" | "pile" | "drawn"}
 *   | {about: "play", rank: number, count: number})} CardsQuestion
 * @typedef {object} Picking
 * @property {string} title
 * @property {number} least
 * @property {number} most
 * @property {(cards: number[]) => void} done
 * @property {number} [expected] Shown beside the number tapped so far.
 * @property {boolean} [quick] Reaching `most` finishes it.
 * @property {number[]} [from] The only cards that can be meant.
 * @property {() => void} [skip]
 * @property {{label: string, cards: number[]}} [shortcut]
 */

/** @param {Session} session @param {CardsQuestion} question @returns {Picking} */
export function pickingFor(session, question) {
  const { table, after, add, ask, refuse } = session;
  const { me, open, each } = table;
  const one = { least: 1, most: 1, quick: true };
  /** @param {number} count */
  const laid = (count) => ({ least: count, most: count + table.rules["hidden-extras"], expected: count, quick: true });
  switch (question.about) {
    case "starter":
      return { title: "Which card was turned up?", ...one, done: ([card]) => add([{ type: "starter", card }]) };
    case "drawn":
      return { title: "Which card did you draw?", ...one, done: ([card]) => add([{ type: "draws", seat: me, card }]) };
    case "shown": {
      const claim = /** @type {import("./table.js").Claim} */ (open);
      return {
        title: "Which cards were shown?",
        ...laid(claim.count),
        done(cards) {
          if (isLie(claim, cards)) add([{ type: "shows", seat: claim.seat, cards, lie: true }]);
          else refuse("Those cards are no bluff. Try again, or go back and change the call.");
        },
      };
    }
    case "pile":
      return {
        title: `Tap the ${table.seenInPile.length ? "rest of the " : ""}pile you took${open ? ` after ${phrase(open.count, open.rank)}` : ""}`,
        least: 1,
        most: 13 * each,
        expected: table.pileCounted ? table.pileSize : undefined,
        done: (cards) => add([{ type: "takes", seat: me, cards }]),
      };
    case "play": {
      const { rank, count } = question;
      /** @param {number[] | null} cards */
      const lay = (cards) => add([{ type: "claims", seat: me, rank, count, cards }]);
      const mayBeTrue = after.handKnown ? countOf(after.hand, rank) >= count : count <= each;
      return {
        title: `What did you lay as ${phrase(count, rank)}?`,
        ...laid(count),
        from: after.handKnown ? after.hand : undefined,
        done: lay,
        skip: () => lay(null),
        shortcut: mayBeTrue ? { label: "The truth", cards: Array(count).fill(rank) } : undefined,
      };
    }
    case "hand":
      return {
        title:
          table.likely.length || session.changing
            ? "Tap a card above to remove it, or a key to add one"
            : "Tap each card in your hand",
        least: 1,
        most: 13 * each,
        expected: table.spare[me] ? undefined : table.sizes[me] || undefined,
        done: (cards) => enterHand(session, cards),
        skip: session.changing ? undefined : () => ask(null),
      };
  }
}

/**
 * A hand that is not as entered corrects the entry that was wrong. Where none can be singled out it becomes an
 * entry of its own, and whatever it puts in doubt is dropped.
 * @param {Session} session @param {number[]} cards
 */
function enterHand({ table, entries, changing, analysis, add, ask, replace }, cards) {
  const unchanged = table.handKnown && String(cards) === String(table.hand);
  if (changing || (unchanged && analysis.paused)) return add([{ type: "holds", seat: table.me, cards }]);
  if (unchanged) return ask(null);
  const { explanations, beyondDoubt } = explain(table.setup, entries, cards);
  if (beyondDoubt) replace(explanations[0].entries);
  else if (explanations.length) ask({ kind: "slip", cards });
  else add([{ type: "holds", seat: table.me, cards }]);
}

/** @param {Session} session @param {CardsQuestion} question @param {number} rank */
export function pick(session, question, rank) {
  const [{ quick, most, done }, cards] = [pickingFor(session, question), [...question.cards, rank]];
  if (quick && cards.length === most) done(sorted(cards));
  else session.ask({ ...question, cards });
}

/** @param {Session} session @param {Picking} picking @param {number[]} cards @param {number} rank */
export function mayPick({ table }, { most, from }, cards, rank) {
  if (cards.length >= most || countOf(cards, rank) >= table.each) return false;
  return !from || without(from, cards).includes(rank);
}
