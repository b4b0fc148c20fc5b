/** Buttons that cannot fire by accident. */
import { byId } from "../dom.js";

/** Longer than a double tap, and than a finger already on its way down. */
const ARMING = 350;

/** A press counts only if it began while the button was ready, and the button still means the same. */
export class Guarded {
  /** @type {unknown} */ #meaning = null;
  /** @type {unknown} */ #pressed = null;
  #ready = false;
  #timer = 0;

  /** @param {HTMLElement} button @param {() => unknown} action */
  constructor(button, action) {
    this.button = button;
    this.action = action;
    this.#setReady(false);
    button.addEventListener("pointerdown", () => (this.#pressed = this.#ready ? this.#meaning : null));
    button.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    // A click from a keyboard or a screen reader has no pointer behind it.
    button.addEventListener("click", ({ detail }) => (detail === 0 || this.#pressed === this.#meaning) && this.fire());
  }

  fire() {
    if (this.#ready) this.action();
  }

  /** @param {string | number | false | null | undefined} meaning what a press would answer; nothing disables it */
  offer(meaning, delay = ARMING) {
    const wanted = meaning || null;
    if (wanted === this.#meaning) return;
    [this.#meaning, this.#pressed] = [wanted, null];
    clearTimeout(this.#timer);
    this.#setReady(wanted !== null && !delay);
    if (wanted !== null && delay) this.#timer = setTimeout(() => this.#setReady(true), delay);
  }

  /** Not `disabled`, which would drop the keyboard's focus. @param {boolean} ready */
  #setReady(ready) {
    this.#ready = ready;
    this.button.setAttribute("aria-disabled", String(!ready));
  }
}

/** The key pressed, in capitals, if it is meant for the part of the page with this id. @param {KeyboardEvent} event @param {string} id */
export function shortcut(event, id) {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  return plain && byId(id).offsetParent && !document.querySelector("dialog[open]") ? event.key.toUpperCase() : "";
}
