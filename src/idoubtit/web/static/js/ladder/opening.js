/** The way into a rung or the daily deal: back to the one under way, or else to a new table. */
import { tableLink } from "../common/addresses.js";
import { Failure } from "../common/api.js";
import { myIdentity } from "../common/identity.js";
import { one } from "../common/indexed-db.js";
import { keysFrom, myTables, recall, remember } from "../common/local-storage.js";
import { openBy } from "../common/opening.js";
import { showFailure, showProblem } from "../common/problem.js";
import { dailyId, tableOn } from "../common/progress/daily.js";
import { GONE, collect } from "../common/progress/keeping.js";
import { againstBots } from "../common/setup/call-window.js";

/** A journey west can bring a date round again. */
const DAYS_NOTED = 3;

/** The code of this challenge's table, while a game is on there. @param {string} id */
export const underWayAt = (id) => myTables().find(({ code }) => code === recall(`ladder.${id}`, ""))?.code;

/** @param {string} challenge @param {Element} problem @param {boolean} again */
function open(challenge, problem, again) {
  const { name, avatar } = myIdentity();
  const { pace, window, shout } =
    recall("setup", /** @type {{settings?: Record<string, unknown>}} */ ({})).settings ?? {};
  const settings = againstBots({ pace, window, shout });
  return openBy("/api/tables", { mode: "solo", players: [{ name, avatar }], settings, challenge, again }, problem);
}

/** Of two tabs that ask together, both go to the table that was noted first. @param {string} id @param {Element} problem */
async function openAndNote(id, problem) {
  const key = `ladder.${id}`;
  const before = recall(key, "");
  const code = await open(id, problem, false);
  const other = recall(key, "");
  if (code && other && other !== before) location.assign(tableLink(other));
  else if (code) remember(key, code);
}

/** @param {string} id @param {Element} problem */
export function openRung(id, problem) {
  const code = underWayAt(id);
  return code ? location.assign(tableLink(code)) : openAndNote(id, problem);
}

/** It counts for nothing. @param {string} day @param {Element} problem */
export const openDailyAgain = (day, problem) => open(dailyId(day), problem, true);

/** A first try is dealt anew only if its table has been lost. @param {string} day @param {Element} problem */
export async function openDaily(day, problem) {
  const [id, code] = [dailyId(day), tableOn(day)];
  try {
    if (await one("ladder", id)) return await openDailyAgain(day, problem);
    // It may have ended while I was away. If so, its result is what there is to see.
    if (code) return (await collect(code, 1, 0)).kept || (await openDailyAgain(day, problem));
  } catch (error) {
    const why = error instanceof Failure ? error.answer.code : undefined;
    if (why === "playing") return location.assign(tableLink(code));
    if (error instanceof Failure && !GONE.includes(why ?? "")) return showFailure(problem, error);
    if (!why) return showProblem(problem, /** @type {Error} */ (error).message);
  }
  for (const key of keysFrom(`ladder.${dailyId("")}`)
    .sort()
    .slice(0, -DAYS_NOTED))
    remember(key, undefined);
  return openAndNote(id, problem);
}
