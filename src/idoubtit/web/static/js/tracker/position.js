/** What the whole table can see, and how play goes on. It follows the Python `Position`. Seats count from 0. */
import { Deck, RING, SET } from "./deck.js";
import { countOf, sum } from "./ranks.js";

/**
 * @typedef {{preset: string, settings: import("./deck.js").Settings, players: string[], me: number, first: number}} Setup
 * @typedef {import("./table.js").Claim} Claim
 */

/** The order of a first claim: the rank itself or, if that has left the game, the next above. */
export const FROM_HERE = "from-here";
/** @type {Record<string, number[]>} */
const STEPS = { up: [1], down: [-1], "up-down": [-1, 1], "up-down-same": [-1, 0, 1], same: [0] };

/** The ranks that may follow one. None at all makes the choice free. @param {number} rank @param {string} order @param {number[]} inPlay */
export function followers(rank, order, inPlay) {
  /** @param {number} by */
  const step = (by) =>
    RING.map((distance) => RING[(rank - 1 + by * distance + RING.length) % RING.length])
      .filter((each) => inPlay.includes(each))
      .slice(0, 1);
  if (order === FROM_HERE) return inPlay.includes(rank) ? [rank] : step(1);
  return [...new Set(STEPS[order].flatMap(step))];
}

/** @param {Setup} setup */
export function dealSizes({ settings, players, first }) {
  const [each, seats] = [settings["hand-size"], players.length];
  if (typeof each === "number") return players.map(() => each);
  const total = new Deck(settings).size - Number(each === "all-but-one");
  return players.map((_, seat) => Math.floor(total / seats) + Number((seat - first + seats) % seats < total % seats));
}

export class Position {
  /** @type {Claim | null} */ open = null;
  /** @type {Claim[]} */ pileClaims = [];
  /** @type {number[]} */ out = [];
  /** @type {number[]} The rank of each set of four that has left the game. */ discarded = [];
  /** @type {number[]} Those open to the next claim. */ ranks = [];
  /** @type {{after: number | null, order: string}} */ offered = { after: null, order: FROM_HERE };
  freeChoice = false;
  pileSize = 0;
  passes = 0;
  claimsSettled = 0;
  over = false;
  lastPlay = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.rules = setup.settings;
    this.deck = new Deck(this.rules);
    this.sizes = dealSizes(setup);
    this.stock = this.deck.size - sum(this.sizes);
    /** @type {number | null} */
    this.turn = setup.first;
    /** @type {number | null} Where the turn falls before those who are out are skipped, until the next move. */
    this.following = setup.first;
    this.ranksInPlay = this.deck.ranks;
    this.offer(this.rules.opening === "ace" ? RING[0] : null, FROM_HERE);
  }

  get faceUp() {
    return this.lastPlay && this.rules["last-play"] === "face-up";
  }

  /** The cards that are in no hand, nor the pile, nor discarded. */
  get unaccounted() {
    return this.deck.size - sum(this.sizes) - this.pileSize - SET * this.discarded.length;
  }

  /** @param {number} seat */
  leftOf(seat) {
    do seat = (seat + 1) % this.sizes.length;
    while (this.out.includes(seat));
    return seat;
  }

  /** Whether every card of a rank has been discarded. @param {number} kind */
  isGone(kind) {
    return kind !== this.deck.wild && !this.ranksInPlay.includes(kind);
  }

  /** The rank of each set that a hand must discard, lowest first. @param {number[]} hand @returns {number[]} */
  setsIn(hand) {
    if (this.rules.discard === "none") return [];
    return this.ranksInPlay.flatMap((rank) => Array(Math.floor(countOf(hand, rank) / SET)).fill(rank));
  }

  /** @protected @param {number | null} after `null` for a free choice. @param {string} [order] */
  offer(after, order = this.rules.order) {
    const ranks = after === null ? [] : followers(after, order, this.ranksInPlay);
    [this.offered, this.freeChoice] = [{ after, order }, !ranks.length];
    this.ranks = this.freeChoice ? this.ranksInPlay : ranks;
  }

  /**
   * Who plays after a claim that was turned over. With no caller it is a false face-up last play.
   * @protected @param {Claim} claim @param {number | null} caller @param {boolean} lie
   */
  nextAfterCall({ seat }, caller, lie) {
    if (caller === null) return seat + 1;
    const [loser, winner] = lie ? [seat, caller] : [caller, seat];
    /** @type {Record<string, number>} */
    const next = {
      left: seat + 1,
      "caller-if-right": lie ? caller : seat + 1,
      winner,
      loser,
      "after-loser": loser + 1,
    };
    return next[this.rules["next-after-call"]];
  }

  /** @protected @param {Claim} claim @param {boolean} wentOut @param {number} following */
  close(claim, wentOut, following) {
    [this.open, this.lastPlay] = [null, false];
    this.claimsSettled += 1;
    if (wentOut) this.goOut(claim.seat);
    this.giveTurn(following);
  }

  /** @protected @param {number} seat */
  goOut(seat) {
    this.sizes[seat] = 0;
    this.out.push(seat);
  }

  /** @protected */
  hasEnded() {
    if (this.claimsSettled === this.rules["play-limit"] || !this.ranksInPlay.length) return true;
    return this.out.length >= Math.min(this.rules.places, this.sizes.length - 1);
  }

  /** To the first seat still in from `following` on, or end the game. @protected @param {number | null} following */
  giveTurn(following) {
    const turn = following ?? this.turn;
    [this.following, this.over] = [following, this.hasEnded()];
    this.turn = this.over || turn === null ? null : this.leftOf(turn - 1);
  }

  /** @protected @param {number} seat @param {number} rank @param {boolean} emptiesHand */
  removeSet(seat, rank, emptiesHand) {
    this.discarded.push(rank);
    this.sizes[seat] = Math.max(0, this.sizes[seat] - SET);
    if (countOf(this.discarded, rank) === this.deck.decks) {
      this.ranksInPlay = this.ranksInPlay.filter((each) => each !== rank);
      this.offer(this.offered.after, this.offered.order);
    }
    if (emptiesHand) this.goOut(seat);
    this.giveTurn(this.following);
  }
}
