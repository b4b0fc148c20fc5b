/**
 * Words beside a seat, which never cover anything that a player reads. Mine have a place by my hand.
 * Another's go beside them or, failing that, to the foot of the felt or, failing that, over the title.
 */
import { byId, el } from "../../common/dom.js";
import { animalAt } from "../painters/parts.js";
import { isMe } from "../state/state.js";

/** @import { State } from "../state/state.js" */

const MARGIN = 3;
/** So thin an overlap hides only the space round a letter. */
const GRAZE = 1.5;
const NEVER_COVERED =
  "button, #claim, #timer, #at-stake, #who, #what, #aside, .seat :is(.animal, .name, .tag, .open-hand), .count, .heap .card:not(.back), .bubble";
const RATHER_NOT_COVERED = ".heap, .held, #claims li";
/** A bubble may be one long line, or wrapped to these shares of the felt. */
const WIDTHS = [0.97, 0.6, 0.45, 0.3, 0.2];
const ALONG = [0.5, 0.15, 0.85];

/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/** @typedef {{left: number, top: number, tail?: string}} Place */

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.min(across, down) > GRAZE ? across * down : 0;
}

/** @param {string} selector @param {Element} except @returns {Box[]} */
const boxesOf = (selector, except) =>
  [...byId("felt").querySelectorAll(selector)].flatMap((each) => (each === except ? [] : [...each.getClientRects()]));

/** Each place that touches the speaker, and the side of the bubble that its tail is on. @param {Box} speaker @param {number} width @param {number} height @returns {Place[]} */
function beside(speaker, width, height) {
  const [x, y] = [speaker.left + speaker.width / 2, speaker.top + speaker.height / 2];
  return [
    ...ALONG.map((share) => ({ left: x - width * share, top: speaker.top + speaker.height + MARGIN, tail: "top" })),
    ...ALONG.map((share) => ({ left: x - width * share, top: speaker.top - height - MARGIN, tail: "bottom" })),
    { left: speaker.left + speaker.width, top: y - height / 2, tail: "left" },
    { left: speaker.left - width, top: y - height / 2, tail: "right" },
  ];
}

/** @param {Box} speaker @param {number} width @returns {Place[]} */
const atTheFoot = (speaker, width) =>
  ALONG.map((share) => ({ left: speaker.left + speaker.width / 2 - width * share, top: Infinity }));

/**
 * Moves it to the one of these places that hides least, unless each would cover something that is read.
 * @param {HTMLElement} element @param {Box} speaker @param {typeof beside} places
 */
function settle(element, speaker, places) {
  const felt = byId("bubbles").getBoundingClientRect();
  const [never, ratherNot] = [NEVER_COVERED, RATHER_NOT_COVERED].map((selector) => boxesOf(selector, element));
  const within = (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ most) =>
    Math.max(Math.min(value, most - MARGIN), least + MARGIN);
  element.toggleAttribute("data-tail", places === beside);
  const [best] = WIDTHS.flatMap((share) => {
    element.style.setProperty("max-width", `${share * felt.width}px`);
    const { offsetWidth: width, offsetHeight: height } = element;
    return places(speaker, width, height).flatMap(({ left, top, tail }) => {
      const box = {
        left: within(left, felt.left, felt.right - width),
        top: within(top, felt.top, felt.bottom - height),
        width,
        height,
      };
      if (height > felt.height - 2 * MARGIN || never.some((other) => overlap(box, other))) return [];
      // A little for its height, so that of two that hide nothing the neater wins.
      return { ...box, tail, share, cost: ratherNot.reduce((sum, other) => sum + overlap(box, other), height) };
    });
  }).sort((a, b) => a.cost - b.cost);
  if (!best) return false;
  const point = within(speaker.left + speaker.width / 2 - best.left, 10, best.width - 10);
  for (const [name, pixels] of Object.entries({
    left: best.left - felt.left,
    top: best.top - felt.top,
    "max-width": best.share * felt.width,
    "--point": point,
  })) {
    element.style.setProperty(name, `${pixels}px`);
  }
  if (best.tail) element.dataset.tail = best.tail;
  return true;
}

/** @param {HTMLElement} element on the felt */
function place(element) {
  const speaker = document.getElementById(`seat-${element.dataset.seat}`)?.getBoundingClientRect();
  if (!speaker?.width) return element.remove();
  if (settle(element, speaker, beside) || settle(element, speaker, atTheFoot)) return;
  element.removeAttribute("style");
  byId("heading").querySelector(".bubble")?.remove();
  byId("heading").append(element);
}

/** @param {State} state @param {number} seat @param {string} text */
export function bubble(state, seat, text) {
  const element = el(
    "span",
    { class: "bubble", "data-seat": seat, "aria-hidden": "true" },
    animalAt(state, seat),
    text,
  );
  document.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
  byId(isMe(state, seat) ? "my-words" : "bubbles").append(element);
  if (!isMe(state, seat)) place(element);
  setTimeout(() => element.remove(), 2000 + text.length * 50);
}

/** The game goes on under a bubble, which then makes way. */
export function moveBubblesAside() {
  for (const element of [...byId("bubbles").children]) {
    const box = element.getBoundingClientRect();
    if (boxesOf(NEVER_COVERED, element).some((other) => overlap(box, other)))
      place(/** @type {HTMLElement} */ (element));
  }
}

export const clearBubbles = () => document.querySelectorAll(".bubble").forEach((each) => each.remove());
