/** The form for a name and an animal. */
import { freeAnimal } from "./animals.js";
import { field, part, setFields } from "./forms.js";
import { recall, remember } from "./memory.js";
import { showProblem } from "./problem.js";

/** @typedef {{name: string, avatar: string}} Identity */

export const myIdentity = () => recall("identity", /** @type {Partial<Identity>} */ ({}));

/** Only a name that a table has accepted is kept. @param {Identity} identity */
export const keepIdentity = ({ name, avatar }) => remember("identity", { name, avatar });

/** @param {HTMLFormElement} form @param {(identity: Identity) => void} submit */
export function identityForm(form, submit) {
  setFields(form, { avatar: freeAnimal([]), ...myIdentity() });
  form.addEventListener("input", () => showProblem(part(form, "error"), ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showProblem(part(form, "error"), "");
    submit({ name: field(form, "name").value, avatar: field(form, "avatar").value });
  });
}

/** Animals tell players apart, so one that is taken cannot be picked. @param {HTMLFormElement} form @param {string[]} taken */
export function offerAnimals(form, taken) {
  if (taken.includes(field(form, "avatar").value)) setFields(form, { avatar: freeAnimal(taken) });
  for (const choice of form.querySelectorAll("input")) choice.disabled = choice.name === "avatar" && taken.includes(choice.value);
}
