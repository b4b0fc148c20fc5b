/** The forms of forms.html: rules and settings, and a name with an animal. */
import { ANIMALS, freeAnimal } from "./animals.js";
import { ask } from "./api.js";
import { el } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @typedef {import("./table/scene.js").Settings} Settings */
/** @typedef {{name: string, avatar: string}} Identity */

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

/** Waiting for calls is most of a game's time, so a new pace suggests a window to go with it. @param {HTMLFormElement} form */
export function matchWindow(form) {
  const seconds = { relaxed: 6, normal: 4, fast: 2 }[field(form, "pace").value];
  if (Number(field(form, "window")?.value)) setFields(form, { window: seconds });
}

/** @param {HTMLFormElement} form */
export function codeForm(form) {
  form.onsubmit = (event) => {
    event.preventDefault();
    // A whole link may be pasted here too.
    const typed = field(form, "code").value.split("/t/").at(-1) ?? "";
    location.assign(`/t/${typed.toLowerCase().match(/[a-z]+/g)?.slice(0, 3).join("-") ?? "none"}`);
  };
}

export class SetupForm {
  /** Runs after a change and before the rules are checked. @type {(name: string) => void} */
  onChange = () => {};
  #checks = 0;

  /** @param {HTMLFormElement} form @param {() => number} players */
  constructor(form, players) {
    this.form = form;
    this.players = players;
    setFields(form, this.presetRules());
    form.addEventListener("change", ({ target }) => {
      const { name, checked } = /** @type {HTMLInputElement} */ (target);
      if (name === "preset") setFields(form, this.presetRules());
      if (name === "practice" && checked) setFields(form, { coach: true });
      if (name === "pace") matchWindow(form);
      this.onChange(name);
      this.check();
    });
  }

  /** @returns {Settings["rules"]} */
  presetRules() {
    return JSON.parse(this.form.querySelector("[name=preset]:checked")?.getAttribute("data-rules") ?? "{}");
  }

  /** @returns {Partial<Settings> & Pick<Settings, "preset" | "rules">} */
  read() {
    const { form } = this;
    /** @param {string[]} names @param {(control: HTMLInputElement) => unknown} value */
    const values = (names, value) =>
      Object.fromEntries(names.filter((name) => field(form, name)).map((name) => [name, value(field(form, name))]));
    return {
      ...values(["pace", "first"], (control) => control.value),
      ...values(["window", "turn_clock"], (control) => Number(control.value)),
      ...values(["coach", "kids", "practice"], (control) => control.checked),
      preset: field(form, "preset").value,
      rules: Object.fromEntries(Object.keys(this.presetRules()).map((name) => [name, field(form, name).value])),
    };
  }

  /** @param {Partial<Settings>} settings */
  write({ rules, ...others }) {
    setFields(this.form, others);
    setFields(this.form, { ...this.presetRules(), ...rules });
    this.check();
  }

  /** Has the server put the rules in a sentence, or say why they cannot be played. */
  async check() {
    const { preset, rules } = this.read();
    const [mine, players] = [++this.#checks, this.players()];
    const answer = await ask("/page/rules", { preset, rules, players }).catch((error) => ({ error: error.message }));
    if (mine !== this.#checks) return;
    part(this.form, "sentence").textContent = answer.sentence ?? "";
    part(this.form, "error").textContent = answer.error ?? "";
    part(this.form, "two-players").hidden = players > 2 || rules["hand-size"] !== "all" || rules["play-limit"] !== "none";
  }
}

export const myIdentity = () => recall("identity", /** @type {Partial<Identity>} */ ({}));

/** @param {HTMLFormElement} form @param {(identity: Identity) => void} submit */
export function identityForm(form, submit) {
  for (const span of form.querySelectorAll("[data-animal]")) {
    span.textContent = ANIMALS[span.getAttribute("data-animal") ?? ""];
  }
  setFields(form, { avatar: freeAnimal([]), ...myIdentity() });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const identity = { name: field(form, "name").value, avatar: field(form, "avatar").value };
    part(form, "error").textContent = "";
    submit(identity);
  });
}

/** Only a name that a table has accepted is kept. @param {Identity} identity */
export const keepIdentity = ({ name, avatar }) => remember("identity", { name, avatar });
