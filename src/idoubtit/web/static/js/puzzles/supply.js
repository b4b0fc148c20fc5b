/** Where puzzles come from: the server or, failing that, the few that the service worker keeps. */
import { ask } from "../common/api.js";
import { randomId, recall, remember } from "../common/local-storage.js";
import { levelFor } from "../common/progress/answers.js";

/**
 * @import { Answer } from "../common/indexed-db.js"
 * @import { Message } from "../common/words.js"
 * @typedef {object} Puzzle See study/puzzles.
 * @property {string} id
 * @property {string} kind
 * @property {number} level
 * @property {string[]} players
 * @property {string[]} avatars
 * @property {import("../common/position-picture.js").Snapshot} seen
 * @property {{says: Message[], taker: number | null}[]} history
 * @property {Message[]} given
 * @property {number} answer
 * @property {Message[]} why
 * @property {Message} asks
 * @property {{says: Message, cards: number[]}[]} choices
 * @property {boolean} [spare]
 */

/** A worker may have to start first. */
const PATIENCE_MS = 15_000;
const KINDS = ["claim", "bluff", "claim"];

/** @param {string} day @returns {Promise<Puzzle[]>} */
export const dailyPuzzles = (day) => ask(`/page/puzzles/daily/${day}`, undefined, PATIENCE_MS);

/** The same one until it is answered, so that a reload neither skips nor loses it. @param {Answer[]} answers @param {string | null} drill the only kind that is wanted @returns {Promise<Puzzle>} */
export async function nextPuzzle(answers, drill) {
  const done = answers.filter(({ day }) => !day).length;
  const kind = drill ?? KINDS[done % KINDS.length];
  const level = levelFor(answers, kind);
  const last = recall("puzzle", { seed: "", after: -1 });
  const seed = last.after === done ? last.seed : randomId(8);
  remember("puzzle", { seed, after: done });
  try {
    return await ask(`/page/puzzles/${kind}/${level}/${seed}`, undefined, PATIENCE_MS);
  } catch (failure) {
    /** @type {Puzzle[]} */
    const spares = await ask("/page/puzzles/spares").catch(() => Promise.reject(failure));
    const fresh = spares.filter(({ id }) => !answers.some((answer) => answer.id === id));
    const distance = (/** @type {Puzzle} */ each) => Math.abs(each.level - level) + Number(each.kind !== kind) * 1.5;
    return {
      ...(fresh.sort((a, b) => distance(a) - distance(b))[0] ?? spares[Math.floor(Math.random() * spares.length)]),
      spare: true,
    };
  }
}
