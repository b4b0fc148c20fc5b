/** What my answers add up to: a level for each kind of puzzle, and the daily streak. */

/** @import { Answer } from "../store.js" */

export const DAILY_COUNT = 5;
const [EASIEST, HARDEST] = [1, 5];
/** These settle where about three answers in four are right, well above what guessing gives. */
const [UP, DOWN] = [0.26, 0.7];

/** @param {Answer[]} answers oldest first @param {string} kind */
export function levelFor(answers, kind) {
  let skill = EASIEST;
  for (const { right, level } of answers.filter((answer) => answer.kind === kind)) {
    // An easy one got right, or a hard one got wrong, says nothing new.
    if (right ? level >= Math.floor(skill) : level <= skill) skill += right ? UP : -DOWN;
    skill = Math.min(Math.max(skill, EASIEST), HARDEST + 0.9);
  }
  return Math.floor(skill);
}

/** By the reader's own calendar, as 2026-12-25. */
export function dayOf(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** @param {Answer[]} answers @param {string} day */
export const answersOn = (answers, day) => answers.filter((answer) => answer.day === day).sort((a, b) => a.level - b.level);

/** Days in a row with the whole set done. Today does not break it until it is over. @param {Answer[]} answers */
export function streakOf(answers) {
  const done = new Map();
  for (const { day } of answers) done.set(day, (done.get(day) ?? 0) + 1);
  const finished = (/** @type {number} */ daysAgo) => done.get(dayOf(daysAgo)) >= DAILY_COUNT;
  let days = 0;
  while (finished(days + 1)) days += 1;
  return days + Number(finished(0));
}
