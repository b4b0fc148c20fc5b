/** Changing a table's rules, and saying as soon as they no longer suit its players. */
import { byId } from "../common/dom.js";
import { part } from "../common/forms.js";
import { showProblem } from "../common/problem.js";
import { SetupForm, tryDraft } from "../common/setup/form.js";
import { dialog } from "./notices.js";
import { command, connection } from "./requests.js";
import { draw, isHost, scene } from "./scene.js";

const players = () => Math.max(2, scene.table?.lineup.length ?? 2);
const setup = new SetupForm(byId("setup", HTMLFormElement), players);

byId("change-rules").onclick = () => {
  setup.write(scene.table?.settings ?? {}, scene.table?.shared);
  dialog("rules-dialog").showModal();
  setup.check();
};
setup.form.onsubmit = async (event) => {
  event.preventDefault();
  const saved =
    (await setup.check()) && (await command("configure", { settings: setup.read() }, part(setup.form, "error")));
  if (saved) dialog("rules-dialog").close();
};

/** @type {{key: string, clash: import("../common/setup/form.js").Clash | null}} */
let latest = { key: "", clash: null };
/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Why the next deal is impossible, once that is known. @param {import("./scene.js").Table} table */
export function nextDealClash({ settings }) {
  const draft = { preset: settings.preset, rules: settings.rules, players: players() };
  const key = JSON.stringify(draft);
  if (latest.key !== key && connection.online) {
    const mine = (latest = { key, clash: /** @type {typeof latest.clash} */ (null) });
    // If this fails, the deal itself is still refused with its reason.
    tryDraft(draft).then(
      ({ clash }) => (mine.clash = clash) && draw(),
      () => {},
    );
  }
  return latest.key === key ? latest.clash : null;
}

/** Whether there is one. The host gets the remedies. @param {import("./scene.js").Table} table @param {Element} place */
export function showNextDealClash(table, place) {
  const clash = nextDealClash(table);
  const showing = JSON.stringify([clash, isHost()]);
  if (shown.get(place) === showing) return clash !== null;
  shown.set(place, showing);
  if (!clash) showProblem(place, "");
  else {
    setup.showClash(place, isHost() ? clash : { ...clash, remedies: [] }, (changes) => {
      const now = scene.table?.settings;
      command("configure", { settings: { ...now, rules: { ...now?.rules, ...changes } } });
    });
  }
  return clash !== null;
}
