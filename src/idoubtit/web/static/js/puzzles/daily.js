/** The daily set's marks, its result, and sharing that. */
import { linkToShare } from "../common/addresses.js";
import { today as dateNow } from "../common/clock.js";
import { byId, el, fill } from "../common/dom.js";
import { day as dayName } from "../common/figures.js";
import { say } from "../common/words.js";
import { DAILY_COUNT, answersOn, streakOf } from "../common/progress/answers.js";

/** @import { Answer } from "../common/indexed-db.js" */

const MARKS = { right: "✓", wrong: "✗", open: "" };

/** @param {Answer[]} today @returns {(keyof typeof MARKS)[]} */
const marksOf = (today) =>
  Array.from({ length: DAILY_COUNT }, (_, at) => today.find(({ level }) => level === at + 1)).map((answer) =>
    !answer ? "open" : answer.right ? "right" : "wrong",
  );

/** @param {Answer[]} today */
export const marks = (today) =>
  marksOf(today).map((mark) =>
    el("i", { class: mark, role: "img", "aria-label": say(`daily_mark_${mark}`) }, MARKS[mark]),
  );

/** @param {Answer[]} answers @param {string} day */
export function showResult(answers, day) {
  const today = answersOn(answers, day);
  const score = { right: today.filter(({ right }) => right).length, count: DAILY_COUNT };
  const streak = say("daily_streak", { count: Math.max(streakOf(answers), 1) });
  const [past, date] = [day !== dateNow(), dayName(new Date(`${day}T12:00`))];
  fill(byId("score"), say(past ? "daily_score_of" : "daily_score", { ...score, day: date }));
  [byId("tomorrow").hidden, byId("to-today").hidden] = [past, !past];
  fill(byId("result-marks"), ...marks(today));
  fill(byId("streak"), streak);
  // Which were right, and nothing of what the answers are.
  const lines = [
    say("daily_shared", { ...score, day: date }),
    marksOf(today)
      .map((mark) => MARKS[mark])
      .join(" "),
    streak,
  ];
  const text = byId("shared", HTMLTextAreaElement);
  text.value = [...lines, linkToShare("/puzzles")].join("\n");
  byId("share").onclick = async () => {
    if (navigator.share) return navigator.share({ text: text.value }).catch(() => {});
    text.hidden = false;
    text.select();
    fill(byId("copied"), document.execCommand("copy") && say("daily_copied"));
  };
  byId("result").hidden = false;
  byId("score").focus({ preventScroll: true });
}
