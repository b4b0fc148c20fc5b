/** The home page. */
import { byId } from "../common/dom.js";
import { codeForm, field, part, setFields } from "../common/forms.js";
import { identityForm, myIdentity } from "../common/identity.js";
import { onRemembered, recall, remember } from "../common/local-storage.js";
import { listMyTables } from "../common/my-tables.js";
import { ANY_TABLE, openTable } from "../common/opening.js";
import { rulesOf } from "../common/setup/own-rules.js";
import { RivalPicker } from "./rival-picker.js";
import { RIVALS, cast, company } from "../common/rivals.js";
import { SetupForm } from "../common/setup/form.js";
import { listing, say, useKidsWords } from "../common/words.js";

const FEWEST_PLAYERS = 2;
/** Small enough for three open hands to fit a phone. */
const FACE_UP_HAND = 10;

const form = byId("setup", HTMLFormElement);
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
const playChosen = async (problem) =>
  ((usual && !byId("problem").textContent) || (await setup.check(problem))) && playBots(choices(), problem);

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
  const [rules, level, { opponents }] = [setup.title, field(form, "level").value, picker];
  useKidsWords(field(form, "kids").checked);
  picker.draw();
  byId("choice").textContent =
    level === RIVALS
      ? say("choice_of_rivals", { rules, names: listing(opponents.map((rival) => cast[rival].name)) })
      : say("choice", { rules, level: say(`level_${level}.adjective`), count: opponents.length });
}

const who = byId("who-form", HTMLFormElement);
identityForm(who, (identity) => openTable("friends", [identity], choices().settings, part(who, "error")));

/** Nobody knows yet how many will come, so the rules need suit only two. @param {HTMLElement} problem */
async function inviteFriends(problem) {
  if (!(await setup.check(problem, FEWEST_PLAYERS))) return;
  byId("who", HTMLDialogElement).showModal();
  field(who, "name").focus();
}
byId("play-friends").onclick = () => inviteFriends(byId("problem"));
byId("invite-friends").onclick = () => inviteFriends(part(form, "error"));

onRemembered("identity", showChoice);
codeForm(byId("by-code", HTMLFormElement));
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
setup.check(linked ? part(form, "error") : byId("problem"));
if (linked) form.scrollIntoView();

/** @param {string} path */
const fetchAhead = (path) =>
  fetch(new URL(path, import.meta.url), { keepalive: true })
    .then((response) => response.blob())
    .catch(() => {});

// Most visits go on to a table, whose files can come while the reader looks at this page. The large ones come last,
// so that after a quick tap the table's socket opens while they load, and not once they have.
Promise.all([ANY_TABLE, "../table/early-socket.js"].map(fetchAhead)).then(() =>
  ["../../pages/table.js", "../../pages/table.css"].forEach(fetchAhead),
);
