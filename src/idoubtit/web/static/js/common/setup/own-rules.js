/** A family's own rules: kept under a name, and passed on as a link. */
import { linkToShare } from "../addresses.js";
import { el, fill, redraw } from "../dom.js";
import { field, part } from "../forms.js";
import { onRemembered, recall, remember } from "../local-storage.js";
import { labelOf } from "./rule-label.js";
import { MOST_SETS, placeFor, sameSet, without } from "./rule-sets.js";
import { readLink, searchFor } from "./rules-link.js";
import { shareWith } from "../sharing.js";
import { tidied } from "../typed.js";
import { listing, say, sentences } from "../words.js";

/** @import { RuleSet, Rules } from "./rule-sets.js" */

const savedSets = () => recall("rule-sets", /** @type {RuleSet[]} */ ([]));

/** @param {Element | null} radio @returns {Rules} */
export const rulesOf = (radio) => JSON.parse(radio?.getAttribute("data-rules") ?? "{}");

export class OwnRules {
  /** The set that this page's link brought, until it is saved. @type {RuleSet | null} */
  #shared;
  /** What the form held when it had followed the link. @type {RuleSet | null} */
  #followed = null;
  /** @type {WeakMap<Element, RuleSet>} */
  #sets = new WeakMap();
  #nameField;

  /** @param {HTMLFormElement} form @param {() => void} changed */
  constructor(form, changed) {
    this.form = form;
    this.changed = changed;
    this.presets = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=preset]"))];
    const choices = Object.keys(rulesOf(this.presets[0])).map((key) => [
      key,
      [...field(form, key).querySelectorAll("option")].map(({ value }) => value),
    ]);
    this.link = readLink(
      location.search,
      this.presets.map(({ value }) => value),
      Object.fromEntries(choices),
    );
    this.#shared = this.link.set?.name ? this.link.set : null;
    this.#nameField = field(form, "rules-name");
    this.#nameField.value = this.#shared?.name ?? "";
    this.#nameField.oninput = () => this.#showLink();
    // In a form of its own, Enter saves the rules and starts no game.
    const saving = el("form", { id: "keep-rules", hidden: true });
    form.after(saving);
    this.#nameField.setAttribute("form", saving.id);
    saving.onsubmit = (event) => {
      event.preventDefault();
      this.#save();
    };
    part(form, "save").onclick = () => this.#save();
    part(form, "forget").onclick = () => this.#forget();
    shareWith(part(form, "share"), field(form, "rules-link"), (text) => this.#tell(text));
    this.#drawChoices();
    onRemembered("rule-sets", () => this.#redraw(this.name));
  }

  /** @param {string} preset */
  builtIn = (preset) => this.presets.find(({ value }) => value === preset) ?? null;

  get #ticked() {
    return this.#sets.get(this.form.querySelector("[name=preset]:checked") ?? this.form);
  }

  /** Of the set that the form holds, or empty. */
  get name() {
    return this.#ticked?.name ?? "";
  }

  /** How the form differs from its preset. */
  get changes() {
    const preset = rulesOf(this.builtIn(field(this.form, "preset").value));
    const chosen = Object.keys(preset).map((key) => [key, field(this.form, key).value]);
    return /** @type {Rules} */ (Object.fromEntries(chosen.filter(([key, value]) => value !== String(preset[key]))));
  }

  /** What the form holds. @param {string} name @returns {RuleSet} */
  #held = (name) => ({ name, preset: field(this.form, "preset").value, changes: this.changes });

  /** The same, but for a hand that "Short deal" is free to change. */
  #chosen() {
    const set = this.#held("");
    if (field(this.form, "short")?.checked) delete set.changes["hand-size"];
    return set;
  }

  /** Says what the link has brought, once the form holds it. */
  followedLink() {
    const { set, faulty } = this.link;
    const [place, chosen] = [part(this.form, "linked"), this.#chosen()];
    const [preset, changes] = [say(`preset_${chosen.preset}`), Object.entries(chosen.changes).map(labelOf)];
    const brought =
      set &&
      say(changes.length ? "link_brought_changes" : "link_brought", {
        preset,
        changes: changes.join(say("between_clauses")),
      });
    fill(place, sentences(brought, faulty.length && say("link_faulty", { given: listing(faulty) })) || null);
    if (!place.textContent) return;
    this.#followed = chosen;
    place.closest("details")?.toggleAttribute("open", true);
  }

  /** Ticks the set that the fields amount to, or else their preset. @param {string} [name] to prefer, among equal sets */
  follow(name = this.name) {
    const { form } = this;
    const preset = field(form, "preset").value;
    const own = [...part(form, "own-rules").querySelectorAll("input")];
    const equal = own.filter(
      (radio) =>
        radio.value === preset &&
        Object.entries(rulesOf(radio)).every(([key, value]) => field(form, key).value === String(value)),
    );
    const changed = Object.keys(this.#chosen().changes).length > 0;
    const radio =
      equal.find((each) => this.#sets.get(each)?.name === name) ?? (changed ? equal[0] : null) ?? this.builtIn(preset);
    if (radio) radio.checked = true;
    const saved = savedSets().some((set) => this.#ticked && sameSet(set, this.#ticked));
    [part(form, "unsaved").hidden, part(form, "forget").hidden] = [saved, !saved];
    this.#showLink();
    if (this.#followed && !sameSet(this.#followed, this.#chosen())) fill(part(form, "linked"));
  }

  /** @param {string} name */
  #search = (name) => searchFor(this.#held(name), Boolean(field(this.form, "short")?.checked));

  /** An address that holds rules follows the form, so that a reload or Back undoes no change. */
  keepAddress() {
    if (new URLSearchParams(location.search).has("rules"))
      history.replaceState(history.state, "", this.#search(this.name));
  }

  #showLink() {
    const page = /\/(?:family|tracker)(?=\/?$)/.exec(location.pathname)?.[0] ?? "/";
    field(this.form, "rules-link").value = linkToShare(page) + this.#search(this.name || tidied(this.#nameField.value));
  }

  /** @param {string} text @param {string} [label] of a button beneath it @param {() => void} [apply] */
  #tell(text, label, apply) {
    const button = label && Object.assign(el("button", { type: "button" }, label), { onclick: apply });
    fill(part(this.form, "kept"), text, button && el("span", { class: "remedies" }, button));
  }

  #save() {
    const [sets, typed] = [savedSets(), tidied(this.#nameField.value)];
    const wanted = this.#held(typed || say("rules_name_example"));
    const { set, isNew, namesake } = placeFor(sets, wanted);
    const full = isNew && sets.length >= MOST_SETS;
    const lasts = full || this.#keep([set, ...without(sets, set)], set.name);
    const said = full
      ? say("too_many_rule_sets", { most: MOST_SETS, count: sets.length + 1 - MOST_SETS })
      : say(lasts ? "rules_saved" : "rules_not_saved", { name: set.name });
    if (!typed || !namesake) return this.#tell(said);
    this.#tell(
      sentences(say("rules_name_in_use", { name: namesake.name }), said),
      say("replace_rules", { name: namesake.name }),
      () => {
        this.#keep([wanted, ...without(savedSets(), namesake, ...(isNew ? [set] : []))], wanted.name);
        this.#tell(say("rules_saved", { name: wanted.name }));
      },
    );
  }

  #forget() {
    const set = this.#ticked;
    if (!set) return;
    this.#keep(without(savedSets(), set), "");
    this.#tell(say("rules_forgotten", { name: set.name }), say("undo"), () => {
      this.#keep([set, ...without(savedSets(), set)], set.name);
      this.#tell(say("rules_saved", { name: set.name }));
    });
  }

  /** Whether they will last. @param {RuleSet[]} sets @param {string} name of the one to tick */
  #keep(sets, name) {
    const lasts = remember("rule-sets", sets);
    if (this.#ticked === this.#shared) this.#shared = null;
    this.#nameField.value = "";
    this.#redraw(name);
    this.keepAddress();
    return lasts;
  }

  /** @param {string} name of the set to tick */
  #redraw(name) {
    const preset = this.builtIn(field(this.form, "preset").value);
    if (preset) preset.checked = true;
    this.#drawChoices();
    this.follow(name);
    this.changed();
  }

  #drawChoices() {
    const saved = savedSets().filter(({ preset }) => this.builtIn(preset));
    const shared = this.#shared && without([this.#shared], ...saved).at(0);
    redraw(part(this.form, "own-rules"), [shared, saved], () =>
      [...(shared ? [shared] : []), ...saved].map((set) => {
        const rules = JSON.stringify({ ...rulesOf(this.builtIn(set.preset)), ...set.changes });
        const radio = el("input", {
          type: "radio",
          name: "preset",
          value: set.preset,
          "data-rules": rules,
          "data-key": set.name,
        });
        this.#sets.set(radio, set);
        const about = `${say(set === shared ? "shared_rules" : "saved_rules")} · ${say("based_on", { preset: say(`preset_${set.preset}`) })}`;
        return el(
          "label",
          { class: "preset" },
          radio,
          el("span", {}, el("b", {}, el("bdi", {}, set.name)), el("small", {}, about)),
        );
      }),
    );
  }
}
