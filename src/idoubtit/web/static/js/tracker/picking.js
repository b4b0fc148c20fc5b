/** Cards being tapped in on the pad of ranks. The question is plain data, so a reload keeps it. */
import { say } from "../common/words.js";
import { seenElsewhere } from "./counting.js";
import { explain } from "./explaining.js";
import { countOf, sorted, without } from "./ranks.js";
import { editHand, seeEntries } from "./steps.js";
import { spelled } from "./wording.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./session.js").Refusal} Refusal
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
 * @property {boolean} [blind] They are mine and hidden: none is shown, and no key tells what I hold or have tapped.
 * @property {Refusal} [tooMany] Why it cannot be finished with so many.
 * @property {() => void} [skip]
 * @property {{label: string, small?: string, cards: number[]}} [shortcut]
 */

/** Whether it cannot be asked without showing my hidden hand. @param {Session} session @param {import("./steps.js").Question | null} question */
export const isCovered = ({ hidden }, question) =>
  hidden && (question?.kind === "slip" || (question?.kind === "cards" && ["hand", "pile"].includes(question.about)));

/** @param {Session} session @param {CardsQuestion} question @returns {Picking} */
export function pickingFor(session, question) {
  const { table, after, hidden, add, refuse } = session;
  const { me, open, deck } = table;
  const one = { least: 1, most: 1, quick: true };
  /** @param {number} count */
  const laid = (count) => ({ least: count, most: count + table.rules["hidden-extras"], expected: count, quick: true });
  switch (question.about) {
    case "starter":
      return { title: say("track_pick_starter"), ...one, done: ([card]) => add([{ type: "starter", card }]) };
    case "drawn":
      return {
        title: say("track_pick_drawn"),
        ...one,
        blind: hidden,
        done: ([card]) => add([{ type: "draws", seat: me, card }]),
      };
    case "shown": {
      const claim = /** @type {import("./table.js").Claim} */ (open);
      return {
        title: say("track_pick_shown"),
        ...laid(claim.count),
        done(cards) {
          if (deck.isLie(claim, cards)) add([{ type: "shows", seat: claim.seat, cards, lie: true }]);
          else refuse({ why: say("track_no_bluff") });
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
        shortcut:
          count <= deck.copies(rank) ? { label: say("track_none_wild"), cards: Array(count).fill(rank) } : undefined,
      };
    }
    case "pile":
      return {
        title: say(table.seenInPile.length ? "track_pick_pile.rest" : "track_pick_pile", {
          count: open?.count ?? 0,
          rank: open?.rank ?? 0,
        }),
        least: 1,
        most: deck.size,
        expected: table.pileCounted ? table.pileSize : undefined,
        done(cards) {
          const take = () => add([{ type: "takes", seat: me, cards }]);
          if (!table.pileCounted || cards.length === table.pileSize) return take();
          const why = say("misfit_pile_size", { size: table.pileSize, count: cards.length });
          refuse({ why, ways: [seeEntries(session), { id: "keep", label: say("track_keep_pile"), open: take }] });
        },
      };
    case "play": {
      const { rank, count } = question;
      /** @param {number[] | null} cards */
      const lay = (cards) => add([{ type: "claims", seat: me, rank, count, cards }]);
      const from = after.handKnown && !hidden ? after.hand : undefined;
      const anywhere = without(Array(deck.copies(rank)).fill(rank), hidden ? [] : seenElsewhere(after));
      const truth = deck.matching(rank, from ?? anywhere).slice(0, count);
      // With wild cards there is more than one way to tell the truth, so the key says which it enters.
      const small = deck.wild === null ? "" : spelled(sorted(truth));
      return {
        title: say("track_pick_laid", { count, rank }),
        ...laid(count),
        from,
        blind: hidden,
        done: lay,
        skip: () => lay(null),
        shortcut: truth.length === count ? { label: say("track_the_truth"), small, cards: sorted(truth) } : undefined,
      };
    }
    case "hand":
      return handPicking(session, question.cards);
  }
}

/** How many cards the entries can have left me. @param {import("./table.js").Table} table */
function sizeOfHand(table) {
  const { me, sizes, spare, hand, handKnown, doubted, rules, deck } = table;
  if (handKnown) return { fewest: hand.length, most: hand.length };
  if (table.isUnknown(me)) return { fewest: 0, most: deck.size };
  const astray = doubted.includes(me) ? table.astray() : 0;
  const fewest = rules["hidden-extras"] && doubted.includes(me) ? 0 : sizes[me] + Math.min(0, astray);
  return { fewest, most: sizes[me] + spare[me] + Math.max(0, astray) };
}

/** @param {Session} session @param {number[]} cards Those tapped so far. @returns {Picking} */
function handPicking(session, cards) {
  const { table, changing, ask, run } = session;
  const { fewest, most } = sizeOfHand(table);
  // It starts from cards that I may since have laid, and those must come out.
  const stale = !table.handKnown && !changing && table.likely.length > 0 && cards.length > most;
  const recount = { id: "recount", label: say("track_count_hand"), open: () => run("count-hand", table.me) };
  return {
    title: handTitle(session),
    // A rank that has gone may have gone by the very slip that is being put right.
    kinds: table.deck.kinds,
    least: 1,
    most: table.deck.size,
    expected: (fewest === most || stale ? most : 0) || undefined,
    tooMany: stale
      ? { why: say("track_why_laid_since", { count: most }), ways: [seeEntries(session), recount] }
      : undefined,
    done: (hand) => enterHand(session, hand),
    skip: changing ? undefined : () => ask(null),
  };
}

/** @param {Session} session */
function handTitle({ table, entries, changing }) {
  if (table.likely.length && table.unnamed && !changing) return say("track_pick_hand.laid", { count: table.unnamed });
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
function enterHand(session, cards) {
  const { table, entries, changing, analysis, add, ask, refuse, replace } = session;
  const hold = () => add([{ type: "holds", seat: table.me, cards }]);
  const unchanged = table.handKnown && String(cards) === String(table.hand);
  if (changing || (unchanged && analysis.paused)) return hold();
  if (unchanged) return ask(null);
  const { explanations, called, beyondDoubt } = explain(table.setup, entries, cards);
  if (beyondDoubt) return replace(explanations[0].entries);
  if (explanations.length || called.length) return ask({ kind: "slip", cards });
  const { fewest, most } = sizeOfHand(table);
  // A deal may fall otherwise, and what the others were dealt is then pointed out.
  if (table.dealing || (cards.length >= fewest && cards.length <= most)) return hold();
  const why = say("track_other_size", { size: cards.length > most ? most : fewest, count: cards.length });
  refuse({ why, ways: [seeEntries(session), { id: "keep", label: say("track_keep_hand"), open: hold }] });
}

/** @param {Session} session @param {CardsQuestion} question @param {number} rank */
export function pick(session, question, rank) {
  const [{ quick, most, done }, cards] = [pickingFor(session, question), [...question.cards, rank]];
  if (quick && cards.length === most) done(sorted(cards));
  else session.ask({ ...question, cards });
}

/** @param {Session} session @param {Picking} picking @param {number[]} cards @param {number} rank @returns {Refusal | null} */
export function whyNotPick(session, { most, from, kinds, blind }, cards, rank) {
  const { table, changing } = session;
  if (cards.length >= most) return { why: say("track_why_no_more") };
  if (kinds && !kinds.includes(rank)) return { why: say("track_why_not_true", { rank }) };
  if (!kinds && table.isGone(rank)) return whyGone(session, rank);
  if (from && !without(from, cards).includes(rank)) {
    const hand = { id: "hand", label: say("track_edit_hand"), open: () => editHand(session) };
    return { why: say("track_not_held"), ways: changing ? [] : [hand] };
  }
  const count = table.deck.copies(rank);
  return !blind && countOf(cards, rank) >= count ? { why: say("proof_only_so_many", { count, rank }) } : null;
}

/** @param {Session} session @param {number} rank @returns {Refusal} */
export const whyGone = (session, rank) => ({ why: say("track_why_gone", { rank }), ways: [seeEntries(session)] });
