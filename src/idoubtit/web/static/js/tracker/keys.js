/** Draws the keypad and the buttons around it. They keep their size and place whatever they ask. */
import { RANKS } from "../common/ranks.js";
import { byId, el, fill } from "../common/dom.js";
import { isBare, meantBy, plainKey } from "../common/keyboard.js";
import { show } from "./wording.js";

/**
 * @typedef {import("./controls.js").Key} Key
 * @typedef {Omit<Key, "press"> & {pressed?: boolean}} Face How a key looks.
 */

/** @type {Map<Element, {keys: Face[], tap: (at: number) => void}>} */
const current = new Map();

/**
 * Keys that stay are updated in place: rebuilding one under a finger would swallow the tap.
 * @template {Face & {press: unknown}} K
 * @param {HTMLElement} box
 * @param {K[]} keys
 * @param {(key: K) => void} tap
 * @param {HTMLElement} [home] Where the focus goes when no key is left to take it.
 */
export function drawKeys(box, keys, tap, home = byId("pad")) {
  const before = current.get(box)?.keys ?? [];
  current.set(box, { keys, tap: (at) => tap(keys[at]) });
  if (String(before.map((key) => key.id)) !== String(keys.map((key) => key.id))) {
    const focused = box.contains(document.activeElement);
    const position = [...box.children].indexOf(/** @type {Element} */ (document.activeElement));
    fill(box, ...keys.map((key, at) => button(box, key.id, at)));
    const next = /** @type {HTMLElement | undefined} */ (box.children[before.length === keys.length ? position : 0]);
    if (focused) (next ?? home).focus();
  }
  for (const [at, key] of keys.entries()) {
    const element = /** @type {HTMLElement} */ (box.children[at]);
    element.className = key.look ?? "";
    element.setAttribute("aria-disabled", String(typeof key.press !== "function"));
    element.ariaPressed = key.pressed === undefined ? null : String(key.pressed);
    element.dataset.claims = key.claims ?? "";
    // Not its text: stripes that come with the server's answer must not hold up a tap.
    element.dataset.meaning = `${key.id} ${key.repeats ?? key.claims ?? key.text}`;
    element.toggleAttribute("data-repeats", key.repeats !== undefined);
    for (const [part, text] of [key.text, key.small, key.spoken].entries()) show(element.children[part], text ?? "");
  }
}

/** @param {HTMLElement} box @param {string} id @param {number} at */
function button(box, id, at) {
  const element = el(
    "button",
    { type: "button", "data-key": id },
    el("b"),
    el("small"),
    el("span", { class: "sr-only" }),
  );
  // tap.js turns a click on a dead key into "asleep".
  for (const event of ["click", "asleep"])
    element.addEventListener(event, () => element.isConnected && current.get(box)?.tap(at));
  return element;
}

/** @param {import("./controls.js").Controls} controls @param {(key: Key) => void} tap */
export function drawControls({ offers, pad, actions }, tap) {
  drawKeys(byId("offers"), offers, tap);
  show(byId("ahead"), pad.title);
  byId("ahead").classList.toggle("warns", Boolean(pad.warns));
  byId("pad").className = `pad ${pad.shape}`;
  byId("pad").style.setProperty("--columns", String(pad.columns));
  drawKeys(byId("pad"), pad.keys, tap);
  drawKeys(byId("actions"), actions, tap);
}

// Typed keys act only while the keypad has the focus, so they never take a screen reader's keys.
byId("controls").addEventListener("keydown", (event) => {
  const [key, meant] = [plainKey(event), meantBy(event)];
  if (!isBare(event) || !/^\w+$/.test(meant || key)) return;
  const single = byId("pad").classList.contains("counts") && `claim-0-${/\d/.test(key) ? key : ""}`;
  const named = meant === "call" ? meant : !RANKS.includes(meant) && { U: "undo", R: "redo", BACKSPACE: "erase" }[key];
  const ids = [single, `card-${meant}`, `rank-${meant}`, `four-${meant}`, named].filter(Boolean);
  const button = byId("controls").querySelector(ids.map((id) => `[data-key="${id}"]`).join());
  if (button instanceof HTMLElement) button.click();
});
