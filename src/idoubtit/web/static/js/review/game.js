/** What the server tells of a game (see study/review.py). Ranks are 1 to 13. */

/**
 * @typedef {object} Step
 * @property {"deal" | "claim" | "reveal" | "draw" | "pass"} kind
 * @property {number} seat
 * @property {string[]} says
 * @property {Record<number, number[]>} hands Only those that changed.
 * @property {number[]} pile
 * @property {number[]} cards
 * @property {string} claim
 * @property {number | null} rank
 * @property {boolean} bluff
 * @property {boolean} caught
 * @property {number | null} caller
 * @property {{seat: number, reason: string}[]} proofs
 */

/**
 * @typedef {object} Review
 * @property {string} title
 * @property {string} rules
 * @property {string[]} players
 * @property {number[] | null} places
 * @property {Record<"bluffs" | "got_away" | "caught" | "calls_right" | "calls_wrong", number>[]} tallies
 * @property {Step[]} steps
 * @property {number | null} proved_to
 */

/** @typedef {Review & {hands: number[][][]}} Game With each seat's hand at each step. */

/** @param {Review} review @returns {Game} */
export function withHands(review) {
  const hands = review.players.map((_, seat) => {
    /** @type {number[]} */
    let hand = [];
    return review.steps.map((step) => (hand = step.hands[seat] ?? hand));
  });
  return { ...review, hands };
}
