/** What the server tells of a game (see study/review.py). A card is its rank's number. */
import { animalNamed, ANIMALS } from "../animals.js";
import { cast } from "../rivals.js";
import { followSuits } from "./suits.js";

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
 * @property {number[]} moves The step of each.
 * @property {{kind: string, step: number, caller: number | null, pile: number}[]} highlights
 * @property {number} me Whose turning points these are.
 * @property {Point[]} points
 * @property {string} text
 */

/**
 * @typedef {{move: number, fact: number, seen: import("../position.js").Snapshot, did: Message, better: Message | null,
 *   why: Message[], proved: boolean}} Point
 * @typedef {{avatar: string, bot?: string | null}} Sitter
 */

/** @typedef {Review & ReturnType<typeof followSuits> & {company: Sitter[]}} Game */

/** A record has only names. A rival or an animal is known by its name, and anybody else gets a face that is free. @param {string[]} names @returns {Sitter[]} */
function companyOf(names) {
  const known = names.map((name) => {
    const [bot, avatar] = [name.toLowerCase(), animalNamed(name)];
    return Object.hasOwn(cast, bot) ? { avatar: cast[bot].avatar, bot } : avatar && { avatar };
  });
  const free = ANIMALS.filter((animal) => !known.some((sitter) => sitter && sitter.avatar === animal));
  return known.map((sitter) => sitter || { avatar: free.pop() ?? ANIMALS[0] });
}

/** @param {Review} review @param {Sitter[]} [company] @returns {Game} */
export const withCards = (review, company = companyOf(review.players)) => ({ ...review, ...followSuits(review.steps, review.players.length), company });
