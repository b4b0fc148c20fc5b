/** The home page. */
import { byId, el, fill } from "./dom.js";
import { recall, remember, unfinishedTables } from "./memory.js";
import { openTable } from "./opening.js";
import { SetupForm, codeForm, field, identityForm, myIdentity, part, setFields } from "./setup.js";
import { say } from "./words.js";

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

byId("play-now").onclick = () => playBots(choices(), byId("problem"));
byId("learn").onclick = () => {
  const settings = { preset: "classic", rules: {}, kids: field(form, "kids").checked, practice: true, coach: true, window: 0 };
  playBots({ settings, players: 3, level: "easy" }, byId("problem"));
};
form.onsubmit = (event) => {
  event.preventDefault();
  playBots(choices(), part(form, "error"));
};
setup.onChange = (name) => {
  if (name === "kids" && field(form, "kids").checked) setFields(form, { level: "easy" });
  showChoice();
};

/** What "Play now" will deal, since the form is remembered from last time. */
function showChoice() {
  const rules = form.querySelector(".preset:has(:checked) b")?.textContent ?? "";
  const level = say(`level_${field(form, "level").value}`).toLowerCase();
  byId("choice").textContent = say("choice", { rules, level, count: setup.players() - 1 });
}

const who = byId("who-form", HTMLFormElement);
identityForm(who, (identity) => openTable("friends", [identity], choices().settings, part(who, "error")));
byId("play-friends").onclick = byId("invite-friends").onclick = () => {
  byId("who", HTMLDialogElement).showModal();
  field(who, "name").focus();
};

codeForm(byId("by-code", HTMLFormElement));

addEventListener("pageshow", () => {
  const tables = unfinishedTables();
  byId("resume").hidden = !tables.length;
  const links = tables.map(({ code, mode }) =>
    el("li", {}, el("a", { class: "button wide", href: `/t/${code}` }, say(`resume_${mode}`, { code: code.replaceAll("-", " ") }))),
  );
  fill(byId("tables"), ...links);
});

const { settings, ...lineup } = recall("setup", { settings: {} });
const linked = new URLSearchParams(location.search).get("rules");
setFields(form, lineup);
setup.write(linked ? { ...settings, preset: linked, rules: {} } : settings);
showChoice();
if (linked) form.scrollIntoView();
