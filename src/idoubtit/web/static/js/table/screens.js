/** Which screen shows, and the bar above it. */
import { canKeepAwake } from "../common/awake.js";
import { byId } from "../common/dom.js";
import { noteTable, recall, remember } from "../common/local-storage.js";
import { say } from "../common/words.js";
import { toast } from "./notices.js";
import { code, forKids, hasCompany, isPlayer, maySit, onTv, presetTitle, scene, seated, spokenCode } from "./scene.js";

const SCREENS = ["waiting", "join", "lobby", "game", "results"];

function current() {
  const { table, game, me, detour, watching, farewell } = scene;
  if (!table || farewell !== null) return "waiting";
  if (!isPlayer() && !onTv && (detour === "join" || (me === null && !watching))) return "join";
  if (!game || detour === "lobby") return "lobby";
  return game.over ? "results" : "game";
}

let noted = "";

/** For the home page's way back. A table of friends or family outlasts each game, since it keeps the score. */
function noteMyTable() {
  const { table, game, farewell, former } = scene;
  if (onTv || !table || farewell !== null || former === "removed") return;
  const mode = /** @type {"family" | "solo" | "friends"} */ (
    table.shared ? "family" : table.locked && !hasCompany() ? "solo" : "friends"
  );
  const others = table.lineup.filter(({ id }) => id !== scene.me).map(({ name }) => name);
  const { preset } = table.round ?? table.settings;
  const matchGoing = table.match && !table.match.winners.length;
  const cards = table.shared || game?.over ? undefined : scene.you?.hand.length;
  const facts =
    isPlayer() && !(mode === "solo" && game?.over && !matchGoing)
      ? { mode, others, preset, game: game?.number ?? 0, over: game?.over, cards }
      : null;
  const key = JSON.stringify([facts, game?.settled]);
  if (key === noted) return;
  noted = key;
  noteTable(code, facts);
}

export const forgetMyTable = () => noteTable(code, null);

for (const note of document.querySelectorAll("[data-may-sleep]")) note.toggleAttribute("hidden", canKeepAwake);

/** The lobby and the menu always say it, but a game can begin without either. */
function warnOfSleep() {
  if (canKeepAwake || recall("warned-of-sleep", false)) return;
  remember("warned-of-sleep", true);
  toast(say("screen_may_sleep"), "advice");
}

export function paintScreen() {
  const { table, game, you, farewell } = scene;
  const screen = current();
  const arriving = byId(`screen-${screen}`).hidden;
  for (const each of SCREENS) byId(`screen-${each}`).hidden = each !== screen;
  // On a screen too short for both, the game matters more than the bar. By then it has been painted.
  if (arriving)
    queueMicrotask(() =>
      scrollTo(0, screen === "game" && byId("screen-game").offsetHeight <= innerHeight ? innerHeight : 0),
    );
  if (arriving && screen === "game") warnOfSleep();
  byId("waiting-text").textContent = farewell ?? say("connecting");
  byId("waiting-doors").hidden = farewell === null;
  noteMyTable();
  if (!table) return;
  const { round, settings } = table;
  const myTurn = !table.shared && you !== null && game?.turn === you.seat;
  document.title = `${myTurn ? `${say("turn", { you: true })} · ` : ""}${say("game")} · idoubtit`;
  byId("title").textContent = round && !forKids() && screen === "game" ? presetTitle(round.preset) : say("game");
  const badge = round?.practice
    ? "practice"
    : round?.second_try
      ? "second_try"
      : round?.last_round
        ? "last_round"
        : round?.face_up
          ? "face_up_badge"
          : settings.coach
            ? "coach_on"
            : null;
  byId("badge").hidden = screen !== "game" || !badge;
  byId("badge").textContent = badge && say(badge);
  const playing = you !== null && !game?.out.includes(you.seat);
  byId("screen-game").classList.toggle("looking-on", !playing && !table.shared);
  byId("own").hidden = !playing;
  byId("onlooker").hidden = playing || table.shared;
  const role = onTv ? "watch_code" : you ? "you_are_out" : seated() ? "watching_next" : "watching";
  byId("onlooker-text").textContent = say(role, { code: spokenCode });
  byId("watcher-join").hidden = !maySit();
}
