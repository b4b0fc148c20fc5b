/** A family's own rules: kept under a name on this device, and passed on as a link. */
import { el, fill } from "./dom.js";
import { field, part } from "./forms.js";
import { recall, remember } from "./memory.js";
import { shareWith } from "./sharing.js";
import { say } from "./words.js";

/**
 * @typedef {Record<string, string | number>} Rules
 * @typedef {{name: string, preset: string, changes: Rules}} RuleSet
 */

const MOST_SETS = 20;
const LONGEST_NAME = 40;

const savedSets = () => recall("rule-sets", /** @type {RuleSet[]} */ ([]));

/** @param {Element | null} radio @returns {Rules} */
export const rulesOf = (radio) => JSON.parse(radio?.getAttribute("data-rules") ?? "{}");

/** @param {HTMLFormElement} form @param {string} preset */
const builtIn = (form, preset) => [...form.querySelectorAll("[name=preset]:not([data-name])")].find((radio) => radio.getAttribute("value") === preset) ?? null;

/**
 * The rules in this page's address, as in `?rules=verish&max-cards=2&name=Ours`. What is no setting, or no value
 * of one, is passed over.
 * @param {HTMLFormElement} form @returns {RuleSet | null}
 */
export function linkedRules(form) {
  const query = new URLSearchParams(location.search);
  const preset = query.get("rules") ?? "";
  if (!builtIn(form, preset)) return null;
  const offered = (/** @type {string[]} */ [key, value]) =>
    Object.hasOwn(rulesOf(builtIn(form, preset)), key) &&
    (/^\d{1,7}$/.test(value) || [...field(form, key).querySelectorAll("option")].some((option) => option.value === value));
  return { name: (query.get("name") ?? "").trim().slice(0, LONGEST_NAME), preset, changes: Object.fromEntries([...query].filter(offered)) };
}

export class OwnRules {
  /** @type {RuleSet | null} */
  #linked;

  /** @param {HTMLFormElement} form @param {() => void} changed */
  constructor(form, changed) {
    this.form = form;
    this.changed = changed;
    this.#linked = linkedRules(form);
    const name = field(form, "rules-name");
    name.value = this.#linked?.name ?? "";
    name.oninput = () => this.#showLink();
    name.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#save();
    };
    part(form, "save").onclick = () => this.#save();
    part(form, "forget").onclick = () => this.#keep(savedSets().filter((set) => set.name !== this.name), "");
    shareWith(part(form, "share"), field(form, "rules-link"), (text) => fill(part(form, "kept"), text));
    this.#drawChoices();
  }

  /** Of the set that the form holds, or empty. */
  get name() {
    return this.form.querySelector("[name=preset]:checked")?.getAttribute("data-name") ?? "";
  }

  /** How the form differs from its preset. */
  get changes() {
    const preset = rulesOf(builtIn(this.form, field(this.form, "preset").value));
    const chosen = Object.keys(preset).map((key) => [key, field(this.form, key).value]);
    return /** @type {Rules} */ (Object.fromEntries(chosen.filter(([key, value]) => value !== String(preset[key]))));
  }

  /** Ticks the set that the fields amount to, or else their preset. @param {string} [name] to prefer, among equal sets */
  follow(name = this.name) {
    const { form } = this;
    const preset = field(form, "preset").value;
    const own = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=preset][data-name]")]);
    const equal = own.filter((radio) => radio.value === preset && Object.entries(rulesOf(radio)).every(([key, value]) => field(form, key).value === String(value)));
    const changed = Object.keys(this.changes).length > 0;
    const radio = equal.find((each) => each.dataset.name === name) ?? (changed ? equal[0] : null) ?? builtIn(form, preset);
    if (radio instanceof HTMLInputElement) radio.checked = true;
    const saved = savedSets().some((set) => set.name === this.name) && !radio?.hasAttribute("data-linked");
    [part(form, "unsaved").hidden, part(form, "forget").hidden] = [saved, !saved];
    this.#showLink();
  }

  #showLink() {
    const name = this.name || field(this.form, "rules-name").value.trim();
    const query = new URLSearchParams({ rules: field(this.form, "preset").value, ...this.changes, ...(name && { name }) });
    field(this.form, "rules-link").value = `${location.origin}${location.pathname.startsWith("/t/") ? "/" : location.pathname}?${query}`;
  }

  #save() {
    const input = field(this.form, "rules-name");
    const name = input.value.trim() || input.placeholder;
    const others = savedSets().filter((set) => set.name !== name);
    if (others.length >= MOST_SETS) return fill(part(this.form, "kept"), say("too_many_rule_sets", { count: MOST_SETS }));
    this.#keep([{ name, preset: field(this.form, "preset").value, changes: this.changes }, ...others], name);
  }

  /** @param {RuleSet[]} sets @param {string} saved the name of the one just saved, if any */
  #keep(sets, saved) {
    const preset = builtIn(this.form, field(this.form, "preset").value);
    const lasts = remember("rule-sets", sets);
    // The name stays at hand, so that forgetting can be undone by saving again.
    field(this.form, "rules-name").value = saved ? "" : this.name;
    this.#linked = null;
    if (preset instanceof HTMLInputElement) preset.checked = true;
    this.#drawChoices();
    this.follow(saved);
    fill(part(this.form, "kept"), saved && say(lasts ? "rules_saved" : "rules_not_saved", { name: saved }));
    this.changed();
  }

  #drawChoices() {
    const saved = savedSets().filter(({ preset }) => builtIn(this.form, preset));
    const linked = this.#linked;
    const isNew = linked?.name && !saved.some((set) => JSON.stringify(set) === JSON.stringify(linked));
    const choices = [...(isNew ? [linked] : []), ...saved].map((set) => {
      const rules = JSON.stringify({ ...rulesOf(builtIn(this.form, set.preset)), ...set.changes });
      const radio = el("input", { type: "radio", name: "preset", value: set.preset, "data-rules": rules, "data-name": set.name, "data-linked": set === linked });
      const about = `${say(set === linked ? "shared_rules" : "saved_rules")} · ${say("based_on", { preset: say(`preset_${set.preset}`) })}`;
      return el("label", { class: "preset" }, radio, el("span", {}, el("b", {}, el("bdi", {}, set.name)), el("small", {}, about)));
    });
    fill(part(this.form, "own-rules"), ...choices);
  }
}
