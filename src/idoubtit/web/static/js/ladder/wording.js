/** Goals and daily results in words, for the ladder's page and the table's. */
import { day as dayOf } from "../common/figures.js";
import { say, sentences } from "../common/words.js";

/** @import { DailyResult } from "../common/progress/daily.js" @import { Goal } from "../table/state/protocol.js" */

/** @param {Goal} goal */
export const kindOf = ({ deed, finish }) => deed ?? finish;

/** @param {Goal} goal @param {string} name of the rival that it names, if any */
export const goalText = (goal, name) => say(`goal_${kindOf(goal)}`, { count: goal.count, name });

/** @param {Goal} goal */
export const slipKind = ({ deed }) => (deed === "catch" || !deed ? "calls" : "bluffs");

/** What ends a try early. @param {Goal} goal */
export const limitsText = (goal) =>
  sentences(
    goal.slips && say(`goal_limit_${slipKind(goal)}`, { count: goal.slips }),
    goal.plays && say("goal_limit_plays", { count: goal.plays }),
  );

/** @param {string} day */
export const noonOf = (day) => new Date(`${day}T12:00`);
/** @param {string} day */
export const dateText = (day) => dayOf(noonOf(day));

/** Only totals: no card, rank or turn is named. @param {DailyResult} result */
export const tallyLines = ({ truths, bluffs, got_away, calls_right, calls_wrong }) => [
  say("deal_plays", { count: truths + bluffs }),
  say("deal_bluffs", { count: got_away, of: bluffs }),
  say("deal_calls", { count: calls_right, of: calls_right + calls_wrong }),
];
