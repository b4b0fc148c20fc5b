/**
 * Keeps every control on every page from firing by accident. A control rests, ignoring pointers, when it is
 * under a tap just made, and when it has appeared, moved or changed meaning by itself. A press counts only if
 * it began after the rest. Keys that people really tap twice carry `data-repeats`.
 */

/** Longer than a double tap, and than a finger already on its way down. */
const REST_MS = 350;
/** A change this soon after the reader's own input is one that they expect. */
const EXPECTED_MS = 100;
/** How far a control may shift unnoticed, and how far a second tap may land from the first. */
const [SHIFT, DRIFT] = [8, 24];
const CONTROLS = "button, a[href], summary, label, input, select, textarea, dialog";
/** Measuring what is folded away would have it laid out. */
const OUT_OF_SIGHT = "[hidden], dialog:not([open]), details:not([open]) > :not(summary)";
const TYPED_IN = "select, textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** @typedef {{meaning: string, x: number, y: number, scroll: number, readyAt: number}} Seen */

/** Only controls that are on show. @type {WeakMap<Element, Seen>} */
let seen = new WeakMap();
/** These outlast `seen`, or an old one would end the rest of a control that has come back. @type {WeakMap<Element, number>} */
const restTimers = new WeakMap();
let inputAt = -Infinity;
/** The latest: `beside` has the controls that were resting near it. */
const press = {
  x: 0,
  y: 0,
  downAt: -Infinity,
  upAt: -Infinity,
  beside: /** @type {Element[]} */ ([]),
  accepted: /** @type {Element | null} */ (null),
};
let lastTap = { x: 0, y: 0, at: -Infinity, control: /** @type {Element | null} */ (null) };

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;

/** @param {HTMLElement} control */
const meaningOf = (control) =>
  control.dataset.meaning ??
  (control.matches("dialog") ? "" : `${control.dataset.key} ${control.ariaLabel} ${control.textContent}`);

/** @param {Element} control */
const repeats = (control) =>
  control.matches(`[data-repeats], ${TYPED_IN}`) ||
  (control instanceof HTMLLabelElement && Boolean(control.control?.matches(TYPED_IN)));

/** @param {{x: number, y: number}} point @param {DOMRect} box */
const distance = ({ x, y }, { left, right, top, bottom }) => Math.max(left - x, x - right, top - y, y - bottom, 0);

/** A dialog's backdrop lies under every tap. @param {Element} control @param {DOMRect} box @param {number} margin */
const underTap = (control, box, margin) => control.matches("dialog") || distance(lastTap, box) <= margin;

const pressIsEcho = () =>
  press.downAt < lastTap.at + REST_MS && Math.hypot(press.x - lastTap.x, press.y - lastTap.y) <= DRIFT;

/** A touch on a resting control, or where one has just been, is handed by the browser to the nearest other. @param {Element} control */
const meantForAnother = (control) =>
  distance(press, control.getBoundingClientRect()) > 0 &&
  (press.beside.some((resting) => resting !== control) || (pressIsEcho() && control !== lastTap.control));

/** @param {Element} control @param {Seen} state @param {number} until */
function rest(control, state, until) {
  if (until <= state.readyAt) return;
  state.readyAt = until;
  control.toggleAttribute("data-resting", true);
  clearTimeout(restTimers.get(control));
  const timer = setTimeout(() => control.removeAttribute("data-resting"), Math.ceil(until - performance.now()));
  restTimers.set(control, timer);
}

/** How far all that is around it has been scrolled. @param {Element | null} element @returns {number} */
const scrollOf = (element) => (element ? element.scrollTop + element.scrollLeft + scrollOf(element.parentElement) : 0);

/** Looks at every control, and rests those that need it. */
function survey() {
  const now = performance.now();
  const [expected, echoUntil] = [now - inputAt < EXPECTED_MS, lastTap.at + REST_MS];
  const controls = /** @type {HTMLElement[]} */ (
    [...document.querySelectorAll(CONTROLS)].filter((each) => controlOf(each) === each)
  );
  // All are measured before any is marked, since each mark would have the page laid out again.
  const measured = controls.map((control) =>
    control.closest(OUT_OF_SIGHT)
      ? { control }
      : { control, box: control.getBoundingClientRect(), scroll: scrollOf(control.parentElement) },
  );
  for (const { control, box, scroll } of measured) {
    if (!box?.width) {
      seen.delete(control);
      continue;
    }
    const [before, meaning, x, y] = [
      seen.get(control),
      meaningOf(control),
      box.left + box.width / 2,
      box.top + box.height / 2,
    ];
    // Scrolling is the reader's own doing.
    const changed =
      !before ||
      before.meaning !== meaning ||
      (scroll === before.scroll && Math.hypot(x - before.x, y - before.y) > SHIFT);
    const state = Object.assign(before ?? { readyAt: 0 }, { meaning, x, y, scroll });
    seen.set(control, state);
    if (changed && !expected) rest(control, state, now + REST_MS);
    const meantAgain = !changed && control === lastTap.control && repeats(control);
    if (now < echoUntil && !meantAgain && underTap(control, box, changed ? DRIFT : 0)) rest(control, state, echoUntil);
  }
}

/** @param {MouseEvent} event */
function judge(event) {
  const [control, now] = [controlOf(event.target), performance.now()];
  // A label passes its click on to its input. A keyboard's click has no pointer behind it.
  const pointed = event.detail > 0 && (!control || control !== press.accepted);
  // Some screen readers click with no press before it.
  const pressed = now - press.upAt < REST_MS;
  const early =
    pointed &&
    control !== null &&
    ((pressed ? press.downAt : now) < (seen.get(control)?.readyAt ?? 0) || (pressed && meantForAnother(control)));
  if (early || control?.ariaDisabled === "true") {
    if (!early) control?.dispatchEvent(new Event("asleep", { bubbles: true }));
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  inputAt = now;
  if (!pointed || !control) return;
  press.accepted = control;
  lastTap = { x: event.clientX, y: event.clientY, at: now, control };
  survey();
}

/** @type {WeakMap<Element, number>} */
const waking = new WeakMap();

/**
 * For a button that answers a question: it is visibly asleep until `delay` after that question is put.
 * Not `disabled`, which would drop the keyboard's focus. Pressed while asleep, it sends the event "asleep".
 * @param {HTMLElement} button @param {string | number | false | null | undefined} question nothing disables it
 * @param {{delay?: number, why?: string}} [options] `why` there is no question, which becomes its title
 */
export function offer(button, question, { delay = REST_MS, why = "" } = {}) {
  const meaning = String(question || "");
  button.title = meaning ? "" : why;
  if (button.dataset.meaning === meaning) return;
  button.dataset.meaning = meaning;
  clearTimeout(waking.get(button));
  button.ariaDisabled = "true";
  const wake = () => {
    button.ariaDisabled = "false";
    const state = seen.get(button);
    if (state) state.readyAt = Math.max(state.readyAt, performance.now());
  };
  if (meaning && delay) waking.set(button, setTimeout(wake, delay));
  else if (meaning) wake();
}

window.addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    const resting = [...document.querySelectorAll("[data-resting]:not(dialog)")];
    const beside = resting.filter((control) => distance({ x, y }, control.getBoundingClientRect()) <= DRIFT);
    Object.assign(press, { x, y, beside, downAt: performance.now(), accepted: null });
  },
  true,
);
window.addEventListener("pointerup", () => (press.upAt = performance.now()), true);
window.addEventListener("click", judge, true);
window.addEventListener("input", () => (inputAt = performance.now()), true);
window.addEventListener(
  "keydown",
  (event) => {
    inputAt = performance.now();
    // A key that confirms a Japanese, Chinese or Korean word is the input method's alone. Safari tells only by the 229.
    if (event.isComposing || event.keyCode === 229) {
      event.stopImmediatePropagation();
      // A phone's "Go" has no code, and does send the form, although its keyboard composes every word.
      if (event.key === "Enter" && event.code) event.preventDefault();
    }
    const control = controlOf(event.target);
    if (event.repeat && event.key === "Enter" && control && !repeats(control)) event.preventDefault();
  },
  true,
);

window.addEventListener("scroll", survey, { capture: true, passive: true });
window.addEventListener("resize", survey);
// A double tap may have begun on the page before this one.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) seen = new WeakMap();
  survey();
});
new MutationObserver(survey).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["hidden", "open", "class", "aria-label", "data-key", "data-meaning"],
});
survey();
