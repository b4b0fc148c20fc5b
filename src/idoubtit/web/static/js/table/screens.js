/** Which screen shows, and the bar above it. This draws first, since the others measure what is shown. */
import { byId } from "../dom.js";
import { noteTable } from "../memory.js";
import { say } from "../words.js";
import { code, hasCompany, onDraw, onTv, presetTitle, scene, seated } from "./scene.js";

const SCREENS = ["waiting", "join", "lobby", "game", "results"];

function current() {
  const { table, game, me, detour, farewell } = scene;
  if (!table || farewell !== null) return "waiting";
  if (me === null && !onTv && (detour === null || detour === "join")) return "join";
  if (!game || detour === "lobby") return "lobby";
  return game.over ? "results" : "game";
}

/** @type {string | null | undefined} */
let noted;

/** For the home page's list of games to carry on with. */
function noteUnfinished() {
  const { table, game, me, farewell } = scene;
  if (onTv || (!table && farewell === null)) return;
  const alone = table?.locked && !hasCompany();
  const mode = me === null || game?.over || farewell !== null ? null : table?.shared ? "family" : alone ? "solo" : "friends";
  if (mode !== noted) noteTable(code, (noted = mode));
}

onDraw(() => {
  const { table, game, you, farewell } = scene;
  const screen = current();
  for (const each of SCREENS) byId(`screen-${each}`).hidden = each !== screen;
  byId("waiting-text").textContent = farewell ?? say("connecting");
  byId("waiting-doors").hidden = farewell === null;
  noteUnfinished();
  if (!table) return;
  const { round, settings } = table;
  const myTurn = !table.shared && you !== null && game?.turn === you.seat;
  document.title = `${myTurn ? `${say("turn_you")} · ` : ""}${say("game")} · idoubtit`;
  byId("title").textContent = round && !settings.kids && screen === "game" ? presetTitle(round.preset) : say("game");
  const badge = round?.practice ? "practice" : round?.last_round ? "last_round" : settings.coach ? "coach_on" : null;
  byId("badge").hidden = screen !== "game" || !badge;
  byId("badge").textContent = badge && say(badge);
  const playing = you !== null && !game?.out.includes(you.seat);
  byId("own").hidden = !playing;
  byId("onlooker").hidden = playing || table.shared;
  const role = onTv ? "watch_code" : you ? "you_are_out" : seated() ? "watching_next" : "watching";
  byId("onlooker-text").textContent = say(role, { code: code.replaceAll("-", " ") });
  byId("watcher-join").hidden = onTv || scene.me !== null;
});
