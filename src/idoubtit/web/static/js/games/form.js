/** How I play: a figure for each habit, with its course over time, and results by rule set. */
import { ask } from "../common/api.js";
import { byId, el, fill, svg } from "../common/dom.js";
import { percent, plain, shortDay } from "../common/figures.js";
import { knows, say } from "../common/words.js";
import { FIRST_RATING, ratingsAfter } from "../common/progress/rating.js";

/** @import { Game } from "../common/indexed-db.js" */
/** @typedef {(game: Game) => [number, number]} Share so many, out of so many */
/** @typedef {{at: number, value: number}} Point */

const [MOST_POINTS, LEAST_GAMES] = [12, 3];
const PATIENCE_MS = 30_000;
const [WIDTH, HEIGHT, EDGE] = [160, 44, 4];

/** @type {Record<string, Share>} */
const SHARES = {
  // A rung may end before anybody is out.
  won: ({ places, me, challenge }) => [Number(challenge?.met ?? places[me ?? 0] === 1), 1],
  bluffs: ({ tally }) => (tally ? [tally.bluffs, tally.bluffs + tally.truths] : [0, 0]),
  through: ({ tally }) => (tally ? [tally.got_away, tally.bluffs] : [0, 0]),
  calls: ({ tally }) => (tally ? [tally.calls_right, tally.calls_right + tally.calls_wrong] : [0, 0]),
  proofs: ({ provable }) => (provable ? [provable.caught, provable.seen] : [0, 0]),
};

/** @param {Game[]} games @param {Share} share */
const pooled = (games, share) =>
  games.map(share).reduce(([count, of], [more, among]) => [count + more, of + among], [0, 0]);

/** Runs of equal length, as near as can be. @template T @param {T[]} items @param {number} least */
function runsOf(items, least) {
  const count = Math.min(MOST_POINTS, Math.floor(items.length / least));
  return Array.from({ length: count }, (_, at) =>
    items.slice(Math.floor((at * items.length) / count), Math.floor(((at + 1) * items.length) / count)),
  );
}

/** @param {Point[]} points @param {(value: number) => string} format @param {number} span the least range that the height stands for, so that noise stays flat */
function course(points, format, span) {
  if (points.length < 2) return el("p", { class: "muted small" }, say("form_too_few"));
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (/** @type {number} */ at) => EDGE + ((WIDTH - 2 * EDGE) * at) / (points.length - 1);
  const y = (/** @type {number} */ value) =>
    HEIGHT / 2 - ((HEIGHT - 2 * EDGE) * (value - (low + high) / 2)) / Math.max(high - low, span);
  const ends = [points[0], points[points.length - 1]];
  const line = svg("polyline", { points: values.map((value, at) => `${x(at)},${y(value)}`).join(" ") });
  const dots = points.map(({ at, value }, number) =>
    svg(
      "circle",
      { cx: x(number), cy: y(value), r: 2.5 },
      svg("title", {}, say("labelled", { label: shortDay(at), text: format(value) })),
    ),
  );
  return el(
    "div",
    { class: "course" },
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, line, ...dots),
    ...ends.map(({ at, value }) => el("span", {}, el("b", {}, format(value)), " ", shortDay(at))),
  );
}

/** @param {string} key @param {string} figure @param {string} detail @param {Element} over */
const tile = (key, figure, detail, over) =>
  el(
    "li",
    { class: "panel tile", id: `form-${key}` },
    el("h3", {}, say(`form_${key}`)),
    el("b", {}, figure),
    el("p", { class: "muted small" }, detail),
    el("p", { class: "good small" }),
    over,
  );

/** @param {Game[]} games */
function ratingTile(games) {
  const rated = ratingsAfter(games);
  const points = runsOf(rated, 1)
    .map((run) => run[run.length - 1])
    .map(({ game, rating }) => ({ at: game.at, value: rating }));
  return tile(
    "rating",
    plain(rated.at(-1)?.rating ?? FIRST_RATING),
    say("form_rating.detail", { count: rated.length }),
    course(points, plain, 100),
  );
}

/** @param {Game[]} games @param {string} key */
function shareTile(games, key) {
  const [count, of] = pooled(games, SHARES[key]);
  const telling = games.filter((game) => SHARES[key](game)[1]);
  const points = runsOf(telling, LEAST_GAMES).map((run) => ({
    at: run[run.length - 1].at,
    value: pooled(run, SHARES[key]).reduce((some, all) => some / all),
  }));
  return tile(
    key,
    of ? percent(count / of) : "–",
    say(`form_${key}.detail`, { count, of }),
    course(points, percent, 0.3),
  );
}

/** By preset and players. @type {Promise<Record<string, Record<string, number>>> | null} */
let goodPlayer = null;

/** Each game weighs as much as it does in my own figure. @param {Game[]} games */
async function addGoodPlayer(games) {
  const measured = await (goodPlayer ??= ask("/page/good-player", undefined, PATIENCE_MS)).catch(
    () => (goodPlayer = null),
  );
  if (!measured) return;
  for (const [key, share] of Object.entries(SHARES)) {
    const [count, of] = pooled(games, (game) => {
      const good = measured[`${game.preset} ${game.players.length}`]?.[key];
      return good === undefined ? [0, 0] : [good * share(game)[1], share(game)[1]];
    });
    const place = byId(`form-${key}`).querySelector(".good");
    if (place && of) fill(place, say("good_tile", { share: percent(count / of) }));
  }
  byId("good-basis").hidden = false;
}

/** @param {string} preset */
export const presetName = (preset) => (knows(`preset_${preset}`) ? say(`preset_${preset}`) : preset);

/** @param {Game[]} games oldest first */
export function drawForm(games) {
  const mine = games.filter(({ me, stand_in }) => me !== null && !stand_in);
  byId("form").hidden = !mine.length;
  fill(byId("tiles"), ratingTile(mine), ...Object.keys(SHARES).map((key) => shareTile(mine, key)));
  if (mine.length) addGoodPlayer(mine);
  const rows = [...new Set(mine.map(({ preset }) => preset))].map((preset) => ({
    preset,
    played: mine.filter((game) => game.preset === preset),
  }));
  fill(
    byId("by-rules"),
    ...rows
      .sort((a, b) => b.played.length - a.played.length)
      .map(({ preset, played }) => {
        const shares = ["won", "through", "calls"]
          .map((key) => pooled(played, SHARES[key]))
          .map(([count, of]) => (of ? percent(count / of) : "–"));
        return el(
          "tr",
          {},
          el("th", { scope: "row" }, presetName(preset)),
          ...[plain(played.length), ...shares].map((text) => el("td", {}, text)),
        );
      }),
  );
}
