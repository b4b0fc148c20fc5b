/** Which screen and which dialog show, the bar above them, and the screens before a table. */
import { byId, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { say } from "../../common/words.js";
import { mayCheer } from "../state/voting.js";
import { forKids, isCoached, isExplained, isHost, isPlayer, isTray, maySit, mayTalk, seated } from "../state/state.js";
import { inWords, presetTitle } from "../wording.js";
import { hide, mark, write } from "./parts.js";

/** @import { Play, State } from "../state/state.js" */

const SCREENS = ["waiting", "gathering", "join", "lobby", "game", "results"];
const dialogs = [...document.querySelectorAll("dialog")];

/** Before the rest, so that the focus goes back to a button that is still there. @param {State} state */
export function closeDialogs(state) {
  for (const box of dialogs) if (box.open && box.id !== state.dialog) box.close();
}

/** After the rest, so that it has its contents. @param {State} state */
export function openDialog({ dialog }) {
  const box = dialogs.find(({ id }) => id === dialog);
  if (box && !box.open) Object.assign(box, { returnValue: "" })[isTray(dialog) ? "show" : "showModal"]();
  // Anything outside an open dialog is dimmed, and unheard by screen readers.
  const front = box && !isTray(dialog) ? box : byId("main");
  if (byId("notices").parentElement !== front) front.prepend(byId("notices"));
}

/** @param {State} state */
export function paintScreen(state) {
  const { screen, farewell, outage, trouble } = state;
  for (const each of SCREENS) hide(`screen-${each}`, each !== screen);
  for (const each of document.querySelectorAll("[data-host]")) each.toggleAttribute("hidden", !isHost(state));
  for (const each of document.querySelectorAll("[data-may-sleep]")) each.toggleAttribute("hidden", !state.maySleep);
  const banner = inWords(outage?.said ?? trouble);
  hide("banner", !banner);
  write("banner", banner);
  write("waiting-text", farewell ? inWords(farewell.said) : say("connecting"));
  hide("waiting-doors", !farewell);
  hide("waiting-shut", !farewell?.shut);
  hide("by-code", farewell?.unseated || farewell?.gone);
}

/** Taking a seat that another device has offered. @param {State} state */
export function paintTaking({ taking }) {
  hide("screen-take", !taking);
  if (!taking) return;
  const { asking, who: holder, fault } = taking;
  hide("move-here", asking);
  hide("take-how", !holder || fault);
  write("move-here", say(!fault ? "move_yes" : fault === "passing" ? "try_again" : "move_go_on"));
  if (!holder) return;
  redraw(byId("take-face"), holder.avatar, () => [holder.avatar && face(holder.avatar, "glad")]);
  write("take-title", holder.name ? say("move_here", { name: holder.name }) : say("move_here_family"));
}

/** @param {State} state */
export function paintBar(state) {
  const { table, game, screen } = state;
  if (!table) return;
  const { round, settings } = table;
  write("title", round && !forKids(state) && screen === "game" ? presetTitle(round.preset) : say("game"));
  const { practice, second_try, last_round, face_up: face_up_badge } = round ?? {};
  const badges = { practice, second_try, last_round, face_up_badge, coach_on: settings.coach };
  const [badge] = Object.entries(badges).find(([, on]) => on) ?? [];
  hide("badge", screen !== "game" || !badge);
  write("badge", badge ? say(badge) : "");
  hide("open-menu", screen === "gathering" || state.farewell);
  hide("open-history", state.farewell || !game);
  const hearers = table.lineup.some(({ id, kind, rival }) => id !== state.me && (kind === "person" || (rival && game)));
  hide("open-reactions", screen === "gathering" || (!(mayTalk(state) && hearers) && !mayCheer(state)));
}

/** What is under the felt: my own seat, or what an onlooker has. @param {Play} now */
export function paintGameScreen(now) {
  const { table, round, game, you } = now;
  const playing = you !== null && !game.out.includes(you.seat);
  const people = round.seats.filter(
    ({ id, kind }, seat) => kind !== "bot" && !game.out.includes(seat) && table.lineup.some((each) => each.id === id),
  );
  const maySkip = !people.length && !game.over && isPlayer(now) && !now.onTv;
  // On a shared device the guide keeps its room between turns, so that nothing jumps.
  const guided = isExplained(now) || isCoached(now) || (table.shared && table.settings.coach);
  mark("screen-game", { "looking-on": !playing && !table.shared, "with-discards": game.discarded?.length, guided });
  hide("guide", !guided);
  hide("own", !playing);
  hide("shared", !table.shared || you);
  hide("onlooker", (playing || table.shared) && !maySkip);
  hide("skip", !maySkip);
  hide("watcher-join", !maySit(now));
  const role = you ? "you_are_out" : seated(now) ? "watching_next" : "watching";
  write("onlooker-text", say(role));
}
