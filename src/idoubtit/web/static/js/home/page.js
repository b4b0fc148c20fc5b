/** The home page. */
import { NO_SERVER } from "../common/addresses.js";
import { byId } from "../common/dom.js";
import { field, part, setFields } from "../common/forms.js";
import { myIdentity } from "../common/identity.js";
import { all, keepDrawn } from "../common/indexed-db.js";
import { onRemembered, recall, remember } from "../common/local-storage.js";
import { listMyTables } from "../common/my-tables.js";
import { fetchTableAhead, openTable } from "../common/opening.js";
import { taughtRivals } from "../common/progress/ladder.js";
import { isReturning } from "../common/progress/returning.js";
import { rulesOf } from "../common/setup/own-rules.js";
import { offerFriends } from "./friends.js";
import { RivalPicker } from "./rival-picker.js";
import { RIVALS, company } from "../common/rivals.js";
import { SetupForm } from "../common/setup/form.js";
import { useKidsWords } from "../common/words.js";

/** Small enough for three open hands to fit a phone. */
const FACE_UP_HAND = 10;
/** Storage that is slower than this does not hold up a game. */
const READING_MS = 1500;

const form = byId("setup", HTMLFormElement);
const fold = byId("own-game", HTMLDetailsElement);
const setup = new SetupForm(form, () => Number(field(form, "players").value));

const picker = new RivalPicker(form);

const keep = () =>
  remember("setup", {
    settings: setup.lasting,
    players: setup.players(),
    level: field(form, "level").value,
    rivals: picker.picked,
  });

function choices() {
  keep();
  return { settings: setup.read(), opponents: picker.opponents };
}

/** @param {ReturnType<typeof choices>} chosen @param {Element} problem */
function playBots({ settings, opponents }, problem) {
  const lineup = [myIdentity(), ...opponents.map((bot) => ({ bot }))];
  const start = () => openTable("solo", lineup, settings, problem);
  if (!settings.kids) return void start();
  byId("pact", HTMLDialogElement).showModal();
  byId("agree").onclick = () => {
    byId("pact", HTMLDialogElement).close();
    start();
  };
}

/** The usual game, or last time's, need not wait a round trip for its check. */
let usual = !location.search;
form.addEventListener("change", () => (usual = false));

/** @param {HTMLElement} problem */
async function playChosen(problem) {
  if (isReturning()) await Promise.race([known, new Promise((resolve) => setTimeout(resolve, READING_MS))]);
  if ((usual && !byId("problem").textContent) || (await setup.check(problem))) playBots(choices(), problem);
}

byId("play-now").onclick = () => playChosen(byId("problem"));

/** @param {{practice?: boolean, face_up?: boolean}} how @param {Record<string, number>} rules */
function learn(how, rules) {
  const usualRules = rulesOf(setup.own.builtIn("classic"));
  const settings = {
    preset: "classic",
    rules: { ...usualRules, ...rules },
    kids: field(form, "kids").checked,
    coach: true,
    window: 0,
    ...how,
  };
  playBots({ settings, opponents: company(true, [myIdentity().avatar]).slice(0, 2) }, byId("problem"));
}
byId("learn").onclick = () => learn({ practice: true }, {});
byId("learn-face-up").onclick = () => learn({ face_up: true }, { "hand-size": FACE_UP_HAND });
form.onsubmit = (event) => {
  event.preventDefault();
  playChosen(part(form, "error"));
};
setup.onChange = (name) => {
  showChoice();
  if (name !== "rules-name") keep();
  if (name === "kids" && location.search === "?kids=1") history.replaceState(null, "", location.pathname);
};

/** What "Play now" will deal, since the form is remembered from last time. */
function showChoice() {
  useKidsWords(field(form, "kids").checked);
  picker.draw();
  byId("choice").textContent = picker.describe(setup.title);
}

byId("change").onclick = (event) => {
  event.preventDefault();
  fold.open = true;
  form.scrollIntoView();
  fold.querySelector("summary")?.focus({ preventScroll: true });
};

onRemembered("identity", showChoice);
if (!NO_SERVER) offerFriends(setup, () => choices().settings);
listMyTables(() => true);

const { settings, rivals, ...lineup } = recall(
  "setup",
  /** @type {{settings: object, rivals?: string[], level?: string}} */ ({ settings: {} }),
);
// Before there were rivals, `casual` was stored for everybody who had not chosen.
setFields(form, !rivals && lineup.level === "casual" ? { ...lineup, level: RIVALS } : lineup);
picker.picked = Array.isArray(rivals) ? rivals : [];
setup.write(settings);
// The children's rules lead to a children's game.
if (new URLSearchParams(location.search).get("kids") === "1") setFields(form, { kids: true });
const linked = setup.followLink();
showChoice();
// On the device a check would stand in line before the first deal, so it waits until the form is looked at.
if (NO_SERVER) fold.addEventListener("toggle", () => setup.check(), { once: true });
else setup.check(linked ? part(form, "error") : byId("problem"));
fold.open ||= location.hash === "#setup";
if (fold.open) form.scrollIntoView();

/** With no storage the usual rivals sit down. */
async function readProgress() {
  if (!isReturning()) return;
  const [games, rungs] = await Promise.all([all("games"), all("ladder")]).catch(() => [[], []]);
  [picker.games, picker.taught] = [games, taughtRivals(rungs)];
  showChoice();
}
const known = keepDrawn(readProgress);

// Most visits go on to a table.
fetchTableAhead();
