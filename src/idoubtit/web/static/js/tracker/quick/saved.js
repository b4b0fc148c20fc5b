/** The quick count as this browser keeps it, beside the full tracker's game. */
import { recall, remember } from "../../common/local-storage.js";
import { screenOf } from "./screen.js";
import { newGame } from "./taps.js";

/** @typedef {import("./taps.js").Game} Game */

export const QUICK = "quick-count";

/** One that cannot be shown gives way to a new one. @returns {Game} */
export function load() {
  const game = recall(QUICK, newGame());
  try {
    return game.version === 1 && screenOf(game) ? game : newGame();
  } catch {
    return newGame();
  }
}

/** False if the browser refuses. @param {Game} game */
export const save = (game) => remember(QUICK, game);
