/** Whether a match was played as the ladder asks. */

/**
 * @typedef {object} Match See api/keepsake.py.
 * @property {number} match
 * @property {number[]} champions
 * @property {Record<string, string | number>} changes
 * @property {boolean} last_round
 * @property {boolean} match_helped
 * @property {boolean} match_steady
 */

/** Why it cannot earn a rung, if it cannot. @param {import("../indexed-db.js").Game} game @param {Match} match @param {{preset: string, rules: Match["changes"]}} wanted */
export function whatBars(game, { changes, last_round, match_helped, match_steady }, wanted) {
  if (match_helped) return "helped";
  if (game.stand_in) return "stand_in";
  const usual =
    game.preset === wanted.preset && Object.entries(changes).every(([key, value]) => wanted.rules[key] === value);
  return usual && match_steady && !last_round ? undefined : "rules";
}
