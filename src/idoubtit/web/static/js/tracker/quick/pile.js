/**
 * What the quick count knows: my hand and this pile's claims. It has no players and no turns.
 * Until a pile leaves the table, nobody else can have a card that I hold or have laid in it. Each proof rests on that alone.
 */
import { Deck, RING } from "../deck.js";
import { followers } from "../position.js";
import { countOf, sorted, sum, without } from "../ranks.js";

/**
 * @typedef {{order: string, decks: number, "max-cards": number | "any", wild: string, pack: number}} Rules
 * @typedef {{rank: number, count: number, mine: number[] | null}} Claim `mine` has the cards that were surely mine
 *   when somebody else made it, and is `null` for my own play.
 * @typedef {object} Count
 * @property {Rules} rules
 * @property {number[]} hand Cards may be missing from it, which only loses proofs.
 * @property {number[]} laid Mine, in this pile.
 * @property {Claim[]} claims
 * @property {number | null} last The rank that the next one follows.
 * @property {number} toEnter By its claims, the cards of the pile that I took which are not yet in `hand`.
 * @typedef {{type: "claim", rank: number, count: number} | {type: "play", rank: number, cards: number[]}
 *   | {type: "add" | "remove", card: number} | {type: "pile" | "took" | "deal"} | {type: "rules", rules: Rules}} Step
 */

/** More than the cards of four decks. */
const MOST_CLAIMS = 250;

/** @param {Rules} rules @returns {Count} */
export const newCount = (rules) => ({ rules, hand: [], laid: [], claims: [], last: null, toEnter: 0 });

/** @param {Count} count */
export const myCards = ({ hand, laid }) => [...hand, ...laid];

/** The cards claimed in this pile, of one rank or of all. @param {Claim[]} claims @param {number} [rank] */
export const claimed = (claims, rank) => sum(claims.map((claim) => (!rank || claim.rank === rank ? claim.count : 0)));

/** Whether more cards have been claimed than the game has. @param {Count} count */
export const isOverfull = ({ rules, claims }) => claimed(claims) > new Deck(rules).size;

/** @param {Count} count @param {Step} step @returns {Count} */
export function after(count, step) {
  const { rules, hand, laid, claims, last } = count;
  /** @param {Claim} claim */
  const adding = (claim) => ({
    ...count,
    claims: [...claims, claim].slice(-MOST_CLAIMS),
    last: claim.rank,
    toEnter: 0,
  });
  const cleared = { ...newCount(rules), hand, last: rules.order === "same" ? null : last };
  switch (step.type) {
    case "claim": {
      // A new pile has gone untapped, so what I laid may be in anybody's hand.
      const sure = isOverfull(count) ? [] : laid;
      return { ...adding({ rank: step.rank, count: step.count, mine: [...hand, ...sure] }), laid: sure };
    }
    case "play":
      return {
        ...adding({ rank: step.rank, count: step.cards.length, mine: null }),
        hand: without(hand, step.cards),
        laid: [...laid, ...step.cards],
      };
    // It may have come out of the pile: so it may be one that I laid, and it says nothing of the claims before it.
    case "add":
      return {
        ...count,
        hand: sorted([...hand, step.card]),
        laid: without(laid, [step.card]),
        toEnter: Math.max(0, count.toEnter - 1),
      };
    // It may never have been mine.
    case "remove":
      return {
        ...count,
        hand: without(hand, [step.card]),
        claims: claims.map((claim) => ({ ...claim, mine: claim.mine && without(claim.mine, [step.card]) })),
      };
    case "pile":
      return cleared;
    case "took":
      return { ...cleared, hand: sorted(myCards(count)), toEnter: Math.max(0, claimed(claims) - laid.length) };
    case "deal":
      return newCount(rules);
    case "rules":
      return under(count, step.rules);
  }
}

/** Without whatever the new deck has no room for. @param {Count} count @param {Rules} rules @returns {Count} */
function under(count, rules) {
  const deck = new Deck(rules);
  /** @param {number[]} cards @param {number[]} [besides] */
  const fitting = (cards, besides = []) =>
    cards.filter((card, at) => countOf([...besides, ...cards.slice(0, at)], card) < deck.copies(card));
  const hand = fitting(count.hand);
  return {
    ...count,
    rules,
    hand,
    laid: fitting(count.laid, hand),
    claims: count.claims.filter(({ rank }) => deck.ranks.includes(rank)),
  };
}

/** What the order allows next. It is only a suggestion, and with none the choice is free. @param {Count} count */
export function nextRanks({ rules, last }) {
  if (last) return followers(last, rules.order, new Deck(rules).ranks);
  return rules.order === "up" || rules.order === "down" ? [RING[0]] : [];
}

/** Whether a claim is false however the other cards lie. @param {Deck} deck @param {Claim} claim */
export const isImpossible = (deck, { rank, count, mine }) => mine !== null && count > deck.mostTrue(rank, mine);

/**
 * The ranks of which the others have claimed more than they had, once the wild cards are too few to make up for all
 * of them. That proves that one of those claims was false, and never which.
 * @param {Count} count
 */
export function overclaimed({ rules, claims }) {
  const deck = new Deck(rules);
  const theirs = claims.filter(({ mine }) => mine);
  /** @param {number | null} kind */
  const left = (kind) => Math.max(0, ...theirs.map(({ mine }) => deck.left(kind, mine ?? [])));
  const wilds = left(deck.wild);
  const short = deck.ranks
    .map((rank) => ({ rank, count: claimed(theirs, rank), most: left(rank) + wilds }))
    .filter(({ count, most }) => count > most - wilds);
  return sum(short.map(({ count, most }) => count - most + wilds)) > wilds ? short : [];
}

/** With none of my cards. @param {Count} count @returns {Count} */
export const blind = (count) => ({
  ...count,
  hand: [],
  laid: [],
  claims: count.claims.map((claim) => ({ ...claim, mine: claim.mine && [] })),
});
