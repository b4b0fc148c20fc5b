/** Reading and writing any form's fields. */
import { ask } from "./api.js";
import { el } from "./dom.js";
import { showFailure } from "./problem.js";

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
      if (![...control.options].some((option) => option.value === String(value))) control.add(el("option", {}, String(value)));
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

const CODE_DIGITS = 9;

/** As in server/live/codes.py. @param {HTMLFormElement} form */
export function codeForm(form, toCorrect = "") {
  field(form, "code").defaultValue = toCorrect;
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A whole link may be pasted here too.
    const typed = field(form, "code").value.toLowerCase().split("/t/").at(-1) ?? "";
    const digits = typed.split(/[#?]/)[0].match(/\p{Nd}/gu)?.join("") ?? "";
    const words = typed.match(/[a-z]+/g)?.slice(0, 3).join("-");
    const code = digits.length === CODE_DIGITS || !words ? digits.match(/.{1,3}/g)?.join("-") : words;
    // With no connection the browser would put its own error page in place of this one.
    await ask("/page/alive").then(
      () => location.assign(`/t/${code ?? "none"}`),
      (failure) => showFailure(part(form, "error"), failure),
    );
  };
}
