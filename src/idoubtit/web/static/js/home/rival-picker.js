/** Who "Play now" seats: the rivals that I have ticked, and otherwise those near my rating. */
import { byId, el, fill, redraw } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plain } from "../common/figures.js";
import { field } from "../common/forms.js";
import { knownIdentity } from "../common/identity.js";
import { rivalsNear } from "../common/progress/matching.js";
import { ratingsAfter } from "../common/progress/rating.js";
import { RIVALS, cast, company, ratings } from "../common/rivals.js";
import { listing, say } from "../common/words.js";

const MOST_RIVALS = 9;
const IN_THE_HERO = 3;

/** A plain level may sit beside the strongest rivals. @param {string} bot */
const isRival = (bot) => Object.hasOwn(cast, bot);

export class RivalPicker {
  /** Those whom the reader has ticked, if any. @type {string[]} */
  picked = [];
  /** @type {import("../common/indexed-db.js").Game[]} */
  games = [];
  /** Those whose habits the ladder has taught. @type {string[]} */
  taught = [];

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.boxes = [...byId("rivals").querySelectorAll("input")];
    // Before the form hears of it, so that the rules are checked for the new number.
    for (const box of this.boxes) box.onchange = () => this.#toggle(box);
    byId("choose-for-me").onclick = () => {
      this.picked = [];
      this.boxes[0].focus();
      byId("rivals").dispatchEvent(new Event("change", { bubbles: true }));
    };
  }

  /** Who will sit down: rivals' names, or a level for each seat. */
  get opponents() {
    const { form } = this;
    const [count, level] = [Number(field(form, "players").value) - 1, field(form, "level").value];
    if (level !== RIVALS) return Array.from({ length: count }, () => level);
    const mine = [...new Set(this.picked.filter(isRival))];
    const near = rivalsNear(this.games, count, field(form, "kids").checked, [knownIdentity().avatar]);
    return [...mine, ...near.filter((bot) => !mine.includes(bot))].slice(0, count);
  }

  /** The ticks and the number of players follow each other. @param {HTMLInputElement} box */
  #toggle({ value, checked }) {
    const seated = this.opponents.filter(isRival);
    const wanted = checked ? [...seated, value] : seated.filter((rival) => rival !== value);
    const problem = wanted.length > MOST_RIVALS ? "most_rivals" : wanted.length ? null : "fewest_rivals";
    fill(byId("rivals-problem"), problem && say(problem));
    if (problem) return;
    this.picked = wanted;
    field(this.form, "players").value = String(wanted.length + 1);
  }

  /** The game in one sentence. @param {string} rules Their title. */
  describe(rules) {
    const [level, { opponents }] = [field(this.form, "level").value, this];
    if (level !== RIVALS)
      return say("choice", { rules, level: say(`level_${level}.adjective`), count: opponents.length });
    const levels = [...new Set(opponents.filter((bot) => !isRival(bot)))].map((each) =>
      say("bots_of_level", {
        level: say(`level_${each}.adjective`),
        count: opponents.filter((bot) => bot === each).length,
      }),
    );
    const names = listing([...opponents.filter(isRival).map((rival) => cast[rival].name), ...levels]);
    const rating = this.picked.length ? undefined : ratingsAfter(this.games).at(-1)?.rating;
    if (rating === undefined) return say("choice_of_rivals", { rules, names });
    return say("choice_near_rating", { rules, names, rating: plain(rating) });
  }

  draw() {
    const named = field(this.form, "level").value === RIVALS;
    const seated = named ? this.opponents.filter(isRival) : [];
    byId("rivals").hidden = !named;
    byId("choose-for-me").hidden = !this.picked.length;
    for (const box of this.boxes) box.checked = seated.includes(box.value);
    redraw(byId("about-rivals"), [seated, this.taught], () =>
      seated.map((rival) =>
        el(
          "li",
          { class: "row" },
          face(cast[rival].avatar, "sly"),
          el(
            "span",
            {},
            el("b", {}, el("bdi", {}, cast[rival].name)),
            " ",
            this.taught.includes(rival)
              ? say(`rival_${rival}`)
              : say("habits_untaught", { rating: plain(ratings[rival]) }),
          ),
        ),
      ),
    );
    const shown = (named ? seated : company(false, [])).slice(0, IN_THE_HERO);
    redraw(byId("company"), shown, () =>
      shown.map((rival, at) => face(cast[rival].avatar, /** @type {const} */ (["doubting", "sly", "calm"])[at])),
    );
  }
}
