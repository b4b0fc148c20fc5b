/** The home page. */
import { byId } from "./dom.js";
import { codeForm, field, part, setFields, suggest } from "./forms.js";
import { identityForm, myIdentity } from "./identity.js";
import { recall, remember } from "./memory.js";
import { listMyTables } from "./my-tables.js";
import { openTable } from "./opening.js";
import { SetupForm } from "./setup.js";
import { say } from "./words.js";

const FEWEST_PLAYERS = 2;

const form = byId("setup", HTMLFormElement);
const setup = new SetupForm(form, () => Number(field(form, "players").value));

function choices() {
  const [players, level] = [setup.players(), field(form, "level").value];
  const settings = setup.read();
  remember("setup", { settings: { ...settings, practice: false }, players, level });
  return { settings, players, level };
}

/** @param {ReturnType<typeof choices>} chosen @param {Element} problem */
function playBots({ settings, players, level }, problem) {
  const lineup = [myIdentity(), ...Array.from({ length: players - 1 }, () => ({ bot: level }))];
  const start = () => openTable("solo", lineup, settings, problem);
  if (!settings.kids) return void start();
  byId("pact", HTMLDialogElement).showModal();
  byId("agree").onclick = () => {
    byId("pact", HTMLDialogElement).close();
    start();
  };
}

/** @param {HTMLElement} problem */
const playChosen = async (problem) => (await setup.check(problem)) && playBots(choices(), problem);

byId("play-now").onclick = () => playChosen(byId("problem"));
byId("learn").onclick = () => {
  const settings = { preset: "classic", rules: {}, kids: field(form, "kids").checked, practice: true, coach: true, window: 0 };
  playBots({ settings, players: 3, level: "easy" }, byId("problem"));
};
form.onsubmit = (event) => {
  event.preventDefault();
  playChosen(part(form, "error"));
};
setup.onChange = (name) => {
  if (name === "kids" && field(form, "kids").checked) suggest(field(form, "level"), "casual", "easy");
  showChoice();
};

/** What "Play now" will deal, since the form is remembered from last time. */
function showChoice() {
  byId("choice").textContent = say("choice", { rules: setup.title, level: say(`level_${field(form, "level").value}.adjective`), count: setup.players() - 1 });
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

codeForm(byId("by-code", HTMLFormElement));
listMyTables(() => true);

const { settings, ...lineup } = recall("setup", { settings: {} });
setFields(form, lineup);
setup.write(settings);
const linked = setup.followLink();
showChoice();
setup.check(linked ? part(form, "error") : byId("problem"));
if (linked) form.scrollIntoView();
