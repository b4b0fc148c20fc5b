/** For somebody who has been here before: the next rival, today's puzzles and the last game. */
import { onNewDay, today } from "../common/clock.js";
import { byId, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plain } from "../common/figures.js";
import { collectOwed } from "../common/progress/keeping.js";
import { ratingsAfter } from "../common/progress/rating.js";
import { STEPS, nextStep, titleOf } from "../common/progress/ladder.js";
import { DAILY_COUNT, answersOn, streakOf } from "../common/progress/answers.js";
import { isReturning } from "../common/progress/returning.js";
import { all, keepDrawn } from "../common/indexed-db.js";
import { say } from "../common/words.js";

/** @param {string} id @param {string} text @param {string | false} [more] */
const write = (id, text, more) => fill(byId(id), [text, more].filter(Boolean).join(" · "));

async function draw() {
  if (!isReturning()) return;
  // Moved before anything is read, so that nothing jumps under a finger.
  if (!document.body.classList.contains("returning")) byId("resume").after(byId("next-up"));
  document.body.classList.add("returning");
  const [games, beaten, answers] = await Promise.all([all("games"), all("ladder"), all("answers")]);
  const [step, todays, streak, rating] = [
    nextStep(beaten),
    answersOn(answers, today()),
    streakOf(answers),
    ratingsAfter(games).at(-1)?.rating,
  ];
  write("next-ladder", step ? say("next_rival", { name: titleOf(step) }) : say("ladder_top"));
  fill(byId("next-face"), face((step ?? STEPS[STEPS.length - 1]).avatar, step ? "sly" : "glum"));
  const [done, right] = [todays.length, todays.filter((answer) => answer.right).length];
  const daily = say(done >= DAILY_COUNT ? "daily_score" : done ? "daily_so_far" : "daily_waiting", {
    done,
    right,
    count: DAILY_COUNT,
  });
  write("next-puzzles", daily, streak > 1 && say("daily_streak", { count: streak }));
  write(
    "next-games",
    say("games_count", { count: games.length }),
    rating !== undefined && say("ladder_my_rating", { rating: plain(rating) }),
  );
}

// The page of my games says what is wrong with storage. Here the doors merely keep their usual words.
const tryDrawing = () => draw().catch(() => {});
keepDrawn(tryDrawing);
onNewDay(tryDrawing);
collectOwed().catch(() => {});
