/** Carries what has been typed or chosen in any form, and not yet sent, over a reload of the page. */
import { recall, remember } from "./local-storage.js";

/**
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {{selector: string, index: number, value: string, checked: boolean | null}} Entry
 */

const TEXT = "textarea, input:not([type]), [type=text], [type=number]";
const SUBMIT = "button:not([type=button])";

/** The latest last, since one choice may reset others. @type {Set<Control>} */
const touched = new Set();

const isTick = (/** @type {Control} */ control) => control.matches("[type=checkbox], [type=radio]");

document.addEventListener(
  "input",
  ({ target }) => {
    const control = /** @type {Control} */ (target);
    // A choice that has no button to send it has already had its effect.
    if (!control.matches(TEXT) && (control.type === "file" || !control.form?.querySelector(SUBMIT))) return;
    touched.delete(control);
    touched.add(control);
  },
  true,
);

/** @param {Control} control @returns {Entry} */
function entryFor(control) {
  const marks = ["name", ...(isTick(control) ? ["value"] : [])].filter((name) => control.hasAttribute(name));
  const own =
    control.localName + marks.map((name) => `[${name}="${CSS.escape(control.getAttribute(name) ?? "")}"]`).join("");
  const selector = control.id ? `#${control.id}` : `#${control.closest("[id]")?.id} ${own}`;
  const index = [...document.querySelectorAll(selector)].indexOf(control);
  return { selector, index, value: control.value, checked: isTick(control) ? control.matches(":checked") : null };
}

/** @param {string} [address] of the same page in another language */
export function reloadWithUnsent(address) {
  const shown = [...touched].filter(
    (control) => control.isConnected && !control.closest("[hidden]") && !control.matches("[type=radio]:not(:checked)"),
  );
  const unfolded = [...document.querySelectorAll("details")].map(({ open }) => open);
  remember(
    "unsent",
    { path: new URL(address ?? location.href).pathname, entries: shown.map(entryFor), unfolded },
    "sessionStorage",
  );
  if (address) location.replace(address);
  else location.reload();
}

/** As if by the reader, so that the page follows. False if its form has yet to be shown. @param {Entry} entry */
function enter({ selector, index, value, checked }) {
  const control = /** @type {Control | undefined} */ (document.querySelectorAll(selector)[index]);
  if (!control || control.closest("[hidden]")) return false;
  if (control instanceof HTMLSelectElement && !control.length) return false;
  touched.add(control);
  if (control.disabled || (checked === null ? control.value === value : control.matches(":checked") === checked))
    return true;
  Object.assign(control, checked === null ? { value } : { checked });
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** @param {{entries: Entry[], unfolded: boolean[]}} unsent */
function restore({ entries, unfolded }) {
  document.querySelectorAll("details").forEach((details, at) => (details.open ||= unfolded[at]));
  const enterAll = () => {
    entries = entries.filter((entry) => !enter(entry));
    if (!entries.length) watcher.disconnect();
  };
  const watcher = new MutationObserver(enterAll);
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
  enterAll();
}

const unsent = recall(
  "unsent",
  /** @type {{path: string, entries: Entry[], unfolded: boolean[]} | null} */ (null),
  "sessionStorage",
);
if (unsent) remember("unsent", undefined, "sessionStorage");
// By then the page's own script has filled its forms in.
if (unsent?.path === location.pathname) addEventListener("DOMContentLoaded", () => restore(unsent));
