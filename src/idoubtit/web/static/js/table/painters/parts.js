/** What several painters draw with. */
import { byId, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { field, setFields } from "../../common/forms.js";
import { memberAt } from "../state/state.js";

/** @import { Mood } from "../../common/faces.js" @import { State } from "../state/state.js" */

/** Text that has not changed is left alone, or a screen reader would say it again. @param {string} id @param {string} text */
export const write = (id, text) => redraw(byId(id), text, () => [text || null]);
/** @param {string} id @param {unknown} hidden */
export const hide = (id, hidden) => void byId(id).toggleAttribute("hidden", Boolean(hidden));
/** @param {string} id @param {Record<string, unknown>} classes */
export function mark(id, classes) {
  for (const [name, on] of Object.entries(classes)) byId(id).classList.toggle(name, Boolean(on));
}
/** @param {State} state @param {number} seat @param {Mood} [mood] */
export const animalAt = (state, seat, mood) => face(memberAt(state, seat).avatar, mood);

/** As the table has it or, marked as pending, as it is about to. @param {State} state @param {string} formId @param {string} name @param {unknown} settled */
export function showSetting({ changing }, formId, name, settled) {
  const form = byId(formId, HTMLFormElement);
  const [control, pending, value] = [field(form, name), name in changing, changing[name] ?? settled];
  Object.assign(control, { ariaBusy: pending ? "true" : null, indeterminate: pending });
  if (String(control.type === "checkbox" ? control.checked : control.value) !== String(value))
    setFields(form, { [name]: value });
}
