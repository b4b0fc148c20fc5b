/** What the server tells of a game (see study/review.py). A card is its rank's number. */

/** @import { Message } from "../words.js" */

/**
 * @typedef {object} Step
 * @property {"deal" | "claim" | "reveal" | "draw" | "pass" | "discard"} kind
 * @property {number} seat
 * @property {Message[]} says
 * @property {Record<number | string, number[]>} changed Hands by seat, and other places by name.
 * @property {number[]} pile
 * @property {number[]} cards
 * @property {number} count
 * @property {number | null} rank
 * @property {boolean} bluff
 * @property {boolean} caught
 * @property {number | null} caller
 * @property {{seat: number, reason: Message}[]} proofs
 */

/**
 * @typedef {object} Review
 * @property {Message} title
 * @property {Message} rules
 * @property {string[]} players
 * @property {number | null} wild
 * @property {number[] | null} places
 * @property {Record<"bluffs" | "got_away" | "caught" | "calls_right" | "calls_wrong", number>[]} tallies
 * @property {Step[]} steps
 * @property {number | null} proved_to
 */

/**
 * With each seat's hand at each step, and likewise each other place that ever holds a card.
 * @typedef {Review & {hands: number[][][], elsewhere: Map<string, number[][]>}} Game
 */

/** @param {Step[]} steps @param {number | string} where */
function throughout(steps, where) {
  /** @type {number[]} */
  let cards = [];
  return steps.map((step) => (cards = step.changed[where] ?? cards));
}

/** @param {Review} review @returns {Game} */
export function withCards(review) {
  const { players, steps } = review;
  const named = new Set(steps.flatMap((step) => Object.keys(step.changed)).filter((where) => Number.isNaN(Number(where))));
  const elsewhere = new Map([...named].map((place) => [place, throughout(steps, place)]));
  return { ...review, hands: players.map((_, seat) => throughout(steps, seat)), elsewhere };
}
