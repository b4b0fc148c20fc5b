/** What Review leads with: the habit that cost me most, in this game and in my latest. */
import { link } from "../common/addresses.js";
import { Failure } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { StorageFault } from "../common/indexed-db.js";
import { put, say, sentences } from "../common/words.js";
import { showRefusal } from "./asking.js";
import { showFigures } from "./figures.js";
import { recentLesson } from "./recent.js";

/** @import { Critique, Game, Habit } from "./game.js" */

let latest = 0;

/** @param {string} label @param {...(Element | false)} rest */
const part = (label, ...rest) => [el("p", { class: "eyebrow" }, label), ...rest];
/** @param {Habit} habit */
const evidence = (habit) => el("p", { class: "evidence" }, sentences(...habit.evidence.map(put)));
/** @param {string} key why not */
const noHabit = (key) => [el("h3", {}, say("habit_none")), el("p", { class: "evidence" }, say(key))];

/** @param {Habit} habit @param {boolean} leading */
const inFull = (habit, leading) => [
  el("h3", {}, put(habit.title)),
  evidence(habit),
  el("p", { class: "advice" }, put(habit.advice)),
  el(
    "a",
    { class: `button drill ${leading ? "gold" : ""}`, href: link(`/puzzles#drill-${habit.drill}`) },
    say(leading ? "habit_practise" : "habit_practise_this"),
  ),
];

/** @param {Game} game */
const whoseGame = ({ mine, me, players }) =>
  me === mine ? say("habit_this_game") : say("habit_game_of", { name: players[me] });

/** @param {Game} game @param {Critique | null} critique null while it is on its way */
export function showLesson(game, critique) {
  const habit = critique?.habit;
  const none = critique?.decisions ? "habit_none_here" : "review_nothing_decided";
  fill(byId("habit"), ...part(whoseGame(game), ...(habit ? inFull(habit, true) : critique ? noHabit(none) : [])));
  byId("lesson").classList.toggle("awaiting", !critique);
  byId("teacher").firstElementChild?.setAttribute("data-mood", !critique ? "doubting" : habit ? "sly" : "glad");
  showFigures(game, critique, null);
  if (critique) return;
  latest++;
  byId("recent").hidden = true;
}

/**
 * It asks for nothing until this game's own lesson has come, and then fills in beneath it.
 * @param {HTMLElement} place @param {{game: Game, critique: Critique} | null} open
 */
export async function showRecent(place, open) {
  const mine = ++latest;
  const status = el("p", { class: "evidence" });
  /** @param {number} done @param {number} count */
  const goOn = (done, count) => {
    if (mine !== latest) return false;
    fill(status, say("habit_reading", { done, count }));
    fill(place, ...part(say("habit_recent", { count }), status));
    Object.assign(place, { hidden: false, ariaBusy: "true" });
    return true;
  };
  try {
    const onScreen = open && { text: open.game.text, me: open.game.me, sheet: open.critique.sheet };
    const recent = await recentLesson(onScreen, goOn);
    if (!recent || mine !== latest) return;
    const [{ habit, games }, here] = [recent, open?.critique.habit];
    const own = open !== null && open.game.me === open.game.mine;
    const same = habit && own && habit.name === here?.name && [el("h3", {}, say("habit_same")), evidence(habit)];
    const found = same || (habit ? inFull(habit, !here) : noHabit("habit_none_recent"));
    if (games > 1) fill(place, ...part(say("habit_recent", { count: games }), ...found));
    else fill(place, ...part(say("habit_recent_few"), el("p", { class: "advice" }, say("habit_play_more"))));
    Object.assign(place, { hidden: games < 2 && !own, ariaBusy: null });
    if (own) showFigures(open.game, open.critique, recent);
  } catch (error) {
    if (!(error instanceof Failure || error instanceof StorageFault)) throw error;
    // A browser that stores nothing has no games to go through.
    if (mine !== latest || error instanceof StorageFault) return;
    fill(place, ...part(say("habit_recent_few"), Object.assign(status, { className: "notice" })));
    Object.assign(place, { hidden: false, ariaBusy: null });
    showRefusal(status, error, () => showRecent(place, open));
  }
}
