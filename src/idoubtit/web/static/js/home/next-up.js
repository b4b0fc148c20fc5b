/** For somebody who has been here before: the next rung, today's deal and puzzles, and the last game. */
import { onNewDay, today } from "../common/clock.js";
import { byId, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plain } from "../common/figures.js";
import { myTables } from "../common/local-storage.js";
import { collectOwed } from "../common/progress/keeping.js";
import { ratingsAfter } from "../common/progress/rating.js";
import { dailyEntry } from "../common/progress/daily.js";
import { ladderEntry } from "../common/progress/ladder.js";
import { DAILY_COUNT, answersOn, streakOf } from "../common/progress/answers.js";
import { isReturning } from "../common/progress/returning.js";
import { all, keepDrawn } from "../common/indexed-db.js";
import { say } from "../common/words.js";

/** @param {string} id @param {string} text @param {string | false} [more] */
const write = (id, text, more) => fill(byId(id), [text, more].filter(Boolean).join(" · "));

async function draw() {
  // Before anything is read, so that nothing jumps under a finger.
  document.body.classList.toggle("returning", isReturning() || myTables().length > 0);
  if (!isReturning()) return;
  if (byId("next-up").nextElementSibling !== byId("more")) byId("more").before(byId("next-up"));
  const [games, rungs, answers] = await Promise.all([all("games"), all("ladder"), all("answers")]);
  const [rung, todays, streak, rating] = [
    ladderEntry(rungs),
    answersOn(answers, today()),
    streakOf(answers),
    ratingsAfter(games).at(-1)?.rating,
  ];
  write("next-ladder", rung.text);
  fill(byId("next-face"), face(rung.avatar, rung.mood));
  write("next-deal", dailyEntry(rungs).text);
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
