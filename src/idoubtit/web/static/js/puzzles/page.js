/** The puzzles' page: today's set or, at #endless, as many as are wanted. */
import { byId, fill } from "../dom.js";
import { showProblem } from "../problem.js";
import { noteReturning } from "../returning.js";
import { addNew, all } from "../store.js";
import { say } from "../words.js";
import { pose } from "./board.js";
import { marks, showResult } from "./daily.js";
import { DAILY_COUNT, answersOn, dayOf } from "./progress.js";
import { dailyPuzzles, nextPuzzle } from "./supply.js";

/** @import { Answer } from "../store.js" */

const problem = byId("problem");
/** Answers that the store would not take, so that the page can go on without it. @type {Answer[]} */
const unsaved = [];
/** Counts the times that the page has moved on, so that what was awaited before is dropped. */
let turn = 0;
/** A set that is begun before midnight can be finished after it. */
let set = { day: "", puzzles: /** @type {import("./supply.js").Puzzle[]} */ ([]) };

const myAnswers = async () => [...(await all("answers").catch(() => [])), ...unsaved];

/** @param {Answer} answer */
async function keep(answer) {
  try {
    await addNew({ answers: [answer] });
    noteReturning();
  } catch (fault) {
    unsaved.push(answer);
    showProblem(byId("not-kept"), say("puzzle_not_kept", { why: /** @type {Error} */ (fault).message }));
  }
}

/** @param {Answer[]} answers */
async function nextOfToday(answers) {
  if (!set.puzzles.length) set.day = dayOf();
  const done = answersOn(answers, set.day).length;
  if (done >= DAILY_COUNT) return null;
  if (!set.puzzles.length) set.puzzles = await dailyPuzzles(set.day);
  return set.puzzles[done];
}

async function goOn() {
  const [mine, endless] = [++turn, location.hash === "#endless"];
  for (const [id, chosen] of Object.entries({ "to-daily": !endless, "to-endless": endless })) byId(id).ariaCurrent = chosen ? "page" : null;
  for (const id of ["puzzle", "result", "shared"]) byId(id).hidden = true;
  for (const id of ["problem", "not-kept", "copied"]) fill(byId(id));
  byId("loading").hidden = false;
  const answers = await myAnswers();
  const puzzle = await (endless ? nextPuzzle(answers) : nextOfToday(answers)).catch((/** @type {import("../api.js").Failure} */ failure) => {
    const why = !endless && !failure.status ? say("puzzle_daily_offline") : failure.message;
    if (mine === turn) showProblem(problem, why, [{ label: say("try_again"), apply: goOn }]);
  });
  if (mine !== turn) return;
  byId("loading").hidden = true;
  if (puzzle === null) showResult(answers, set.day);
  if (!puzzle) return;
  const day = endless ? null : set.day;
  const showMarks = (/** @type {Answer[]} */ known) => fill(byId("marks"), ...(day ? marks(answersOn(known, day)) : []));
  showMarks(answers);
  showProblem(problem, puzzle.spare ? say("puzzle_offline") : "");
  const { id, kind, level } = puzzle;
  const number = day && answersOn(answers, day).length + 1;
  const right = await pose(puzzle, number ? say("puzzle_of", { number, count: DAILY_COUNT }) : say("puzzle_level", { level }));
  fill(byId("next"), say(number === DAILY_COUNT ? "daily_see_result" : "puzzle_next"));
  const answer = { id, at: Date.now(), kind, level, right, day };
  showMarks([...answers, answer]);
  const keeping = keep(answer);
  byId("next").onclick = () => keeping.then(goOn);
}

addEventListener("hashchange", goOn);
// An installed app may be left open for days.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || byId("result").hidden || set.day === dayOf()) return;
  set = { day: "", puzzles: [] };
  goOn();
});
goOn();
