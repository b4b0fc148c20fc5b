/** Cards being tapped in on the pad of ranks. The question is plain data, so a reload keeps it. */
import { say } from "../words.js";
import { explain } from "./explaining.js";
import { countOf, sorted, without } from "./ranks.js";
import { spelled } from "./wording.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {{kind: "cards", cards: number[]} & ({about: "hand" | "starter" | "shown" | "truth" | "pile" | "drawn"}
 *   | {about: "play", rank: number, count: number})} CardsQuestion
 * @typedef {object} Picking
 * @property {string} title
 * @property {number} least
 * @property {number} most
 * @property {(cards: number[]) => void} done
 * @property {number} [expected] Shown beside the number tapped so far.
 * @property {boolean} [quick] Reaching `most` finishes it.
 * @property {number[]} [from] The only cards that can be meant.
 * @property {number[]} [kinds] The only kinds of card that can be meant, if not all that are still in the game.
 * @property {() => void} [skip]
 * @property {{label: string, small?: string, cards: number[]}} [shortcut]
 */

/** @param {Session} session @param {CardsQuestion} question @returns {Picking} */
export function pickingFor(session, question) {
  const { table, after, add, ask, refuse } = session;
  const { me, open, deck } = table;
  const one = { least: 1, most: 1, quick: true };
  /** @param {number} count */
  const laid = (count) => ({ least: count, most: count + table.rules["hidden-extras"], expected: count, quick: true });
  switch (question.about) {
    case "starter":
      return { title: say("track_pick_starter"), ...one, done: ([card]) => add([{ type: "starter", card }]) };
    case "drawn":
      return { title: say("track_pick_drawn"), ...one, done: ([card]) => add([{ type: "draws", seat: me, card }]) };
    case "shown": {
      const claim = /** @type {import("./table.js").Claim} */ (open);
      return {
        title: say("track_pick_shown"),
        ...laid(claim.count),
        done(cards) {
          if (deck.isLie(claim, cards)) add([{ type: "shows", seat: claim.seat, cards, lie: true }]);
          else refuse(say("track_no_bluff"));
        },
      };
    }
    case "truth": {
      const { seat, rank, count } = /** @type {import("./table.js").Claim} */ (open);
      return {
        title: say("track_pick_shown"),
        ...laid(count),
        most: count,
        kinds: deck.matching(rank, deck.kinds),
        done: (cards) => add([{ type: "shows", seat, cards, lie: false }]),
        shortcut: count <= deck.copies(rank) ? { label: say("track_none_wild"), cards: Array(count).fill(rank) } : undefined,
      };
    }
    case "pile":
      return {
        title: say(table.seenInPile.length ? "track_pick_pile.rest" : "track_pick_pile", { count: open?.count ?? 0, rank: open?.rank ?? 0 }),
        least: 1,
        most: deck.size,
        expected: table.pileCounted ? table.pileSize : undefined,
        done: (cards) => add([{ type: "takes", seat: me, cards }]),
      };
    case "play": {
      const { rank, count } = question;
      /** @param {number[] | null} cards */
      const lay = (cards) => add([{ type: "claims", seat: me, rank, count, cards }]);
      const truth = deck.matching(rank, after.handKnown ? after.hand : Array(deck.copies(rank)).fill(rank)).slice(0, count);
      // With wild cards there is more than one way to tell the truth, so the key says which it enters.
      const small = deck.wild === null ? "" : spelled(sorted(truth));
      return {
        title: say("track_pick_laid", { count, rank }),
        ...laid(count),
        from: after.handKnown ? after.hand : undefined,
        done: lay,
        skip: () => lay(null),
        shortcut: truth.length === count ? { label: say("track_the_truth"), small, cards: sorted(truth) } : undefined,
      };
    }
    case "hand":
      return {
        title: handTitle(session),
        // A rank that has gone may have gone by the very slip that is being put right.
        kinds: deck.kinds,
        least: 1,
        most: deck.size,
        expected: table.spare[me] ? undefined : table.sizes[me] || undefined,
        done: (cards) => enterHand(session, cards),
        skip: session.changing ? undefined : () => ask(null),
      };
  }
}

/** @param {Session} session */
function handTitle({ table, entries, changing }) {
  if (table.likely.length || changing) return say("track_pick_hand.edit");
  const discarded = entries.some((entry) => entry.type === "discards" && entry.seat === table.me);
  const foursToCome = table.rules.discard !== "none" && table.dealing && !discarded;
  return say(foursToCome ? "track_pick_hand.fours" : "track_pick_hand");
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
  const { explanations, called, beyondDoubt } = explain(table.setup, entries, cards);
  if (beyondDoubt) replace(explanations[0].entries);
  else if (explanations.length || called.length) ask({ kind: "slip", cards });
  else add([{ type: "holds", seat: table.me, cards }]);
}

/** @param {Session} session @param {CardsQuestion} question @param {number} rank */
export function pick(session, question, rank) {
  const [{ quick, most, done }, cards] = [pickingFor(session, question), [...question.cards, rank]];
  if (quick && cards.length === most) done(sorted(cards));
  else session.ask({ ...question, cards });
}

/** @param {Session} session @param {Picking} picking @param {number[]} cards @param {number} rank */
export function mayPick({ table }, { most, from, kinds }, cards, rank) {
  if (cards.length >= most || countOf(cards, rank) >= table.deck.copies(rank)) return false;
  if (kinds ? !kinds.includes(rank) : table.isGone(rank)) return false;
  return !from || without(from, cards).includes(rank);
}
