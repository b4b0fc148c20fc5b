/** Holding a button to look at a hand, by finger, mouse or key. Anything else that happens meanwhile only covers it. */
import { byId } from "../common/dom.js";
import { plainKey, shortcut } from "../common/keyboard.js";
import { say } from "../common/words.js";
import { dispatch } from "./store.js";

const buttons = byId("peekers");
/** The pointer's id, or the key's code. It outlasts the look, until it lifts. @type {number | string | null} */
let held = null;
/** The last press was part of a hold, so the click that comes of it means nothing. */
let spent = false;

/** @param {EventTarget | null | undefined} target */
const awake = (target) => (target instanceof Element ? target.closest('#peekers [aria-disabled="false"]') : null);
const cover = (released = false) => dispatch({ type: "lookAway", released });

/** @param {number | string} by @param {Element} button */
function begin(by, button) {
  held = by;
  // On a screen so short that it scrolls, the hand begins where the reader can see it.
  byId("peek").style.setProperty("--scrolled", `${scrollY}px`);
  dispatch({ type: "look", seat: Number(button.getAttribute("data-key")) });
}

/** @param {boolean} released and not cut short */
function end(released) {
  if (held === null) return;
  held = null;
  cover(released);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Before anything on the page hears of it. @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => unknown} listener */
const first = (type, listener) => addEventListener(type, listener, true);

first("pointerdown", (event) => {
  const [button, before] = [awake(event.target), held];
  // No other finger is down, so a release went unheard, or the hold is a key's.
  if (event.isPrimary) end(false);
  else if (held !== null) cover();
  spent = before !== null || button !== null;
  if (before === null && button && event.button === 0) begin(event.pointerId, button);
});
first("pointerup", ({ pointerId }) => pointerId === held && end(true));
first("pointercancel", ({ pointerId }) => pointerId === held && end(false));
// With a second button of the mouse down, releasing the first is told only as a move.
first("pointermove", ({ pointerId, buttons: down }) => pointerId === held && !(down & 1) && end(false));
first("click", (event) => {
  if (spent && event.detail > 0) swallow(event);
  // As a screen reader clicks, with no press to hold.
  else if (awake(event.target)) dispatch({ type: "why", text: say("peek_keep_holding") });
  spent &&= held !== null;
});

first("keydown", (event) => {
  if (held !== null) {
    if (!event.repeat) cover();
    return swallow(event);
  }
  const digit = event.shiftKey && shortcut(event, "doubts") && /^\d$/.exec(plainKey(event));
  const pressed = [" ", "Enter"].includes(event.key) && !event.repeat ? event.target : null;
  const button = awake(digit ? buttons.children[(Number(digit[0]) + 9) % 10] : pressed);
  if (digit || button) swallow(event);
  if (button) begin(event.code, button);
});
first("keyup", (event) => {
  if (typeof held !== "string") return;
  swallow(event);
  // A Mac tells of no other key's release while Command is down.
  if (event.code === held || event.key === "Meta") end(true);
  else if (event.key === "Shift") cover();
});

for (const type of ["blur", "pagehide", "popstate"]) addEventListener(type, () => end(false));
for (const type of ["visibilitychange", "freeze"]) document.addEventListener(type, () => end(false));
for (const type of /** @type {const} */ (["contextmenu", "selectstart", "dragstart"]))
  first(type, (event) => (held !== null || awake(event.target)) && event.preventDefault());
// Or a long touch brings up a phone's magnifier, and buzzes.
buttons.addEventListener("touchstart", (event) => awake(event.target) && event.preventDefault(), { passive: false });
