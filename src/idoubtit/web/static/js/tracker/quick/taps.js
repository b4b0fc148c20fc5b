/** What each tap does to a quick count: its steps, which Undo takes back, and whatever is half entered. */
import { after, newCount, nextRanks } from "./pile.js";

/**
 * @typedef {import("./pile.js").Step} Step
 * @typedef {object} Pad
 * @property {"rules" | "claim" | "mine" | "laying" | "add" | "remove"} mode "mine" is my own claim, and "laying" its cards.
 * @property {number} [rank]
 * @property {number} [count]
 * @property {number[]} [cards]
 * @property {number} [from] The first number on the keys.
 * @property {boolean} [amends] My play takes the place of the last claim.
 * @typedef {{version: 1, base: import("./pile.js").Count, steps: Step[], pad: Pad, hidden: boolean}} Game
 */

/** Older steps still count, but cannot be undone. */
export const MOST_STEPS = 300;

/** @returns {Game} */
export const newGame = () => ({
  version: 1,
  base: newCount({ order: "up", decks: 1, "max-cards": 4, wild: "none", pack: 52 }),
  steps: [],
  pad: { mode: "rules" },
  hidden: false,
});

/** @param {Game} game */
export const countIn = ({ base, steps }) => steps.reduce(after, base);

/** @param {Game} game @param {Pad["mode"]} mode @returns {Game} */
export const open = (game, mode) => ({ ...game, pad: { mode }, hidden: game.hidden && mode !== "add" });

/** @param {Game} game @param {Step} step @param {Pad["mode"]} [mode] @returns {Game} */
export function enter(game, step, mode = "claim") {
  const [steps, full] = [[...game.steps, step], game.steps.length >= MOST_STEPS];
  return open({ ...game, base: full ? after(game.base, steps[0]) : game.base, steps: steps.slice(Number(full)) }, mode);
}

/** @param {Game} game */
const withoutLast = (game) => ({ ...game, steps: game.steps.slice(0, -1) });

/** The rank that a tap on a number would claim. @param {Game} game */
export function rankDue(game) {
  const [only, another] = nextRanks(countIn(game));
  return game.pad.rank ?? (another ? undefined : only);
}

/** Half a claim, or all of it. Either half may come first. @param {Game} game @param {Partial<Pad>} part @returns {Game} */
export function choose(game, part) {
  const half = { ...game, pad: { ...game.pad, ...part } };
  const [rank, { count, mode }] = [rankDue(half), half.pad];
  if (!rank || !count) return half;
  if (mode === "mine") return { ...game, pad: { mode: "laying", rank, count, cards: [] } };
  return enter(game, { type: "claim", rank, count });
}

/** @param {Game} game @param {{rank: number, count: number}} claim The last step. @returns {Game} */
export const ownUp = (game, { rank, count }) => ({
  ...game,
  pad: { mode: "laying", rank, count, cards: [], amends: true },
});

/** The cards of my play, so far. @param {Game} game @param {number[]} cards @returns {Game} */
export function lay(game, cards) {
  const { rank = 0, count = 0, amends } = game.pad;
  if (cards.length < count) return { ...game, pad: { ...game.pad, cards } };
  return enter(amends ? withoutLast(game) : game, { type: "play", rank, cards });
}

/** Trying several rules in a row is one step, so a slip on the way drops no card. @param {Game} game @param {import("./pile.js").Rules} rules */
export function setRules(game, rules) {
  if (!game.steps.length) return { ...game, base: after(game.base, { type: "rules", rules }) };
  return enter(game.steps.at(-1)?.type === "rules" ? withoutLast(game) : game, { type: "rules", rules }, "rules");
}

/** @param {Game} game */
export const deal = (game) => (game.steps.length ? enter(game, { type: "deal" }, "add") : open(game, "add"));

/** Whether Undo would take back only what is half entered. @param {Pad} pad */
export const isHalfway = ({ mode, count }) => mode === "mine" || Boolean(count);

/** @param {Game} game @returns {Game} */
export function undo(game) {
  const { mode, cards } = game.pad;
  if (cards?.length) return lay(game, cards.slice(0, -1));
  if (isHalfway(game.pad)) return open(game, "claim");
  const ofMyHand = ["add", "remove"].includes(game.steps.at(-1)?.type ?? "");
  return open(withoutLast(game), ofMyHand ? mode : "claim");
}
