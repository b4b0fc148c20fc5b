/** What is in the deck, and which of its cards make a claim true. It follows the Python `Deck`. */
import { JOKER, RANKS, SUITS } from "../common/ranks.js";
import { byId } from "../common/dom.js";
import { countOf } from "./ranks.js";

/** @typedef {Record<string, any>} Settings Under the names that they have in a record, with `decks` a number. */

/** The cards in one discard. */
export const SET = SUITS.length;
const JOKERS_A_DECK = 2;
const JOKER_CARD = RANKS.indexOf(JOKER) + 1;
/** Ace to King, whichever of them a pack has. */
export const RING = Array.from({ length: JOKER_CARD - 1 }, (_, at) => at + 1);
/** They come with the page. @type {{packs: Record<number, number[]>, wilds: Record<string, number | null>}} */
const { packs, wilds } = JSON.parse(byId("decks").textContent ?? "");

/** @param {number} rank @returns {number[]} */
export const setOf = (rank) => Array(SET).fill(rank);

export class Deck {
  /** @param {Settings} settings */
  constructor({ pack, wild, decks }) {
    /** The card that counts as any rank. */
    this.wild = wilds[wild];
    this.decks = Number(decks);
    /** Each kind of card, in order. */
    this.kinds = [...packs[pack], ...(this.wild === JOKER_CARD ? [JOKER_CARD] : [])];
    /** Those that can be claimed. */
    this.ranks = this.kinds.filter((kind) => kind !== this.wild);
    this.size = this.kinds.reduce((total, kind) => total + this.copies(kind), 0);
  }

  /** @param {number | null} kind */
  copies(kind) {
    if (kind === null || !this.kinds.includes(kind)) return 0;
    return this.decks * (kind === JOKER_CARD ? JOKERS_A_DECK : SET);
  }

  /** How many of a kind there are besides `known`. @param {number | null} kind @param {number[]} known */
  left(kind, known) {
    return kind === null ? 0 : Math.max(0, this.copies(kind) - countOf(known, kind));
  }

  /** The largest true claim that a hand with none of `known` could make. @param {number} rank @param {number[]} known @param {number} [kept] The most of a rank that a hand keeps. */
  mostTrue(rank, known, kept = Infinity) {
    return Math.min(kept, this.left(rank, known)) + this.left(this.wild, known);
  }

  /** Those of `cards` that count as `rank`, the real ones first. @param {number} rank @param {number[]} cards */
  matching(rank, cards) {
    return [rank, this.wild].flatMap((kind) => cards.filter((card) => card === kind));
  }

  /** @param {{rank: number, count: number}} claim @param {number[]} cards */
  isLie({ rank, count }, cards) {
    return cards.length !== count || this.matching(rank, cards).length !== count;
  }

  /** The cards of a true claim, unless wild ones may be among them. @param {{rank: number, count: number}} claim @returns {number[] | null} */
  cardsIfTrue({ rank, count }) {
    return this.wild === null ? Array(count).fill(rank) : null;
  }
}
