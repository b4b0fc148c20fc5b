/** The daily deal. A day's first try is a row of the store `ladder`, which nothing replaces. */
import { today } from "../clock.js";
import { recall } from "../local-storage.js";
import { say } from "../words.js";

/**
 * @import { Rows, Tally } from "../indexed-db.js"
 * @typedef {Tally & {place: number, of: number}} DailyResult
 */

/** Of its challenge and of its row. @param {string} day */
export const dailyId = (day) => `daily-${day}`;
/** @param {string} id */
export const isDaily = (id) => id.startsWith(dailyId(""));
/** @param {Rows["ladder"][]} rows @param {string} day */
export const resultOn = (rows, day) => rows.find(({ id }) => id === dailyId(day))?.result;
/** The table of that day's first try, once it has been dealt. @param {string} day */
export const tableOn = (day) => recall(`ladder.${dailyId(day)}`, "");

/** For the home page. @param {Rows["ladder"][]} rows */
export function dailyEntry(rows) {
  const result = resultOn(rows, today());
  return { text: result ? say("deal_placed", result) : say(tableOn(today()) ? "deal_under_way" : "deal_waiting") };
}
