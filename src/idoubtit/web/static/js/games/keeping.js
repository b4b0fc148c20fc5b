/** Getting each game that I sat in into the store, even one that ended while I was away. */
import { Failure, ask } from "../api.js";
import { stepWonBy } from "../ladder/steps.js";
import { keysFrom, recall, remember } from "../memory.js";
import { noteReturning } from "../returning.js";
import { addNew } from "../store.js";

/** @typedef {{me: number | null, mayEnd: boolean, at: number}} Owed `mayEnd` is false while the game waits for me */

const AT_A_TIME = 10;
const GIVE_UP_MS = 400 * 86_400_000;
/** Only these say that the server will never have the game. */
const GONE = [404, 410];

/** @param {string} code @param {number} number */
const keyOf = (code, number) => `owed.${code}.${number}`;

/** @param {string} code @param {number} number @param {Omit<Owed, "at"> | null} owed */
export const owe = (code, number, owed) => remember(keyOf(code, number), owed ? { ...owed, at: Date.now() } : undefined);

/** Throws a `Failure` or a `StorageFault`, and the game is then still owed. @param {string} code @param {number} number @param {number | null} me */
export async function collect(code, number, me) {
  const kept = await ask(`/page/tables/${code}/games/${number}`).catch((/** @type {Failure} */ failure) => {
    if (GONE.includes(failure.status)) owe(code, number, null);
    throw failure;
  });
  const { at, preset, players, places, kids, helped } = kept;
  const id = `${code}.${number}.${at}`;
  const { truths, bluffs, got_away, calls_right, calls_wrong } = kept.tallies[me ?? 0];
  const tally = me === null ? null : { truths, bluffs, got_away, calls_right, calls_wrong };
  /** @type {import("../store.js").Game} */
  const game = { id, at, preset, players, places, me, tally, provable: null, kids, helped };
  const step = stepWonBy(game, kept);
  await addNew({ games: [game], records: [{ id, text: kept.record }], ladder: step ? [{ id: step.id, at }] : [] });
  owe(code, number, null);
  noteReturning();
  return { game, step };
}

/** Whether it found any. Throws a `StorageFault`. @param {string} [but] the game that is on screen, as `code.number` */
export async function collectOwed(but) {
  const ready = [];
  for (const key of keysFrom("owed.")) {
    const [, code, number] = key.split(".");
    const owed = recall(key, /** @type {Owed | null} */ (null));
    if (!owed || Date.now() - owed.at > GIVE_UP_MS) remember(key, undefined);
    else if (owed.mayEnd && key !== `owed.${but}`) ready.push({ code, number: Number(number), ...owed });
  }
  let any = false;
  for (const { code, number, me } of ready.sort((a, b) => b.at - a.at).slice(0, AT_A_TIME)) {
    if (await collect(code, number, me).catch((error) => (error instanceof Failure ? null : Promise.reject(error)))) any = true;
  }
  return any;
}
