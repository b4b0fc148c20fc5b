/** Each painter takes the state and writes its own part of the page. */
import { byId, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { put, say, sentences, useKidsWords } from "../../common/words.js";
import { hide, write } from "../../table/painters/parts.js";
import { company, holdsCards, myself, screenOf, takesPart } from "../state.js";
import { headline, roundTitle } from "../wording.js";
import { paintActions, paintHosting, paintInvitation } from "./hosting.js";
import { paintPeople, paintPodium } from "./people.js";
import { paintTables } from "./tables.js";

/** @import { AtParty, State } from "../state.js" */

/** The latest arrivals, on the join form. */
const FACES = 7;
const dialogs = [...document.querySelectorAll("dialog")];

/** @param {State} state */
function paintScreen(state) {
  const { farewell, outage, trouble, party, visit } = state;
  const screen = screenOf(state);
  for (const each of ["waiting", "join", "party"]) hide(`screen-${each}`, each !== screen);
  hide("bar", screen === "table");
  // The table has a banner of its own.
  hide("banner", !(outage || trouble) || farewell || screen === "table");
  write("banner", outage || trouble);
  write("waiting-text", farewell?.text ?? say("stage_finding"));
  hide("waiting-doors", !farewell);
  hide("waiting-shut", !farewell?.shut);
  if (!party) return;
  write("title", roundTitle(party));
  // The table's own says when it is my turn.
  document.title = visit?.title || `${roundTitle(party)} · idoubtit`;
  document.body.dataset.phase = party.phase;
}

/** @param {AtParty} state */
function paintJoining(state) {
  const [{ party, host }, here] = [state, company(state)];
  const faces = here.slice(-FACES).map(({ avatar }) => avatar);
  const shown = faces.length ? faces : ["fox"];
  redraw(byId("join-company"), shown, () => shown.map((avatar) => face(avatar, "glad")));
  const late = party.phase === "playing" && (party.final ? "stage_join_final" : "stage_join_late");
  const note = myself(state) ? "stage_join_again" : late;
  write("join-text", sentences(here.length > 0 && say("stage_here_now", { count: here.length }), note && say(note)));
  hide("join-pact", !party.settings.kids);
  write("join", say(party.settings.kids ? "stage_agree_and_join" : "stage_join"));
  write("just-watch", say(host ? "stage_only_host" : "just_watch"));
}

/** @param {AtParty} state */
function paintStage(state) {
  const { party, host } = state;
  const [title, next] = headline(state);
  write("headline", title);
  write("what-next", next);
  const avatar = !host && party.phase !== "over" && takesPart(state) && myself(state)?.avatar;
  redraw(byId("my-face"), avatar, () => [avatar ? face(avatar, "glad") : null]);
}

/** @param {AtParty} state */
function paintAbout(state) {
  const { settings, words, plan, phase } = state.party;
  write("preset", say(`preset_${settings.preset}`));
  write("sentence", put(words));
  write("plan", say("stage_plan", { count: plan.rounds - 1, limit: say("stage_minutes", { count: plan.minutes }) }));
  hide("change-me", !takesPart(state) || myself(state)?.name_fixed || phase === "over");
  hide("leave", !takesPart(state) || phase === "over");
  write("leave", say(state.host ? "stage_stop_playing" : "stage_leave"));
}

/** Its title, its text, and the word for yes. @param {State} state @param {string} name */
function questionWords(state, name) {
  const [leave, covered] = [say(state.host ? "stage_stop_playing" : "stage_leave"), holdsCards(state)];
  return {
    leave: [leave, sentences(covered && say("stage_leave_game"), say("stage_leave_sure")), leave],
    remove: [say("remove", { name }), say("stage_remove_sure", { name }), say("remove_yes")],
    "end-round": [say("stage_end_round"), say("last_round_sure"), say("stage_end_round")],
    finish: [say("stage_finish"), say("stage_finish_sure"), say("stage_finish")],
  }[state.question ?? "leave"];
}

/** @param {State} state */
function paintDialog(state) {
  const { dialog, people, chosen } = state;
  const name = people[chosen ?? -1]?.name ?? "";
  for (const box of dialogs) if (box.open && box.id !== dialog) box.close();
  if (dialog === "person") write("person-title", say("stage_edit", { name }));
  hide("remove", chosen === state.me);
  if (dialog === "confirm" && state.question)
    questionWords(state, name).forEach((text, at) => write(`confirm-${["title", "text", "yes"][at]}`, text));
  const box = dialogs.find(({ id }) => id === dialog);
  if (box && !box.open) Object.assign(box, { returnValue: "" }).showModal();
  // Anything outside an open dialog is dimmed, and unheard by screen readers.
  const front = box ?? byId("main");
  if (byId("notices").parentElement !== front) front.prepend(byId("notices"));
}

/** Only what can be seen is drawn, since a phone has a game to play meanwhile. @type {Record<string, ((state: AtParty) => void)[]>} */
const BY_SCREEN = {
  join: [paintJoining],
  party: [paintStage, paintPodium, paintInvitation, paintTables, paintPeople, paintHosting, paintAbout, paintActions],
};

/** @param {Readonly<State>} state */
export function paint(state) {
  const { party } = state;
  if (party && document.body.hasAttribute("data-kids") !== party.settings.kids) useKidsWords(party.settings.kids);
  paintScreen(state);
  if (party) for (const painter of BY_SCREEN[screenOf(state)] ?? []) painter({ ...state, party });
  paintDialog(state);
}
