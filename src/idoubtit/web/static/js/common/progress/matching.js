/** Who sits down at "Play now": a table at which my rating expects a fair share of wins. */
import { cast, company, ratings } from "../rivals.js";
import { FIRST_RATING, ratingsAfter, weightOf } from "./rating.js";

/** A new rating is a guess, so for so many games the table stays nearer to the usual one. */
const FINDING_MY_LEVEL = 5;
const TABLES_TRIED = 24;
/** In rating points: how far luck may move a rival up the queue, and what counts against a table. */
const [LUCK, SAME_AGAIN, NAMELESS] = [160, 60, 20];
/** The rivals at the top are far apart, so their levels fill the seats beside them. */
const LIKE = /** @type {Record<string, string>} */ ({ vesper: "sharp", athena: "expert" });
/** The expert's network is a large download on the device, so it waits for somebody who needs it. */
const EXPERT_FROM = 1220;

/** The rating that has a fair share against these. @param {string[]} bots */
const strengthOf = (bots) => 400 * Math.log10(bots.reduce((sum, bot) => sum + weightOf(ratings[bot]), 0) / bots.length);

/** Numbers from 0 to 1 that follow from the seed. @param {number} seed */
function dice(seed) {
  let state = 1 + (seed % 2147483646);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * Rivals' ids in seat order, and beside Vesper or Athena perhaps "sharp" or "expert". The same games give the same table.
 * @param {import("../indexed-db.js").Game[]} games all of mine, oldest first
 * @param {number} count @param {boolean} kids @param {(string | undefined)[]} animals those that people have
 */
export function rivalsNear(games, count, kids, animals) {
  const [rated, usual] = [ratingsAfter(games), company(kids, animals).slice(0, count)];
  const last = rated.at(-1);
  if (!last) return usual;
  const guess = Math.max(1 - rated.length / FINDING_MY_LEVEL, 0) * (strengthOf(usual) - FIRST_RATING);
  // Children meet nobody stronger for losing, and no card sharp for winning.
  const aim = last.rating + (kids ? Math.min(guess, 0) : guess);
  const within = (/** @type {string} */ id) =>
    !Object.hasOwn(LIKE, id) || (!kids && (LIKE[id] !== "expert" || last.rating >= EXPERT_FROM));
  const named = company(kids, animals).filter((id) => within(id) && !animals.includes(cast[id].avatar));
  const levels = Object.keys(LIKE).flatMap((id) => (within(id) ? Array(count).fill(LIKE[id]) : []));
  if (named.length + levels.length < count) return usual;

  const roll = dice(games.length * 7919 + (last.game.at ?? 0));
  /** @template T @param {T[]} items @param {(item: T) => number} cost */
  const leastFirst = (items, cost) =>
    items
      .map((item) => ({ item, cost: cost(item) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ item }) => item);
  const before = last.game.players.map(({ bot }) => bot);
  const tables = Array.from({ length: TABLES_TRIED }, () =>
    leastFirst([...named, ...levels], (bot) => Math.abs(ratings[bot] - aim) * roll() + LUCK * roll())
      .slice(0, count)
      // A level sits only beside the rival who plays like it.
      .map((bot, seat, bots) => {
        const like = named.find((id) => LIKE[id] === bot);
        return like && !bots.includes(like) && bots.indexOf(bot) === seat ? like : bot;
      }),
  );
  const [best] = leastFirst(
    tables,
    (bots) =>
      Math.abs(strengthOf(bots) - aim) +
      SAME_AGAIN * Number(bots.every((bot) => before.includes(bot))) +
      NAMELESS * bots.filter((bot) => !Object.hasOwn(cast, bot)).length,
  );
  return leastFirst(best, roll);
}
