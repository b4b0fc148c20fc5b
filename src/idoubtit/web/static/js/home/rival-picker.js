/** Choosing rivals on the home page. The ticks and the number of players follow each other. */
import { byId, el, fill, redraw } from "../common/dom.js";
import { face } from "../common/faces.js";
import { field } from "../common/forms.js";
import { knownIdentity } from "../common/identity.js";
import { RIVALS, cast, company } from "../common/rivals.js";
import { say } from "../common/words.js";

const MOST_RIVALS = 9;
const IN_THE_HERO = 3;

export class RivalPicker {
  /** Those whom the reader has ticked, if any. @type {string[]} */
  picked = [];

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.boxes = [...byId("rivals").querySelectorAll("input")];
    // Before the form hears of it, so that the rules are checked for the new number.
    for (const box of this.boxes) box.onchange = () => this.#toggle(box);
  }

  /** Who will sit down: rivals' names, or a level for each seat. */
  get opponents() {
    const { form } = this;
    const [count, level] = [Number(field(form, "players").value) - 1, field(form, "level").value];
    if (level !== RIVALS) return Array.from({ length: count }, () => level);
    const known = this.picked.filter((rival) => Object.hasOwn(cast, rival));
    return [...new Set([...known, ...company(field(form, "kids").checked, [knownIdentity().avatar])])].slice(0, count);
  }

  /** @param {HTMLInputElement} box */
  #toggle({ value, checked }) {
    const wanted = checked ? [...this.opponents, value] : this.opponents.filter((rival) => rival !== value);
    const problem = wanted.length > MOST_RIVALS ? "most_rivals" : wanted.length ? null : "fewest_rivals";
    fill(byId("rivals-problem"), problem && say(problem));
    if (problem) return;
    this.picked = wanted;
    field(this.form, "players").value = String(wanted.length + 1);
  }

  draw() {
    const named = field(this.form, "level").value === RIVALS;
    const seated = named ? this.opponents : [];
    byId("rivals").hidden = !named;
    for (const box of this.boxes) box.checked = seated.includes(box.value);
    redraw(byId("about-rivals"), seated, () =>
      seated.map((rival) =>
        el(
          "li",
          { class: "row" },
          face(cast[rival].avatar, "sly"),
          el("span", {}, el("b", {}, el("bdi", {}, cast[rival].name)), " ", say(`rival_${rival}`)),
        ),
      ),
    );
    const shown = (named ? seated : company(false, [])).slice(0, IN_THE_HERO);
    redraw(byId("company"), shown, () =>
      shown.map((rival, at) => face(cast[rival].avatar, /** @type {const} */ (["doubting", "sly", "calm"])[at])),
    );
  }
}
