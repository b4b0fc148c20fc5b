/** The quick count's part of the tracker page. It asks nothing of anybody. */
import { byId } from "../../common/dom.js";
import { field, setFields } from "../../common/forms.js";
import { isBare } from "../../common/keyboard.js";
import { onRemembered } from "../../common/local-storage.js";
import { say } from "../../common/words.js";
import { Deck } from "../deck.js";
import { drawScreen } from "./board.js";
import { keysMeant } from "./keyboard.js";
import { QUICK, load, save } from "./saved.js";
import { screenOf } from "./screen.js";
import { deal, open, setRules } from "./taps.js";
import { undoing } from "./verdict.js";

/** @typedef {import("./taps.js").Game} Game @typedef {import("./screen.js").Key} Key */

const [form, board] = [byId("quick-setup", HTMLFormElement), byId("quick-game")];
let game = load();
let stored = true;
export const listeners = { tapped() {}, drawn() {} };

export const isUnderWay = () => game.steps.length > 0;
/** It then has the whole screen. */
export const isCounting = () => game.pad.mode !== "rules";
export const focus = () => (isCounting() ? board : byId("quick-title")).focus();

function draw(undone = "", why = "") {
  const screen = screenOf(game);
  [byId("quick-start").hidden, board.hidden] = [isCounting(), !isCounting()];
  byId("quick-resume").hidden = !isUnderWay();
  byId("quick-deal").textContent = say(isUnderWay() ? "track_new_game" : "quick_start");
  byId("quick-hide").ariaPressed = String(game.hidden);
  setFields(form, Object.fromEntries(Object.entries(screen.rules).map(([key, value]) => [`quick-${key}`, value])));
  for (const key of ["wild", "pack"])
    for (const option of field(form, `quick-${key}`).querySelectorAll("option")) {
      const deck = new Deck({ ...screen.rules, [key]: option.value });
      option.disabled = deck.wild !== null && !deck.copies(deck.wild);
    }
  drawScreen(screen, { notice: undone || (!stored && say("quick_unsaved")), why }, tap);
  listeners.drawn();
}

/** @param {Game} next @param {string} [undone] */
function update(next, undone) {
  const wasCounting = isCounting();
  game = next;
  stored = save(game);
  listeners.tapped();
  draw(undone);
  if (wasCounting !== isCounting()) focus();
}

/** @param {Key} key */
function tap({ id, press }) {
  if (typeof press !== "function") return draw("", press.why);
  const [next, last] = [press(), game.steps.at(-1)];
  update(next, id === "quick-undo" && last && next.steps.length < game.steps.length ? undoing(last) : "");
}

form.addEventListener("change", () => {
  const entries = [...new FormData(form)].map(([name, value]) => [name.replace("quick-", ""), Number(value) || value]);
  update(setRules(game, Object.fromEntries(entries)));
});
form.onsubmit = (event) => {
  event.preventDefault();
  update(open(game, isUnderWay() ? "claim" : "add"));
};
byId("quick-deal").addEventListener("click", (event) => {
  event.preventDefault();
  update(deal(game));
});
byId("quick-rules").onclick = () => update(open(game, "rules"));
// My hand cannot be entered unseen.
byId("quick-hide").onclick = () =>
  update({ ...(["add", "remove"].includes(game.pad.mode) ? open(game, "claim") : game), hidden: !game.hidden });

board.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!isBare(event) || target.closest(event.key === "Enter" ? "button, a, select" : "select")) return;
  const { offers, ranks, keys, actions } = screenOf(game);
  const ids = keysMeant(event, game).map((id) => `quick-${id}`);
  const key = [...offers, ...ranks, ...keys, ...actions].find(({ id }) => ids.includes(id));
  if (!key) return;
  event.preventDefault();
  // Or the next Enter would press whichever key was last clicked.
  board.focus();
  tap(key);
});

/** Another tab has gone on with the count: follow it, or this one would write over its steps. */
function catchUp() {
  game = load();
  draw();
}
onRemembered(QUICK, catchUp);
window.addEventListener("pageshow", ({ persisted }) => persisted && stored && catchUp());

draw();
