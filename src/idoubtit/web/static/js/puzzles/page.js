/** The puzzles' page: today's set or, at #endless, as many as are wanted; at #drill-KIND, all of one kind. */
import { asTimePasses, now, today, zone } from "../common/clock.js";
import { byId, fill } from "../common/dom.js";
import { showProblem } from "../common/problem.js";
import { noteReturning } from "../common/progress/returning.js";
import { addNew, all, keepDrawn } from "../common/indexed-db.js";
import { knows, say } from "../common/words.js";
import { pose } from "./board.js";
import { marks, showResult } from "./daily.js";
import { DAILY_COUNT, answersOn, dayToPlay } from "../common/progress/answers.js";
import { dailyPuzzles, nextPuzzle } from "./supply.js";

/** @import { Answer } from "../common/indexed-db.js" */
/** @import { Puzzle } from "./supply.js" */

const problem = byId("problem");
/** Answers that the store has not taken yet, so that the page can go on without it. @type {Answer[]} */
let unsaved = [];
/** Counts the times that the page has moved on, so that what was awaited before is dropped. */
let turn = 0;
let set = { day: "", puzzles: /** @type {Puzzle[]} */ ([]) };
/** Whether time, or another tab or device, has overtaken what is on screen. @type {(answers: Answer[]) => boolean} */
let isStale = () => false;

const myAnswers = async () => [...(await all("answers").catch(() => [])), ...unsaved];

/** @param {Answer} answer */
async function keep(answer) {
  unsaved.push(answer);
  try {
    await addNew({ answers: unsaved });
    unsaved = [];
    noteReturning();
  } catch (fault) {
    showProblem(byId("not-kept"), say("puzzle_not_kept", { why: /** @type {Error} */ (fault).message }));
  }
}

/** The first that has no answer, if any. @param {Answer[]} answers @param {string} day */
async function nextOn(answers, day) {
  const done = answersOn(answers, day);
  if (done.length >= DAILY_COUNT) return null;
  if (set.day !== day) set = { day, puzzles: await dailyPuzzles(day) };
  return set.puzzles.find(({ level }) => !done.some((answer) => answer.level === level)) ?? null;
}

/** @param {Answer[]} answers @param {string | null} day */
const showMarks = (answers, day) => fill(byId("marks"), ...(day ? marks(answersOn(answers, day)) : []));

/** The first answer to a puzzle is the one that counts. @param {Puzzle} puzzle @param {string | null} day @param {boolean} right */
async function book({ id, kind, level }, day, right) {
  const mine = turn;
  isStale = () => false;
  const answer = { id, at: now(), kind, level, right, day, zone: zone() };
  const before = await myAnswers();
  const earlier = before.find((each) => each.id === id);
  if (!earlier && day && day !== dayToPlay(before)) return goOn().then(() => null);
  if (!earlier) await keep(answer);
  const answers = await myAnswers();
  if (mine !== turn) return null;
  const finished = day !== null && answersOn(answers, day).length >= DAILY_COUNT;
  showMarks(answers, day);
  fill(byId("next"), say(finished ? "daily_see_result" : "puzzle_next"));
  byId("next").onclick = () => goOn(finished ? day : null);
  const counted = answers.find((each) => each.id === id) ?? answer;
  return { right: counted.right, earlier: Boolean(earlier) || counted.right !== right };
}

/** @param {string | null} [finished] the day whose result is asked for */
async function goOn(finished = null) {
  const asked = /^#drill-(\w+)$/.exec(location.hash)?.[1];
  const drill = asked && knows(`drill_${asked}`) ? asked : null;
  const [mine, endless] = [++turn, location.hash === "#endless" || drill !== null];
  isStale = () => false;
  if (drill)
    Object.assign(byId("to-drill"), { hash: location.hash, textContent: say(`drill_${drill}`), hidden: false });
  for (const [id, chosen] of Object.entries({
    "to-daily": !endless,
    "to-endless": endless && !drill,
    "to-drill": drill,
  }))
    byId(id).ariaCurrent = chosen ? "page" : null;
  for (const id of ["puzzle", "result", "shared"]) byId(id).hidden = true;
  for (const id of ["problem", "not-kept", "copied"]) fill(byId(id));
  byId("loading").hidden = false;
  const answers = await myAnswers();
  const [date, day] = [today(), endless ? null : (finished ?? dayToPlay(answers))];
  const puzzle = await (day ? nextOn(answers, day) : nextPuzzle(answers, drill)).catch(
    (/** @type {import("../common/api.js").Failure} */ failure) => {
      const why = !endless && !failure.status ? say("puzzle_daily_offline") : failure.message;
      if (mine === turn) showProblem(problem, why, [{ label: say("try_again"), apply: () => goOn() }]);
    },
  );
  if (mine !== turn) return;
  byId("loading").hidden = true;
  if (puzzle === null && day) {
    showResult(answers, day);
    isStale = (known) => date !== today() || known.length !== answers.length;
  }
  if (!puzzle) return;
  showMarks(answers, day);
  showProblem(problem, puzzle.spare ? say("puzzle_offline") : "");
  const { level } = puzzle;
  pose(
    puzzle,
    day ? say("puzzle_of", { number: level, count: DAILY_COUNT }) : say("puzzle_level", { level }),
    (right) => book(puzzle, day, right),
  );
  if (day)
    isStale = (known) => day !== dayToPlay(known) || answersOn(known, day).length !== answersOn(answers, day).length;
}

async function look() {
  const answers = await myAnswers();
  if (isStale(answers)) goOn();
}

byId("to-today").onclick = () => goOn();
addEventListener("hashchange", () => goOn());
asTimePasses(look);
keepDrawn(look);
goOn();
