/** What my answers add up to: a level for each kind of puzzle, and the daily streak. */
import { now, today, zone } from "../clock.js";

/** @import { Answer } from "../indexed-db.js" */

export const DAILY_COUNT = 5;
const [EASIEST, HARDEST] = [1, 5];
/** These settle where about three answers in four are right, well above what guessing gives. */
const [UP, DOWN] = [0.26, 0.7];
const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];
/** A set that was being answered this recently can be finished after midnight. */
const GRACE_MS = 3 * HOUR_MS;
/** More than summer time moves the clocks. */
const JOURNEY_MS = 2 * HOUR_MS;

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

/** A daily puzzle's level is its place in the set. @param {Answer[]} answers @param {string} day */
export const answersOn = (answers, day) => [
  ...new Map(answers.filter((answer) => answer.day === day).map((answer) => [answer.level, answer])).values(),
];

/** The day whose set is to be played. @param {Answer[]} answers oldest first */
export function dayToPlay(answers) {
  const last = answers.findLast(({ day, at }) => day && Math.abs(now() - at) < GRACE_MS);
  return last?.day && answersOn(answers, last.day).length < DAILY_COUNT ? last.day : today();
}

/** @typedef {{day: string, at: number, zone?: number}} Visit */

/** How far east of Greenwich it can have been, at least and at most. @param {Visit} visit */
function eastOf({ day, at, zone }) {
  const midnight = Date.parse(day) - at;
  return zone === undefined ? [midnight, midnight + DAY_MS] : [zone * MINUTE_MS, zone * MINUTE_MS];
}

/** Whether no day was missed in between. One that a journey east cut short is not counted. @param {Visit} earlier @param {Visit} later */
function follows(earlier, later) {
  const days = (Date.parse(later.day) - Date.parse(earlier.day)) / DAY_MS;
  return days <= 1 || (days === 2 && eastOf(later)[0] - eastOf(earlier)[1] >= JOURNEY_MS);
}

/** Days in a row with the whole set done. A set does not break it while it can still be finished. @param {Answer[]} answers oldest first */
export function streakOf(answers) {
  /** @type {Map<string, Map<number, Visit>>} */
  const sets = new Map();
  for (const { day, level, at, zone } of answers)
    if (day) sets.set(day, (sets.get(day) ?? new Map()).set(level, { day, at, zone }));
  const finished = [...sets.values()].filter(({ size }) => size >= DAILY_COUNT).map((set) => [...set.values()][0]);
  /** @type {Visit} */
  let later = { day: dayToPlay(answers), at: now(), zone: zone() };
  // A journey west can leave tomorrow's set done. Anything later came from a wrong clock.
  const tomorrow = Date.parse(today()) + DAY_MS;
  let days = 0;
  for (const visit of finished
    .filter(({ day }) => Date.parse(day) <= tomorrow)
    .sort((a, b) => b.day.localeCompare(a.day))) {
    if (!follows(visit, later)) break;
    [later, days] = [visit, days + 1];
  }
  return days;
}
