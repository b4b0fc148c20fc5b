/** Hand sizes through the game: a lane for each player, so that ten need no colours to tell them apart. */
import { byId, el, fill, svg } from "../common/dom.js";
import { say } from "../common/words.js";

/** @import { Game, Step } from "./game.js" */

const HEIGHT = 64;
const MARGIN = 7;
const MARKS = {
  away: "M0-5 5 0 0 5-5 0z",
  caught: "M-4-4 4 4M4-4-4 4",
  right: "M0-5 5 4H-5z",
  wrong: "M-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
};
/** @typedef {keyof typeof MARKS} Mark */

/** @param {Mark} kind @param {number} x @param {number} y @param {number} [scale] */
const mark = (kind, x, y, scale = 1) =>
  svg("path", { class: `mark ${kind}`, d: MARKS[kind], transform: `translate(${x} ${y}) scale(${scale})` });

/** @param {Step} step @param {number} seat @returns {Mark | null} */
function markOf(step, seat) {
  if (step.kind === "claim" && step.seat === seat && step.bluff) return step.caught ? "caught" : "away";
  if (step.caller === seat) return step.bluff ? "right" : "wrong";
  return null;
}

/** @param {string[][]} hands */
const largest = (hands) => hands.reduce((most, hand) => Math.max(most, hand.length), 1);

/** @param {Game} game @param {number} seat @param {number} width @param {number} top */
function lane(game, seat, width, top) {
  const hands = game.hands[seat];
  const floor = HEIGHT - MARGIN;
  const x = (/** @type {number} */ at) => MARGIN + ((width - 2 * MARGIN) * at) / Math.max(1, hands.length - 1);
  const y = (/** @type {number} */ at) => floor - ((floor - MARGIN) * hands[at].length) / top;
  const scale = Math.max(0.5, Math.min(1, width / (2 * hands.length) + 0.3));
  let line = `M${MARGIN} ${y(0)}`;
  /** In a long game, marks of a kind that would hide each other are drawn once. @type {Map<string, Element>} */
  const marks = new Map();
  game.steps.forEach((step, at) => {
    if (seat in step.changed) line += `H${x(at).toFixed(1)}V${y(at).toFixed(1)}`;
    const kind = markOf(step, seat);
    const spot = `${kind} ${Math.round(x(at) / 2)}`;
    if (kind && !marks.has(spot)) marks.set(spot, mark(kind, x(at), y(at), scale));
  });
  line += `H${width - MARGIN}`;
  const facts = {
    name: game.players[seat],
    first: hands[0].length,
    most: largest(hands),
    last: hands.at(-1)?.length ?? 0,
  };
  return el(
    "div",
    { class: "lane", role: "img", "aria-label": say("review_lane", facts) },
    el(
      "div",
      { class: "who" },
      el("bdi", {}, facts.name),
      el("span", { class: "size" }),
      el("span", {}, say("review_peak", facts)),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${HEIGHT}`, height: HEIGHT, preserveAspectRatio: "none" },
      svg("path", { class: "area", d: `${line}V${floor}H${MARGIN}z` }),
      svg("path", { class: "floor", d: `M${MARGIN} ${floor}H${width - MARGIN}` }),
      svg("path", { class: "line", d: line }),
      ...marks.values(),
    ),
  );
}

/** @param {Game} game */
export function drawChart(game) {
  const chart = byId("chart");
  const top = Math.max(...game.hands.map(largest));
  fill(chart, ...game.players.map((_, seat) => lane(game, seat, chart.clientWidth, top)));
  const keys = /** @type {Mark[]} */ (Object.keys(MARKS)).map((kind) =>
    el(
      "li",
      {},
      svg("svg", { width: 14, height: 14, "aria-hidden": "true" }, mark(kind, 7, 7)),
      say(`review_mark_${kind}`),
    ),
  );
  fill(byId("legend"), ...keys);
}

/** @param {Game} game @param {number} at */
export function moveCursor(game, at) {
  const chart = byId("chart");
  chart.style.setProperty("--at", String(at / Math.max(1, game.steps.length - 1)));
  chart
    .querySelectorAll(".size")
    .forEach((size, seat) => fill(size, say("cards", { count: game.hands[seat][at].length })));
}

/** @param {Game} game @param {PointerEvent | MouseEvent} event */
export function stepUnder(game, event) {
  const { left, width } = byId("chart").getBoundingClientRect();
  return Math.round(((event.clientX - left - MARGIN) / (width - 2 * MARGIN)) * (game.steps.length - 1));
}
