/**
 * Whose turn it is, of which rank, and how large each hand is. This follows the Python `View`, so that the
 * page can go on with no connection. It checks nothing: revising.js does.
 * Seats count from 0.
 */
import { ALL_RANKS, sorted, sum, without } from "./ranks.js";

/**
 * @typedef {{preset: string, settings: Record<string, any>, players: string[], me: number, first: number}} Setup
 * @typedef {number[] | null} Cards
 * @typedef {{type: "claims", seat: number, rank: number, count: number, cards: Cards}} Claim
 * @typedef {{type: "shows", seat: number, cards: Cards, lie: boolean}} Shows
 * @typedef {Claim | Shows
 *   | {type: "holds", seat: number, cards: number[]}
 *   | {type: "starter", card: number}
 *   | {type: "calls" | "passes", seat: number}
 *   | {type: "takes", seat: number, cards: Cards}
 *   | {type: "draws", seat: number, card: number | null}
 *   | {type: "has", seat: number, size: number}
 *   | {type: "missed", seat: number | null, rank: number | null}} Entry
 */

/** The spare cards of a hand that nobody has counted since a gap. */
export const UNKNOWN = 1_000_000;
/** @type {Record<string, number[]>} */
const STEPS = { up: [1], down: [-1], "up-down": [-1, 1], "up-down-same": [-1, 0, 1], same: [0] };

/** @param {Claim} claim @param {number[]} cards */
export const isLie = (claim, cards) => cards.length !== claim.count || cards.some((card) => card !== claim.rank);

/** @param {Setup} setup */
export function dealSizes({ settings, players, first }) {
  const [total, seats] = [52 * settings.decks, players.length];
  if (settings["hand-size"] !== "all") return players.map(() => Number(settings["hand-size"]));
  return players.map((_, seat) => Math.floor(total / seats) + Number((seat - first + seats) % seats < total % seats));
}

export class Table {
  /** @type {Claim | null} */ open = null;
  /** @type {number | null} */ caller = null;
  /** @type {Shows | null} */ shown = null;
  /** @type {Claim[]} */ pileClaims = [];
  /** @type {number[]} */ out = [];
  /** @type {number[]} The cards that I hold for certain. */ hand = [];
  /** @type {number[]} My hand as entered, with nothing taken off for skipped cards or a gap. */ likely = [];
  /** @type {number | null} Where the turn fell after the last claim, until the next move. */ following = null;
  /** @type {number[]} */ seenInPile = [];
  /** @type {number[]} */ seenOnTop = [];
  /** @type {number[]} */ counted = [];
  pileSize = 0;
  passes = 0;
  claimsSettled = 0;
  over = false;
  lastPlay = false;
  handKnown = false;
  dealing = true;
  counting = false;
  gap = false;
  pileUnknown = false;
  anyoneNext = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.rules = setup.settings;
    this.me = setup.me;
    this.each = 4 * this.rules.decks;
    this.sizes = dealSizes(setup);
    /** How many more cards than `sizes` says each hand may hold. */
    this.spare = this.sizes.map(() => 0);
    this.stock = 13 * this.each - sum(this.sizes);
    /** @type {number | null} */
    this.turn = setup.first;
    this.ranks = this.rules.opening === "ace" ? [1] : ALL_RANKS;
    this.starterDue = this.rules.opening === "starter";
  }

  get faceUp() {
    return this.lastPlay && this.rules["last-play"] === "face-up";
  }

  get callers() {
    const { open } = this;
    if (!open || this.faceUp || this.caller !== null || this.shown) return [];
    const seats = [];
    for (let seat = this.leftOf(open.seat); seat !== open.seat; seat = this.leftOf(seat)) seats.push(seat);
    return this.rules.callers === "next" ? seats.slice(0, 1) : seats;
  }

  get mayDraw() {
    return this.turn !== null && this.rules.passing === "draw" && (this.stock > 0 || this.stockUnsure);
  }

  get stockUnsure() {
    return this.gap || this.rules["hidden-extras"] > 0;
  }

  get pileCounted() {
    return !this.pileUnknown && !this.rules["hidden-extras"];
  }

  /** I may hold more than `hand`. */
  get handPartial() {
    return !this.handKnown && this.hand.length < this.sizes[this.me] + this.spare[this.me];
  }

  get mayPass() {
    return this.turn !== null && this.rules.passing === "free" && (this.ranks.length < 13 || this.pileUnknown);
  }

  /** The largest claim that a seat could make. @param {number} seat */
  largestClaim(seat) {
    const limit = this.rules["max-cards"] === "any" ? 13 * this.each : this.rules["max-cards"];
    return Math.min(limit, this.sizes[seat] + this.spare[seat]);
  }

  /** @param {number} seat */
  leftOf(seat) {
    do seat = (seat + 1) % this.sizes.length;
    while (this.out.includes(seat));
    return seat;
  }

  /** Who takes the pile if the open claim turns out so. @param {boolean} lie */
  taker(lie) {
    return lie || this.caller === null ? (this.open?.seat ?? 0) : this.caller;
  }

  /** A copy in which the open claim has stood, unless its cards must be shown first. */
  settled() {
    const copies = Object.entries(this).map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
    const after = /** @type {Table} */ (Object.assign(new Table(this.setup), Object.fromEntries(copies)));
    after.settle();
    return after;
  }

  settle() {
    if (!this.open) return;
    if (this.shown) this.take(null);
    else if (this.caller === null && !this.faceUp) this.stand(this.open);
  }

  /** @param {Entry} entry */
  see(entry) {
    switch (entry.type) {
      case "starter":
        [this.stock, this.pileSize, this.starterDue] = [this.stock - 1, 1, false];
        [this.ranks, this.seenInPile] = [this.ranksAfter(entry.card), [entry.card]];
        return;
      case "holds":
        return this.hold(entry.cards);
      case "claims":
        return this.claim(entry);
      case "calls":
        this.caller = entry.seat;
        return;
      case "shows":
        return this.show(entry);
      case "takes":
        return this.take(entry.cards);
      case "draws":
        this.beginMove();
        if (entry.seat === this.me) this.gain(entry.card === null ? null : [entry.card], []);
        this.sizes[entry.seat] += 1;
        [this.stock, this.turn] = [Math.max(0, this.stock - 1), this.leftOf(entry.seat)];
        return;
      case "passes":
        return this.pass(entry.seat);
      case "has":
        return this.count(entry.seat, entry.size);
      case "missed":
        return this.miss(entry.seat, entry.rank);
    }
  }

  /** @private @param {number} rank */
  ranksAfter(rank) {
    return STEPS[this.rules.order].map((step) => ((rank + step + 12) % 13) + 1);
  }

  /** @private */
  beginMove() {
    this.settle();
    const over = 13 * this.each - sum(this.sizes) - this.stock - this.pileSize;
    if (this.dealing && this.rules["hand-size"] !== "all") this.stock = Math.max(0, this.stock + over);
    else if (this.dealing && over > 0)
      this.spare = this.spare.map((_, seat) => (this.counted.includes(seat) ? 0 : over));
    this.dealing = this.counting = this.anyoneNext = false;
    this.following = null;
  }

  /** @private @param {number[]} cards */
  hold(cards) {
    if (this.shown) this.settle();
    // If my hand was wrong, then so may be the cards that I entered as laid from it.
    if (String(cards) !== String(this.hand) && this.pileClaims.some((claim) => claim.cards)) this.doubtPile();
    [this.hand, this.likely, this.handKnown] = [cards, cards, true];
    const implied = this.rules["hidden-extras"] && this.pileClaims.length && this.sizes[this.me] >= cards.length;
    if (implied) this.counted.push(this.me);
    else this.resize(this.me, cards.length);
  }

  /** @private */
  doubtPile() {
    [this.seenInPile, this.seenOnTop] = [[], []];
    this.open &&= { ...this.open, cards: null };
  }

  /** @private @param {Claim} claim */
  claim(claim) {
    const { seat, count, cards } = claim;
    this.beginMove();
    this.lastPlay = count === this.sizes[seat] + this.spare[seat];
    if (seat === this.me) {
      const atRisk = [...new Set(this.hand)].flatMap((rank) => Array(count + this.rules["hidden-extras"]).fill(rank));
      this.hand = without(this.hand, cards ?? atRisk);
      this.likely = without(this.likely, cards ?? []);
      this.handKnown &&= cards !== null;
      if (this.handKnown) this.lastPlay = this.hand.length === 0;
    }
    const left = this.lastPlay ? 0 : this.sizes[seat] - count;
    this.sizes[seat] = Math.max(0, left);
    this.spare[seat] += Math.min(0, left);
    this.pileSize += count;
    this.pileClaims.push(claim);
    this.seenOnTop = cards ?? [];
    this.seenInPile.push(...this.seenOnTop);
    [this.open, this.turn, this.ranks, this.passes] = [claim, null, this.ranksAfter(claim.rank), 0];
  }

  /** @private @param {Shows} shows */
  show(shows) {
    const claim = /** @type {Claim} */ (this.open);
    if (!this.seenOnTop.length) {
      this.seenOnTop = shows.cards ?? (shows.lie ? [] : Array(claim.count).fill(claim.rank));
      this.seenInPile.push(...this.seenOnTop);
    }
    if (this.caller === null) [this.sizes[claim.seat], this.spare[claim.seat], this.lastPlay] = [0, 0, true];
    if (this.caller === null && !shows.lie) this.stand(claim);
    else this.shown = shows;
  }

  /** @private @param {Cards} cards */
  take(cards) {
    const [claim, { lie }] = /** @type {[Claim, Shows]} */ ([this.open, this.shown]);
    const [taker, rule] = [this.taker(lie), this.rules["next-after-call"]];
    let following = claim.seat + 1;
    if (this.caller !== null && rule === "loser") following = taker;
    else if (this.caller !== null && (rule === "winner" || (rule === "caller-if-right" && lie))) {
      following = lie ? this.caller : claim.seat;
    }
    if (taker === this.me) this.gain(cards, this.seenInPile);
    this.spare[taker] += this.pileUnknown ? UNKNOWN : this.rules["hidden-extras"] * this.pileClaims.length;
    this.sizes[taker] += this.pileSize;
    [this.caller, this.shown, this.counting] = [null, null, true];
    this.clearPile(this.rules["rank-after-call"] === "any");
    this.close(claim, this.lastPlay && !lie, following);
  }

  /** @private @param {Cards} cards @param {number[]} atLeast */
  gain(cards, atLeast) {
    this.handKnown &&= cards !== null;
    [this.hand, this.likely] = [this.hand, this.likely].map((held) => sorted([...held, ...(cards ?? atLeast)]));
  }

  /** @private @param {Claim} claim */
  stand(claim) {
    const wentOut = this.lastPlay;
    this.close(claim, wentOut, claim.seat + 1);
    if (!wentOut || this.over || this.rules.passing !== "draw") return;
    this.stock += this.pileSize - claim.count;
    [this.pileSize, this.pileClaims, this.seenInPile, this.counting] = [
      claim.count,
      [claim],
      [...this.seenOnTop],
      true,
    ];
  }

  /** @private @param {Claim} claim @param {boolean} wentOut @param {number} following */
  close(claim, wentOut, following) {
    [this.open, this.lastPlay, this.following] = [null, false, following];
    this.claimsSettled += 1;
    if (wentOut) this.out.push(claim.seat);
    const places = Math.min(this.rules.places, this.sizes.length - 1);
    this.over = this.claimsSettled === this.rules["play-limit"] || this.out.length >= places;
    if (!this.over) this.turn = this.leftOf(following - 1);
  }

  /** @private @param {number} seat */
  pass(seat) {
    this.beginMove();
    this.passes += 1;
    const all = this.passes >= this.sizes.length - this.out.length;
    this.turn = all ? seat : this.leftOf(seat);
    if (all) this.clearPile(true);
  }

  /** @private @param {boolean} freeChoice */
  clearPile(freeChoice) {
    [this.pileSize, this.passes, this.pileUnknown] = [0, 0, false];
    [this.pileClaims, this.seenInPile, this.seenOnTop] = [[], [], []];
    if (freeChoice) this.ranks = ALL_RANKS;
  }

  /** @private @param {number} seat @param {number} size */
  count(seat, size) {
    if (this.shown || (this.lastPlay && this.open?.seat !== seat && this.rules.passing === "draw")) this.settle();
    const exact = !this.dealing && !this.spare[seat] && !this.rules["hidden-extras"];
    if (exact && size !== this.sizes[seat]) this.doubtPile();
    if (seat === this.me) this.handKnown &&= size === this.hand.length;
    this.resize(seat, size);
    if (this.counting && this.rules.passing === "draw" && !this.gap) {
      this.stock = 13 * this.each - sum(this.sizes) - this.pileSize;
    }
  }

  /**
   * A counted hand outranks what the claims implied, even that it was empty.
   * @private @param {number} seat @param {number} size
   */
  resize(seat, size) {
    [this.sizes[seat], this.spare[seat]] = [size, 0];
    this.counted.push(seat);
    if (this.open?.seat === seat) this.lastPlay = size === 0;
    else if (size && this.out.includes(seat)) {
      this.out = this.out.filter((each) => each !== seat);
      this.over = this.claimsSettled === this.rules["play-limit"];
      if (this.following !== null && !this.over) this.turn = this.leftOf(this.following - 1);
    }
  }

  /** @private @param {number | null} seat @param {number | null} rank */
  miss(seat, rank) {
    this.turn = seat ?? (this.open ? this.leftOf(this.open.seat) : this.turn);
    this.open = this.caller = this.shown = this.following = null;
    this.anyoneNext = seat === null;
    [this.pileClaims, this.seenInPile, this.seenOnTop, this.hand, this.passes] = [[], [], [], [], 0];
    this.ranks = rank === null ? ALL_RANKS : [rank];
    this.spare = this.spare.map(() => UNKNOWN);
    this.handKnown = this.lastPlay = this.starterDue = this.dealing = this.counting = false;
    this.gap = this.pileUnknown = true;
  }
}

/** @param {Setup} setup @param {Entry[]} entries */
export function tableAfter(setup, entries) {
  const table = new Table(setup);
  for (const entry of entries) table.see(entry);
  return table;
}
