/** Reading and writing any form's fields. */
import { ask } from "./api.js";
import { destination } from "./destination.js";
import { el } from "./dom.js";
import { showFailure, showProblem } from "./problem.js";
import { say } from "./words.js";

/** @param {HTMLFormElement} form @param {string} name */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {HTMLElement} form @param {string} name */
export const part = (form, name) => /** @type {HTMLElement} */ (form.querySelector(`[data-${name}]`));

/** @param {HTMLFormElement} form @param {Record<string, unknown>} values */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLSelectElement && /^\d+$/.test(String(value))) {
      // A program may have set a number that the form does not offer.
      if (![...control.options].some((option) => option.value === String(value)))
        control.add(el("option", { value: String(value) }, String(value)));
    }
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
    else if (control) field(form, name).value = String(value);
  }
}

/** The fields that the reader has set. @type {WeakSet<EventTarget>} */
const chosen = new WeakSet();
document.addEventListener("change", ({ target }) => target && chosen.add(target), true);

export const isChosen = (/** @type {Element} */ control) => chosen.has(control);

/**
 * One choice may suggest a value for another field, but never over a choice made there, now or on an earlier visit.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string | number} usual what the field would hold if nobody had chosen @param {string | number} value
 */
export function suggest(control, usual, value) {
  if (!isChosen(control) && control.value === String(usual)) control.value = String(value);
}

/** @param {HTMLFormElement} form */
export function codeForm(form, toCorrect = "") {
  field(form, "code").defaultValue = toCorrect;
  form.oninput = () => showProblem(part(form, "error"), "");
  form.onsubmit = (event) => {
    event.preventDefault();
    const address = destination(field(form, "code").value, location.origin);
    if (!address) return showProblem(part(form, "error"), say("not_a_code"));
    const go = () => {
      const samePage = address.includes("#") && address.split("#")[0] === location.href.split("#")[0];
      location.assign(address);
      if (samePage) location.reload();
    };
    // With no connection the browser would put its own error page in place of this one.
    ask("/page/alive").then(go, (failure) => showFailure(part(form, "error"), failure));
  };
}
