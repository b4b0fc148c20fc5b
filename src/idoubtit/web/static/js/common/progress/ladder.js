/** The ladder: a short match against each rival in turn, and then a table of experts. */
import { cast, weakestFirst as rivals } from "../rivals.js";
import { say } from "../words.js";
import { whatBars } from "./judging.js";

/** @typedef {{id: string, avatar: string, bots: string[]}} Step */

export const SETTINGS = { preset: "classic", rules: { "last-call": "free" }, match: 2 };

const best = rivals[rivals.length - 1];
/** With two at a table each knows the other's cards, so a neighbour on the ladder makes a third. @type {Step[]} */
export const STEPS = [
  ...rivals.map((id, at) => ({ id, avatar: cast[id].avatar, bots: [id, rivals[at ? at - 1 : 1]] })),
  { id: "experts", avatar: cast[best].avatar, bots: [best, "expert", "expert"] },
];

/** @param {Step} step */
export const titleOf = ({ id }) => cast[id]?.name ?? say("ladder_experts");

/** @param {{id: string}[]} beaten */
export const nextStep = (beaten) => STEPS.find((step) => !beaten.some(({ id }) => id === step.id));

/**
 * What a game did on the ladder. It is told from the game itself, so that it counts on whichever device it is finished.
 * @param {import("../indexed-db.js").Game} game @param {import("./judging.js").Match} match
 */
export function ladderResult(game, match) {
  const bots = game.players.filter((_, seat) => seat !== game.me).map(({ bot }) => bot);
  const step =
    game.me !== null && match.match === SETTINGS.match
      ? STEPS.find((each) => String(each.bots) === String(bots))
      : undefined;
  const bar = step && whatBars(game, match, SETTINGS);
  return { bar, step: !bar && match.champions.includes(game.me ?? -1) ? step : undefined };
}
