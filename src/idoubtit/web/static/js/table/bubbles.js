/** Words beside a seat. Mine have a place by my hand. The others' keep to the felt, and go where they hide least. */
import { byId, el } from "../dom.js";
import { isMe } from "./scene.js";

const MARGIN = 4;
/** How much it matters to hide each of these. */
const WORTH = { "button, #claim, #what": 10_000, "#who, #timer": 100, ".bubble": 60, ".seat .animal": 12, ".count, .open-hand": 4, "#aside, .name, .heap": 2 };
/** A bubble may be one long line, or wrapped to these shares of the felt. */
const WIDTHS = [0.9, 0.45, 0.3, 0.2];

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left), 0) * Math.max(Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top), 0);

/** Each place that touches the speaker, and the side of the bubble that its tail is on. @param {Box} speaker @param {number} width @param {number} height */
function places(speaker, width, height) {
  const [x, y] = [speaker.left + speaker.width / 2, speaker.top + speaker.height / 2];
  const along = [0.5, 0.15, 0.85];
  return [
    ...along.map((share) => ({ left: x - width * share, top: speaker.top + speaker.height + MARGIN, tail: "top" })),
    ...along.map((share) => ({ left: x - width * share, top: speaker.top - height - MARGIN, tail: "bottom" })),
    { left: speaker.left + speaker.width, top: y - height / 2, tail: "left" },
    { left: speaker.left - width, top: y - height / 2, tail: "right" },
    // Where there is no room beside the speaker: over its own name or, at the worst, over the seats above it.
    ...along.flatMap((share) => [height, 18].map((lift) => ({ left: x - width * share, top: speaker.top + speaker.height - lift, tail: "top" }))),
    ...along.map((share) => ({ left: x - width * share, top: -Infinity, tail: "bottom" })),
  ];
}

/** @param {number} seat @param {string} text */
export function bubble(seat, text) {
  const element = el("span", { class: "bubble", "data-seat": seat }, text);
  const speaker = document.getElementById(`seat-${seat}`)?.getBoundingClientRect();
  document.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
  if (isMe(seat)) byId("my-words").append(element);
  else if (speaker?.width) settle(element, speaker);
  setTimeout(() => element.remove(), 2000 + text.length * 50);
}

/** @param {HTMLElement} element @param {Box} speaker */
function settle(element, speaker) {
  const felt = byId("bubbles").getBoundingClientRect();
  const others = Object.entries(WORTH).flatMap(([selector, worth]) => [...byId("felt").querySelectorAll(selector)].map((each) => ({ box: each.getBoundingClientRect(), worth })));
  byId("bubbles").append(element);
  const within = (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ most) => Math.max(Math.min(value, most - MARGIN), least + MARGIN);
  const [best] = WIDTHS.flatMap((share) => {
    element.style.setProperty("max-width", `${share * felt.width}px`);
    const { offsetWidth: width, offsetHeight: height } = element;
    return places(speaker, width, height).map(({ left, top, tail }) => {
      const box = { left: within(left, felt.left, felt.right - width), top: within(top, felt.top, felt.bottom - height), width, height };
      // A little for its size, so that of two that hide nothing the neater wins.
      return { ...box, tail, share, cost: others.reduce((sum, other) => sum + other.worth * overlap(box, other.box), (width * height) / 10) };
    });
  }).sort((a, b) => a.cost - b.cost);
  const point = within(speaker.left + speaker.width / 2 - best.left, 10, best.width - 10);
  for (const [name, pixels] of Object.entries({ left: best.left - felt.left, top: best.top - felt.top, "max-width": best.share * felt.width, "--point": point })) {
    element.style.setProperty(name, `${pixels}px`);
  }
  element.dataset.tail = best.tail;
}

export const clearBubbles = () => document.querySelectorAll(".bubble").forEach((each) => each.remove());
