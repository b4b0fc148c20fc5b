/** How many cards are in each place, and how far a real table's hands may differ from what its entries give. */
import { SET } from "./deck.js";
import { Position } from "./position.js";
import { sum } from "./ranks.js";

/** @typedef {{size: number | null, rough: boolean}} Tally `null` if nothing is known, and `rough` if it is an estimate. */

/** The spare cards of a hand that nobody has counted since a gap. */
export const UNKNOWN = 1_000_000;
/** A place that is no seat. */
export const PILE = -1;

export class Sizes extends Position {
  /** @type {number[]} The cards that I hold for certain. */ hand = [];
  /** @type {number[]} The hands that a count, or hidden extras, have put in doubt. */ doubted = [];
  /** @type {number[]} The hands that have been counted since the last move. */ justCounted = [];
  /** @type {number | null} The likeliest place of the cards that are astray. */ suspect = null;
  /** @type {number | null} */ lastTaker = null;
  aside = 0;
  handKnown = false;
  dealing = true;
  gap = false;
  pileUnknown = false;

  /** @param {import("./position.js").Setup} setup */
  constructor(setup) {
    super(setup);
    this.me = setup.me;
    /** How many more cards than `sizes` says each hand may hold. */
    this.spare = this.sizes.map(() => 0);
  }

  get pileCounted() {
    return !this.pileUnknown && !this.rules["hidden-extras"] && this.suspect !== PILE;
  }

  /** @param {number} seat */
  isUnknown(seat) {
    return this.spare[seat] > UNKNOWN / 2;
  }

  /** Each hand's size by the entries. Mine is told by its cards, unless they would give away my hidden extras. @private @param {boolean} open */
  booked(open) {
    return this.sizes.map((size, seat) => {
      if (seat === this.me && open && this.handKnown) return this.hand.length;
      if (this.isUnknown(seat)) return null;
      return seat === this.me && open ? Math.max(size, this.hand.length) : size;
    });
  }

  /** The cards of the deck that no place accounts for. Below 0, that many are counted twice. @param {boolean} [open] */
  astray(open = !this.rules["hidden-extras"]) {
    const hands = sum(this.booked(open).map((size) => size ?? 0));
    const left = this.deck.size - SET * this.discarded.length - hands - (this.pileUnknown ? 0 : this.pileSize);
    const anyStock = this.gap || (this.dealing && typeof this.rules["hand-size"] === "number");
    return anyStock ? Math.min(0, left) : left - Math.max(0, this.stock) - this.aside;
  }

  /**
   * A hand has been counted. Cards that it has gained or lost by that came from somewhere, most likely the pile.
   * @protected @param {number} seat @param {boolean} differs
   */
  reckon(seat, differs) {
    this.justCounted.push(seat);
    if (differs && this.astray()) {
      this.doubted = [...this.sizes.keys()];
      this.suspect ??= this.pileClaims.length && !this.pileUnknown ? PILE : this.lastTaker;
    } else if (!this.astray()) {
      this.suspect = null;
      if (!this.rules["hidden-extras"]) this.doubted = [];
    }
    this.doubted = this.doubted.filter((each) => !this.justCounted.includes(each));
    if (this.suspect !== null && this.justCounted.includes(this.suspect)) this.suspect = null;
  }

  /**
   * The sizes to show. They add up to the deck: cards that are astray are put where they most likely are.
   * @param {boolean} hidden Whether my hand is. @returns {{hands: Tally[], pile: Tally}}
   */
  tally(hidden) {
    const extras = this.rules["hidden-extras"] > 0;
    const open = !(hidden && extras);
    const sure = (/** @type {number} */ seat) =>
      this.out.includes(seat) || (seat === this.me && open && this.handKnown);
    const hands = this.booked(open).map((size, seat) => ({
      size,
      rough: !sure(seat) && (this.spare[seat] > 0 || this.doubted.includes(seat)),
    }));
    const pile = {
      size: this.pileUnknown ? null : this.pileSize,
      rough: !this.pileCounted && this.pileClaims.length > 0,
    };
    const likeliest = this.suspect ?? (extras && this.pileClaims.length ? PILE : this.lastTaker);
    const least = (/** @type {Tally} */ place) => (open && place === hands[this.me] ? this.hand.length : 0);
    const rough = (/** @type {Tally[]} */ places) => places.filter((place) => place?.rough);
    let left = this.astray(open);
    // Too few cards may be a discard that was not entered, but too many cannot be, whatever was counted.
    const anywhere = left < 0 ? [pile, ...hands.filter((_, seat) => !sure(seat))] : [];
    for (const places of [rough([likeliest === PILE ? pile : hands[likeliest ?? -1]]), rough(hands), anywhere]) {
      while (left) {
        const step = Math.sign(left);
        const able = places.filter((place) => place.size !== null && place.size + step >= least(place));
        const [place] = able.sort((a, b) => step * (Number(a.size) - Number(b.size)));
        if (!place) break;
        [place.size, place.rough] = [Number(place.size) + step, true];
        left -= step;
      }
    }
    return { hands, pile };
  }
}
