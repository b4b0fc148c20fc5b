/** The questions that Review puts to the server, and what it says when one comes to nothing. */
import { Failure, ask } from "../common/api.js";
import { fill } from "../common/dom.js";
import { showProblem } from "../common/problem.js";
import { say } from "../common/words.js";

/** @import { Game } from "./game.js" */

/** A whole class may ask at once, and wait in one queue. */
export const PATIENCE_MS = 85_000;

/** Offers to ask again where that might help. @param {Element} place @param {Failure} failure @param {() => void} again */
export function showRefusal(place, { answer, status }, again) {
  const passing = answer.code === "offline" || status >= 429;
  showProblem(place, answer.message, passing ? [{ label: say("try_again"), apply: again }] : []);
}

/** @type {WeakMap<object, Map<string, Promise<any>>>} */
const asked = new WeakMap();

/** Each is asked once of a game, unless it fails. @param {Game} game @param {string} question */
function answerTo(game, question) {
  const answers = asked.get(game) ?? new Map();
  asked.set(game, answers);
  if (!answers.has(question)) {
    const answer = ask(`/page/review/${question}`, game.text, PATIENCE_MS).then(game.inMyNames);
    answers.set(question, answer);
    answer.catch(() => answers.delete(question));
  }
  return answers.get(question);
}

/**
 * Fills in a part of the page that the story need not wait for. Only the latest question for a part is shown.
 * @param {HTMLElement} status says that it is on its way, or why it is not
 * @returns {(game: Game, question: string, waiting: string, show: (answer: any) => void) => Promise<void>}
 */
export function latePart(status) {
  let latest = 0;
  return async function load(game, question, waiting, show) {
    const mine = ++latest;
    fill(status, waiting);
    try {
      const answer = await answerTo(game, question);
      if (mine !== latest) return;
      fill(status);
      show(answer);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (mine === latest) showRefusal(status, error, () => load(game, question, waiting, show));
    }
  };
}
