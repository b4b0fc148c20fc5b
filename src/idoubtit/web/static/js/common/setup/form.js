/** The form for rules and settings (forms.html). The server says whether what it holds can be dealt. */
import { Failure, ask } from "../api.js";
import { field, isChosen, part, setFields, suggest } from "../forms.js";
import { WINDOWS } from "./call-window.js";
import { OwnRules, rulesOf } from "./own-rules.js";
import { forTwoHint, labelOf } from "./rule-label.js";
import { showFailure, showProblem } from "../problem.js";
import { ShortDeal } from "./short-deal.js";
import { tidied } from "../typed.js";
import { put, say, sentences } from "../words.js";

/**
 * @typedef {import("../../table/state/protocol.js").Settings} Settings
 * @typedef {Settings["rules"]} Rules
 * @typedef {import("../words.js").Message} Message
 * @typedef {{words: Message, remedies: Rules[]}} Clash
 * @typedef {{sentence: Message | null, clash: Clash | null, name: {index: number, words: Message} | null,
 *   short_hand: number | null, undealable: Record<string, Record<string, Message>>, for_two?: Message | null}} Trial
 */

/** @type {Map<string, Trial>} */
const tried = new Map();

/** @param {{preset: string, rules: Rules, players: number, names?: string[], for_two?: boolean}} draft @returns {Promise<Trial>} */
export async function tryDraft(draft) {
  const key = JSON.stringify(draft);
  const trial = tried.get(key) ?? (await ask("/page/rules", draft));
  tried.set(key, trial);
  return trial;
}

export class SetupForm {
  /** Runs after a change and before the rules are checked. @type {(name: string) => void} */
  onChange = () => {};
  /** True if it has changed the form, which is then checked again. @type {(trial: Trial) => boolean} */
  onTrial = () => false;
  /** @type {() => HTMLInputElement[]} */
  nameFields = () => [];
  /** A page that must work with no connection has another. */
  tryDraft = tryDraft;
  /** @type {Promise<boolean>} */
  #checking = Promise.resolve(true);
  #pace = "";
  /** The coach comes with a practice round and goes with it, unless the reader has a say. */
  #coachLent = false;
  #place;

  /** @param {HTMLFormElement} form @param {() => number} players */
  constructor(form, players) {
    this.form = form;
    this.players = players;
    this.#place = part(form, "error");
    this.own = new OwnRules(form, () => this.onChange("rules-name"));
    this.short = field(form, "short") ? new ShortDeal(form) : null;
    this.write({});
    // Mended as it is typed, a refusal does not go at the moment of the next click and move its button.
    form.addEventListener(
      "input",
      ({ target }) => this.#place.textContent && this.nameFields().some((input) => input === target) && this.check(),
    );
    form.addEventListener("change", ({ target }) => {
      const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
      if (name === "preset") setFields(form, this.presetRules());
      if (name === "coach") this.#coachLent = false;
      if (
        name === "practice" &&
        !isChosen(field(form, "coach")) &&
        (checked ? !field(form, "coach").checked : this.#coachLent)
      ) {
        setFields(form, { coach: (this.#coachLent = checked) });
      }
      if (name === "pace" && field(form, "window")) suggest(field(form, "window"), WINDOWS[this.#pace], WINDOWS[value]);
      this.#pace = field(form, "pace")?.value;
      this.#changed([name]);
      this.check();
    });
  }

  /** @param {string[]} names of the fields that the reader has changed */
  #changed(names) {
    for (const name of names)
      this.short?.follow(name, rulesOf(this.own.builtIn(field(this.form, "preset").value)), Boolean(this.own.name));
    this.own.follow();
    this.own.keepAddress();
    for (const name of names) this.onChange(name);
  }

  /** @returns {Rules} */
  presetRules() {
    return rulesOf(this.form.querySelector("[name=preset]:checked"));
  }

  /** @returns {Partial<Settings> & Pick<Settings, "preset" | "rules">} */
  read() {
    const { form } = this;
    /** @param {string[]} names @param {(control: HTMLInputElement) => unknown} value */
    const values = (names, value) =>
      Object.fromEntries(names.filter((name) => field(form, name)).map((name) => [name, value(field(form, name))]));
    return {
      ...values(["pace", "first", "shout"], (control) => control.value),
      ...values(["window", "turn_clock", "match"], (control) => Number(control.value)),
      ...values(["coach", "kids", "practice", "face_up", "wait_for_away", "for_two"], (control) => control.checked),
      preset: field(form, "preset").value,
      rules: Object.fromEntries(Object.keys(this.presetRules()).map((name) => [name, field(form, name).value])),
    };
  }

  /** What is worth remembering for another game: a practice round is played once. */
  get lasting() {
    return { ...this.read(), practice: false, ...(this.#coachLent && { coach: false }) };
  }

  /** @param {Partial<Settings>} settings @param {boolean} [family] whose small hands mean a short deal even where the preset has them */
  write({ preset = "classic", rules, ...others }, family = false) {
    const radio = this.own.builtIn(preset);
    if (radio) radio.checked = true;
    setFields(this.form, { ...others, ...this.presetRules(), ...rules });
    this.short?.infer(family || "hand-size" in this.own.changes);
    this.#coachLent = false;
    this.own.follow();
    this.#pace = field(this.form, "pace")?.value;
  }

  /** Takes the rules from this page's address, and says so. False if it names none. */
  followLink() {
    const { set, short, faulty } = this.own.link;
    if (set) this.write({ preset: set.preset, rules: set.changes });
    if (set) this.short?.set(short);
    this.own.follow(set?.name);
    this.own.followedLink();
    return set !== null || faulty.length > 0;
  }

  /** What the rules are called: a family's own name, or the preset's. */
  get title() {
    const preset = say(`preset_${field(this.form, "preset").value}`);
    const rules =
      this.own.name || (Object.keys(this.own.changes).length ? say("with_house_rules", { preset }) : preset);
    return this.#forTwo ? say("with_rules_for_two", { rules }) : rules;
  }

  get #forTwo() {
    return this.players() === 2 && Boolean(field(this.form, "for_two")?.checked);
  }

  /** The tracker follows a real table, so it has no box to tick, and only advises. @param {Trial} trial */
  #offerForTwo({ for_two }) {
    const [row, offer] = [part(this.form, "for-two"), this.players() === 2 && for_two];
    if (row) row.hidden = !offer;
    if (!row || !offer) return;
    const box = field(this.form, "for_two");
    (row.querySelector("small") ?? row).textContent = box
      ? forTwoHint(offer, box.checked)
      : sentences(say("for_two_advice"), put(offer));
  }

  /** A clash in this form's own labels, with a button for each remedy. @param {Element} place @param {Clash} clash @param {(changes: Rules) => void} apply */
  showClash(place, { words, remedies }, apply) {
    const buttons = remedies.map((changes) => {
      const [only, another] = Object.entries(changes);
      return { label: another ? say("no_house_rules") : labelOf(only), apply: () => apply(changes) };
    });
    showProblem(place, put(words), buttons);
  }

  /** Whether the form can be dealt. If not, `place` says why. @param {HTMLElement} [place] @param {number} [players] */
  check(place = part(this.form, "error"), players = this.players()) {
    this.own.follow();
    const { preset, rules } = this.read();
    const names = this.nameFields().map((input) => tidied(input.value) || (input.dataset.usual ?? input.placeholder));
    /** @type {Promise<boolean>} */
    const checking = this.tryDraft({ preset, rules, players, names, ...(this.#forTwo && { for_two: true }) })
      .catch((/** @type {Failure} */ failure) => failure)
      .then((trial) => {
        if (checking !== this.#checking) return this.#checking;
        if (!(trial instanceof Failure) && (this.short?.fit(trial.short_hand) || this.onTrial(trial)))
          return this.check(place, players);
        return this.#show(trial, place, players);
      });
    return (this.#checking = checking);
  }

  /** Each choice that cannot be dealt with the rest is greyed, and says why. @param {Trial["undealable"]} undealable */
  #offerOnly(undealable) {
    for (const select of this.form.querySelectorAll("select")) {
      for (const option of select.options) {
        const [why, choice] = [undealable[select.name]?.[option.value], (option.dataset.choice ??= option.text)];
        if (option.disabled || why)
          Object.assign(option, { value: option.value, text: why ? say("not_offered", { choice, why }) : choice });
        option.disabled = Boolean(why);
      }
    }
  }

  /** @param {Trial | Failure} trial @param {HTMLElement} place @param {number} players */
  #show(trial, place, players) {
    showProblem(this.#place, "");
    this.#place = place;
    if (trial instanceof Failure) {
      showFailure(place, trial).then((back) => back && this.check(place, players));
      return false;
    }
    const { sentence, clash, name } = trial;
    const inputs = this.nameFields();
    part(this.form, "sentence").textContent = sentence ? put(sentence) : "";
    this.#offerOnly(trial.undealable);
    this.#offerForTwo(trial);
    inputs.forEach((input, index) => (input.ariaInvalid = String(index === name?.index)));
    if (name)
      showProblem(place, put(name.words), [{ label: say("change_name"), apply: () => inputs[name.index].focus() }]);
    else if (clash) {
      this.showClash(place, clash, (changes) => {
        setFields(this.form, changes);
        this.#changed(Object.keys(changes));
        this.check(place, players);
      });
    }
    return !name && !clash;
  }
}
