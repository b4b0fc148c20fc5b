/**
 * The game from my seat: the position, my hand, and what a real table leaves in doubt. This follows the Python
 * `View`, so that the page can go on with no connection. It checks nothing: revising.js does.
 */
import { SET, setOf } from "./deck.js";
import { FROM_HERE } from "./position.js";
import { sorted, without } from "./ranks.js";
import { PILE, Sizes, UNKNOWN } from "./sizes.js";

/**
 * @typedef {import("./position.js").Setup} Setup
 * @typedef {number[] | null} Cards
 * @typedef {{type: "claims", seat: number, rank: number, count: number, cards: Cards}} Claim
 * @typedef {{type: "shows", seat: number, cards: Cards, lie: boolean}} Shows
 * @typedef {Claim | Shows
 *   | {type: "holds", seat: number, cards: number[], carried?: boolean}
 *   | {type: "starter", card: number}
 *   | {type: "calls" | "passes", seat: number}
 *   | {type: "takes", seat: number, cards: Cards}
 *   | {type: "draws", seat: number, card: number | null}
 *   | {type: "discards", seat: number, rank: number, implied?: boolean}
 *   | {type: "has", seat: number, size: number}
 *   | {type: "jumps", rank: number | null}
 *   | {type: "missed", seat: number | null, rank: number | null}} Entry
 */

export class Table extends Sizes {
  /** @type {number | null} */ caller = null;
  /** @type {Shows | null} */ shown = null;
  /** @type {number[]} My hand as entered, with nothing taken off for skipped cards or a gap. */ likely = [];
  /** @type {number[]} */ seenInPile = [];
  /** @type {number[]} */ seenOnTop = [];
  /** @type {number[]} */ counted = [];
  /** @type {number | null} Who has just picked up or drawn, until the next move or their count. */ gainer = null;
  /** @type {number | null} */ discarder = null;
  /** How many of `likely` I have laid without saying which. */
  unnamed = 0;
  counting = false;
  /** A count has shown that the entries had a hand's size wrong, and so perhaps the pile's. */
  miscounted = false;
  /** From a gap until the next move. */
  resuming = false;
  anyoneNext = false;

  /** @param {Setup} setup */
  constructor(setup) {
    super(setup);
    this.starterDue = this.rules.opening === "starter";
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

  /** I may hold more than `hand`. */
  get handPartial() {
    return !this.handKnown && this.hand.length < this.sizes[this.me] + this.spare[this.me];
  }

  get mayPass() {
    return this.turn !== null && this.rules.passing === "free" && (!this.freeChoice || this.pileUnknown);
  }

  /** The largest claim that a seat could make. @param {number} seat */
  largestClaim(seat) {
    const limit = this.rules["max-cards"] === "any" ? this.deck.size : this.rules["max-cards"];
    return Math.min(limit, this.sizes[seat] + this.spare[seat]);
  }

  /** A record may be late with a discard, so one can come whenever no cards are being turned over. @param {number} seat */
  mayDiscard(seat) {
    const turningOver = this.shown || (this.open && (this.faceUp || this.caller !== null));
    return this.rules.discard !== "none" && !this.over && !turningOver && this.mostBeforeDiscard(seat) >= SET;
  }

  /** One that is entered late may have been made before the hand was counted. @private @param {number} seat */
  mostBeforeDiscard(seat) {
    if (this.out.includes(seat)) return 0;
    const late = !((seat === this.me && this.handKnown) || this.dealing || seat === this.gainer);
    return this.sizes[seat] + this.spare[seat] + (late && this.counted.includes(seat) ? SET : 0);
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
        this.seenInPile = [entry.card];
        return this.offer(entry.card === this.deck.wild ? null : entry.card);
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
        [this.stock, this.gainer] = [Math.max(0, this.stock - 1), entry.seat];
        return this.giveTurn(entry.seat + 1);
      case "passes":
        return this.pass(entry.seat);
      case "discards":
        return this.discard(entry.seat, entry.rank);
      case "has":
        return this.count(entry.seat, entry.size);
      case "missed":
        return this.miss(entry.seat, entry.rank);
      case "jumps":
        this.settle();
        return this.offer(entry.rank, FROM_HERE);
    }
  }

  /** @private */
  beginMove() {
    this.settle();
    const over = this.unaccounted - this.stock;
    if (this.dealing && typeof this.rules["hand-size"] === "number") this.stock = Math.max(0, this.stock + over);
    else if (this.dealing && over > 0)
      this.spare = this.spare.map((_, seat) => (this.counted.includes(seat) ? 0 : over));
    if (this.dealing) this.counted = [];
    this.dealing = this.counting = this.anyoneNext = this.resuming = false;
    this.following = this.gainer = this.discarder = null;
    this.justCounted = [];
  }

  /** @private @param {number[]} cards */
  hold(cards) {
    if (this.shown) this.settle();
    // If my hand was wrong, then so may be the cards that I entered as laid from it.
    if (String(cards) !== String(this.hand) && this.pileClaims.some((claim) => claim.cards)) this.doubtPile();
    [this.hand, this.likely, this.handKnown, this.unnamed] = [cards, cards, true, 0];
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
      if (!cards) this.unnamed += count;
      if (this.handKnown) this.lastPlay = this.hand.length === 0;
    }
    const left = this.lastPlay ? 0 : this.sizes[seat] - count;
    this.sizes[seat] = Math.max(0, left);
    this.spare[seat] += Math.min(0, left);
    if (this.rules["hidden-extras"] && !this.doubted.includes(seat)) this.doubted.push(seat);
    this.pileSize += count;
    this.pileClaims.push(claim);
    this.seenOnTop = cards ?? [];
    this.seenInPile.push(...this.seenOnTop);
    [this.open, this.turn, this.passes] = [claim, null, 0];
    this.offer(claim.rank);
  }

  /** @private @param {Shows} shows */
  show(shows) {
    const claim = /** @type {Claim} */ (this.open);
    if (!this.seenOnTop.length) {
      this.seenOnTop = shows.cards ?? (shows.lie ? null : this.deck.cardsIfTrue(claim)) ?? [];
      this.seenInPile.push(...this.seenOnTop);
      if (claim.seat === this.me && this.seenOnTop.length && this.unnamed) {
        [this.likely, this.unnamed] = [without(this.likely, this.seenOnTop), this.unnamed - claim.count];
      }
    }
    if (this.caller === null) [this.sizes[claim.seat], this.spare[claim.seat], this.lastPlay] = [0, 0, true];
    if (this.caller === null && !shows.lie) this.stand(claim);
    else this.shown = shows;
  }

  /** @private @param {Cards} cards */
  take(cards) {
    const [claim, { lie }] = /** @type {[Claim, Shows]} */ ([this.open, this.shown]);
    const [taker, following] = [this.taker(lie), this.nextAfterCall(claim, this.caller, lie)];
    if (taker === this.me) this.gain(cards, this.seenInPile);
    this.spare[taker] += this.pileUnknown ? UNKNOWN : this.rules["hidden-extras"] * this.pileClaims.length;
    this.sizes[taker] += this.pileSize;
    [this.caller, this.shown, this.counting, this.gainer] = [null, null, true, taker];
    [this.lastTaker, this.justCounted] = [taker, this.justCounted.filter((seat) => seat !== taker)];
    if (this.suspect === PILE) [this.suspect, this.doubted] = [taker, [...this.doubted, taker]];
    this.clearPile(this.rules["rank-after-call"] === "any");
    this.close(claim, this.lastPlay && !lie, following);
    if (taker !== this.me || !this.handKnown || this.rules["hidden-extras"]) return;
    const differs = this.hand.length !== this.sizes[taker];
    // The cards outrank a pile's size, which a missed call or a gap has left wrong.
    if (this.gap || this.miscounted) [this.sizes[taker], this.spare[taker]] = [this.hand.length, 0];
    this.reckon(taker, differs);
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

  /** A claim stays open if it can. @private @param {number} seat @param {number} rank */
  discard(seat, rank) {
    if (this.shown) this.settle();
    const [most, mine] = [this.mostBeforeDiscard(seat), seat === this.me];
    if (mine) [this.hand, this.likely] = [this.hand, this.likely].map((held) => without(held, setOf(rank)));
    const empties = most === SET || (mine && this.handKnown && !this.hand.length);
    if (this.ranksInPlay.length === 1 || (empties && seat !== this.open?.seat)) this.settle();
    this.discarder = this.open ? null : seat;
    this.lastPlay ||= this.open !== null && empties;
    this.removeSet(seat, rank, !this.open && empties);
    this.spare[seat] = empties ? 0 : most - SET - this.sizes[seat];
  }

  /** @private @param {number} seat */
  pass(seat) {
    this.beginMove();
    this.passes += 1;
    const all = this.passes >= this.sizes.length - this.out.length;
    this.turn = all ? seat : this.leftOf(seat);
    if (!all) return;
    this.aside += this.pileSize + (this.suspect === PILE ? Math.max(-this.pileSize, this.astray()) : 0);
    if (this.suspect === PILE) this.suspect = null;
    this.clearPile(true);
  }

  /** @private @param {boolean} freeChoice */
  clearPile(freeChoice) {
    [this.pileSize, this.passes, this.pileUnknown] = [0, 0, false];
    [this.pileClaims, this.seenInPile, this.seenOnTop] = [[], [], []];
    if (freeChoice) this.offer(null);
  }

  /** @private @param {number} seat @param {number} size */
  count(seat, size) {
    if (this.shown || (this.lastPlay && this.open?.seat !== seat && this.rules.passing === "draw")) this.settle();
    const fewest = this.rules["hidden-extras"] ? 0 : this.sizes[seat];
    if (!this.dealing && !this.isUnknown(seat) && (size < fewest || size > this.sizes[seat] + this.spare[seat]))
      this.doubtPile();
    if (seat === this.me) this.handKnown &&= size === this.hand.length;
    if (seat === this.gainer) this.gainer = null;
    this.resize(seat, size, this.counting && this.rules.passing === "draw" && !this.gap);
    // Hidden extras can leave it to a count to say that discards emptied a hand.
    if (size || seat !== this.discarder || this.out.includes(seat)) return;
    this.goOut(seat);
    this.giveTurn(this.following);
  }

  /**
   * A counted hand outranks what the claims implied, even that it was empty.
   * @private @param {number} seat @param {number} size @param {boolean} [stockFollows]
   */
  resize(seat, size, stockFollows) {
    const differs = size !== this.sizes[seat] || this.isUnknown(seat);
    this.miscounted ||= !this.dealing && (size < this.sizes[seat] || size > this.sizes[seat] + this.spare[seat]);
    [this.sizes[seat], this.spare[seat]] = [size, 0];
    if (stockFollows) this.stock = this.unaccounted;
    this.reckon(seat, differs);
    this.counted.push(seat);
    if (this.open?.seat === seat) this.lastPlay = size === 0;
    else if (size && this.out.includes(seat)) {
      this.out = this.out.filter((each) => each !== seat);
      this.giveTurn(this.following);
    }
  }

  /** @private @param {number | null} seat @param {number | null} rank */
  miss(seat, rank) {
    this.turn = seat ?? (this.open ? this.leftOf(this.open.seat) : this.turn);
    this.open = this.caller = this.shown = this.following = null;
    this.anyoneNext = seat === null;
    [this.pileClaims, this.seenInPile, this.seenOnTop, this.hand, this.passes] = [[], [], [], [], 0];
    this.offer(rank, FROM_HERE);
    this.spare = this.spare.map(() => UNKNOWN);
    this.handKnown = this.lastPlay = this.starterDue = this.dealing = this.counting = false;
    this.gap = this.pileUnknown = this.resuming = true;
    [this.doubted, this.justCounted, this.suspect, this.lastTaker] = [[], [], null, null];
  }
}

/** @param {Setup} setup @param {Entry[]} entries */
export function tableAfter(setup, entries) {
  const table = new Table(setup);
  for (const entry of entries) table.see(entry);
  return table;
}
