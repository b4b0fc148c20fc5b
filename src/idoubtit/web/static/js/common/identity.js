/** My name and animal, and the form for them. */
import { animalNamed, freeAnimal } from "./animals.js";
import { field, part, setFields } from "./forms.js";
import { onRemembered, recall, remember } from "./local-storage.js";
import { showProblem } from "./problem.js";
import { tidied } from "./typed.js";

/** @typedef {{name: string, avatar: string}} Identity */

/** Empty until I first sit down. Whoever has typed no name goes by their animal's. */
export const knownIdentity = () => recall("identity", /** @type {Partial<Identity>} */ ({}));

/** For sitting down. An animal is chosen the first time, and is mine from then on. */
export function myIdentity() {
  if (!knownIdentity().avatar) remember("identity", { ...knownIdentity(), avatar: freeAnimal([]) });
  return knownIdentity();
}

/** A browser that knows no name of mine takes it from my seat, as when that has moved here. @param {Identity & {named?: boolean}} seat */
export function keepIdentity({ name, avatar, named = true }) {
  const known = knownIdentity();
  if (!known.name)
    remember("identity", { ...(named && animalNamed(name) !== avatar && { name }), avatar: known.avatar ?? avatar });
}

/** The animal that a form was given because mine is taken at this table. @type {WeakMap<HTMLFormElement, string>} */
const standIns = new WeakMap();

/** @param {HTMLFormElement} form @param {(identity: Identity) => unknown} submit gives, or promises, something true if a table accepts it */
export function identityForm(form, submit) {
  let untouched = true;
  setFields(form, { avatar: freeAnimal([]), ...knownIdentity() });
  onRemembered("identity", () => {
    const { name = "", avatar } = knownIdentity();
    const free = avatar && form.querySelector(`[value="${CSS.escape(avatar)}"]:enabled`);
    if (untouched) setFields(form, { name, ...(free && { avatar }) });
  });
  form.addEventListener("input", ({ target }) => {
    untouched = false;
    if (target !== field(form, "name")) standIns.delete(form);
    showProblem(part(form, "error"), "");
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    showProblem(part(form, "error"), "");
    const [name, avatar] = [tidied(field(form, "name").value), field(form, "avatar").value];
    const mine = standIns.get(form) === avatar ? (knownIdentity().avatar ?? avatar) : avatar;
    if (await submit({ name, avatar })) remember("identity", { name, avatar: mine });
  });
}

/** Animals tell players apart, so one that is taken cannot be picked. @param {HTMLFormElement} form @param {string[]} taken */
export function offerAnimals(form, taken) {
  if (taken.includes(field(form, "avatar").value)) {
    const avatar = freeAnimal(taken);
    standIns.set(form, avatar);
    setFields(form, { avatar });
  }
  for (const choice of form.querySelectorAll("input"))
    choice.disabled = choice.name === "avatar" && taken.includes(choice.value);
}
