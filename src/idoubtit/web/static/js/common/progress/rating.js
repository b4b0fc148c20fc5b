/** A rating like Elo's, for a race to first place against bots of measured strength. */
import { ratings } from "../rivals.js";

/** @import { Game } from "../indexed-db.js" */

export const FIRST_RATING = 800;
/** It moves faster for the first few games, to find its level. */
const [SETTLING_GAMES, SETTLING_STEP, STEP] = [10, 80, 40];

export const weightOf = (/** @type {number} */ rating) => 10 ** (rating / 400);

/** @param {Game} game */
const opponentsOf = ({ players, me }) => players.filter((_, seat) => seat !== me).map(({ bot }) => bot ?? "");

/** Alone against bots, with no help, on a fair deal and for no other goal. @param {Game} game */
const isRated = (game) =>
  game.me !== null &&
  !game.helped &&
  !game.stand_in &&
  !game.challenge &&
  opponentsOf(game).every((bot) => Object.hasOwn(ratings, bot));

/** @param {Game[]} games oldest first @returns {{game: Game, rating: number, change: number}[]} one for each rated game */
export function ratingsAfter(games) {
  let rating = FIRST_RATING;
  return games.filter(isRated).map((game, number) => {
    const expected =
      weightOf(rating) / opponentsOf(game).reduce((sum, bot) => sum + weightOf(ratings[bot]), weightOf(rating));
    const score = game.places[game.me ?? 0] === 1 ? 1 / game.places.filter((place) => place === 1).length : 0;
    const before = Math.round(rating);
    rating += (number < SETTLING_GAMES ? SETTLING_STEP : STEP) * (score - expected);
    return { game, rating: Math.round(rating), change: Math.round(rating) - before };
  });
}
