/** Saying no where the reader is looking, with the remedy one tap away. */
import { serverIsBack } from "./api.js";
import { el, fill } from "./dom.js";

/** @typedef {{label: string, apply: () => unknown}} Remedy */

/** Not read back from the page, which a browser may have translated. @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Empty text clears it. @param {Element} place a `role="alert"` @param {string} text @param {Remedy[]} [remedies] */
export function showProblem(place, text, remedies = []) {
  const buttons = remedies.map(({ label, apply }) =>
    Object.assign(el("button", { type: "button" }, label), { onclick: apply }),
  );
  shown.set(place, text);
  fill(place, text || null, buttons.length > 0 && el("span", { class: "remedies" }, ...buttons));
  if (text && !inSight(place)) place.scrollIntoView({ block: "nearest" });
}

/** That the server cannot be reached is said only for as long as it is so. @param {Element} place @param {import("./api.js").Failure} failure @returns {Promise<boolean>} true once it has been taken back */
export async function showFailure(place, failure) {
  showProblem(place, failure.message);
  if (failure.answer.code !== "offline") return false;
  await serverIsBack();
  if (shown.get(place) !== failure.message) return false;
  showProblem(place, "");
  return true;
}

/** On the screen, with nothing over it. @param {Element} element */
function inSight(element) {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
}
