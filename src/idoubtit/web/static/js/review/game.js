/** What the server tells of a game (see study/review.py). A card has a suit only if its record does. */
import { animalNamed, ANIMALS } from "../common/animals.js";
import { RANKS } from "../common/ranks.js";
import { cast } from "../common/rivals.js";
import { say } from "../common/words.js";

/** @import { Message } from "../common/words.js" */

/**
 * @typedef {object} Step
 * @property {"deal" | "claim" | "reveal" | "draw" | "pass" | "discard"} kind
 * @property {number} seat
 * @property {Message[]} says
 * @property {Record<number | string, string[]>} changed Hands by seat, and other places by name.
 * @property {string[]} pile
 * @property {string[]} cards
 * @property {number} count
 * @property {number | null} rank
 * @property {boolean} bluff
 * @property {boolean} caught
 * @property {number | null} caller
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
 * @property {number[]} moves The step of each.
 * @property {{kind: string, step: number, caller: number | null, pile: number}[]} highlights
 * @property {string} text
 */

/**
 * @typedef {{move: number, fact: number, seen: import("../common/position-picture.js").Snapshot, did: Message, better: Message | null,
 *   why: Message[], proved: boolean, cost: number, wins: number}} Point
 * @typedef {{name: string, title: Message, evidence: Message[], advice: Message, drill: string}} Habit
 * @typedef {Record<string, [number, number]>} Shares
 * @typedef {{setup: object, shares: Shares}} Sheet
 * @typedef {{points: Point[], decisions: number, stopped_at: number | null, habit: Habit | null, sheet: Sheet,
 *   good: {shares: Record<string, number>, basis: Message[]}}} Critique
 * @typedef {{of_moves: Record<number, {verdict: string, reason: Message, called: boolean}>, stopped_at: number | null}} Proofs
 * @typedef {{avatar: string, bot?: string | null, named?: boolean}} Sitter
 */

/** @typedef {ReturnType<typeof gameFrom>} Game */

/** A record has only names. A rival or an animal is known by its name, and anybody else gets a face that is free. @param {string[]} names @returns {Sitter[]} */
function companyOf(names) {
  const known = names.map((name) => {
    const [bot, avatar] = [name.toLowerCase(), animalNamed(name)];
    return Object.hasOwn(cast, bot) ? { avatar: cast[bot].avatar, bot } : avatar && { avatar };
  });
  const free = ANIMALS.filter((animal) => !known.some((sitter) => sitter && sitter.avatar === animal));
  return known.map((sitter) => sitter || { avatar: free.pop() ?? ANIMALS[0] });
}

/**
 * A record calls the nameless by their animals in the table's language. This puts any answer about it into the reader's.
 * @param {string[]} names @param {Sitter[]} company @returns {<T>(answer: T) => T}
 */
function renaming(names, company) {
  const nameless = new Map(
    company.flatMap(({ named, avatar }, seat) => (named === false ? [[names[seat], say(`animal_${avatar}`)]] : [])),
  );
  const rename = (/** @type {string} */ name) => nameless.get(name) ?? name;
  const reviver = (/** @type {string} */ key, /** @type {any} */ value) =>
    key === "name" ? rename(value) : key === "players" && Array.isArray(value) ? value.map(rename) : value;
  return (answer) => (nameless.size ? JSON.parse(JSON.stringify(answer), reviver) : answer);
}

/** What lies in one hand or other place at each step. @param {Step[]} steps @param {number | string} where */
function through(steps, where) {
  /** @type {string[]} */
  let cards = [];
  return steps.map(({ changed }) => (cards = changed[where] ?? cards));
}

/** @param {Review} told @param {import("./sources.js").Source} source @param {number | null} [me] */
export function gameFrom(told, { company = companyOf(told.players), me: mine, stoodIn = [] }, me = mine) {
  const inMyNames = renaming(told.players, company);
  const review = inMyNames(told);
  const { steps, players, wild } = review;
  const places = new Set(
    steps.flatMap((step) => Object.keys(step.changed)).filter((where) => Number.isNaN(Number(where))),
  );
  return {
    ...review,
    company,
    inMyNames,
    stoodIn,
    /** The seat that I had, if it is known. */
    mine,
    /** Whose game is being reviewed. */
    me: me && players[me] ? me : 0,
    wild: wild === null ? null : RANKS[wild - 1],
    hands: players.map((_, seat) => through(steps, seat)),
    elsewhere: new Map([...places].map((place) => [place, through(steps, place)])),
    /** For each seat, by step, the bluffs that it could have proved. They arrive after the story. */
    letGo: /** @type {Map<number, Message>[] | null} */ (null),
  };
}

/** @param {Game} game @param {Proofs} proofs one seat's */
export function bluffsLetGo({ moves }, { of_moves }) {
  const missed = Object.entries(of_moves).filter(([, { verdict, called }]) => verdict === "impossible" && !called);
  return new Map(missed.map(([move, { reason }]) => [moves[Number(move)], reason]));
}
