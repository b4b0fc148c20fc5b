/** "Short deal": while it is ticked the hand is as large as the cards allow, up to seven, under whichever preset. */
import { field, setFields } from "../forms.js";
import { say } from "../words.js";

/** As in tables/drafts.py. */
const SHORT_HAND = 7;

export class ShortDeal {
  /** The reader's own choice, which a saved set of rules overrides only while it is ticked itself. */
  #wanted;
  /** Less than seven where rules came with a smaller hand. */
  #most = SHORT_HAND;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.box = field(form, "short");
    this.#wanted = this.box.checked;
  }

  /** For the hand in the form, which stays as it is. @param {boolean} short */
  #adopt(short) {
    const hand = Number(field(this.form, "hand-size").value);
    this.box.checked = short && hand <= SHORT_HAND;
    this.#most = this.box.checked ? hand : SHORT_HAND;
  }

  /** For rules that come without a word on it. @param {boolean} short whether a small hand is meant as a short deal */
  infer(short) {
    this.#adopt(short);
    this.#wanted = this.box.checked;
  }

  /** @param {boolean} ticked */
  set(ticked) {
    [this.box.checked, this.#wanted, this.#most] = [ticked, ticked, SHORT_HAND];
  }

  /** @param {string} name of the field that has changed @param {import("./rule-sets.js").Rules} preset @param {boolean} isOwn */
  follow(name, preset, isOwn) {
    if (name === "hand-size") this.set(false);
    if (name === "short") this.set(this.box.checked);
    if (name === "short" && !this.box.checked) setFields(this.form, { "hand-size": preset["hand-size"] });
    // A family's own rules are dealt as they were saved.
    if (name === "preset" && isOwn) this.#adopt(this.#wanted);
    if (name === "preset" && !isOwn) this.box.checked = this.#wanted;
  }

  /** True if it has changed the form. @param {number | null} largest the hand that the cards allow */
  fit(largest) {
    if (!largest) return false;
    const count = Math.min(largest, this.#most);
    this.box.closest("label")?.querySelector("small")?.replaceChildren(say("short_deal_hint", { count }));
    if (!this.box.checked || field(this.form, "hand-size").value === String(count)) return false;
    setFields(this.form, { "hand-size": count });
    return true;
  }
}
