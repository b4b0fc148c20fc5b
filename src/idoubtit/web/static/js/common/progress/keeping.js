/** Getting each game that I sat in into the store, even one that ended while I was away. */
import { Failure, ask } from "../api.js";
import { now } from "../clock.js";
import { announce, keysFrom, myTables, noteTable, recall, remember } from "../local-storage.js";
import { SO_FAR, WHOLE } from "./notes.js";
import { dailyId, isDaily } from "./daily.js";
import { noteReturning } from "./returning.js";
import { addPlayed, extendNotes } from "../indexed-db.js";

/**
 * @typedef {object} Owed
 * @property {number | null} me
 * @property {number} at When it was last on screen.
 * @property {boolean} [alone] With bots.
 * @property {boolean} [resting] It waits for me, so it need not be asked for until I go back.
 */

const AT_A_TIME = 10;
/** The bots may still be answering my last card. */
const [TRIES, BETWEEN_MS] = [10, 1500];
/** Only these say that the server will never give me the game. */
export const GONE = ["no-table", "no-game", "damaged", "locked"];

/** @param {string} code @param {number} number */
const keyOf = (code, number) => `owed.${code}.${number}`;

/** @param {string} code @param {number} number @param {Omit<Owed, "at"> | null} owed */
export const owe = (code, number, owed) => remember(keyOf(code, number), owed ? { ...owed, at: now() } : undefined);

/**
 * Every try at a daily deal has the same claims, so the notebook takes them as one game. Throws a `StorageFault`.
 * @param {string} game its id @param {string | null} day of a daily deal @param {number} at @param {import("./notes.js").Note[]} notes
 */
export const noteReveals = (game, day, at, notes) =>
  extendNotes({ id: SO_FAR + (day ? dailyId(day) : game), at, notes });

/** So that the home page does not say that it is under way. @param {string} code @param {number} number @param {boolean} matchGoing */
function noteOver(code, number, matchGoing) {
  const table = myTables().find((each) => each.code === code && each.game === number && !each.over);
  if (!table) return;
  noteTable(code, table.mode === "solo" && !matchGoing ? null : { ...table, over: true, cards: undefined });
  announce("unfinished");
}

/** Throws a `Failure` or a `StorageFault`, and the game is then still owed. @param {string} code @param {number} number @param {number | null} me */
export async function collect(code, number, me) {
  const found = await ask(`/page/tables/${code}/games/${number}`).catch((/** @type {Failure} */ failure) => {
    if (GONE.includes(failure.answer.code ?? "")) owe(code, number, null);
    if (failure.answer.code === "no-table") {
      noteTable(code, null);
      announce("unfinished");
    }
    throw failure;
  });
  const { at, preset, players, places, kids, helped } = found;
  const { truths, bluffs, got_away, calls_right, calls_wrong } = found.tallies[me ?? 0];
  const tally = me === null ? null : { truths, bluffs, got_away, calls_right, calls_wrong };
  /** @type {import("../indexed-db.js").Game} */
  const game = { id: `${code}.${number}.${at}`, at, preset, players, places, me, tally, provable: null, kids, helped };
  if (me !== null && found.played_for[me]) game.stand_in = true;
  const { challenge, rung, bar } = found;
  if (challenge) game.challenge = challenge;
  /** @type {import("../indexed-db.js").Rows["ladder"][]} */
  const earned = rung ? [{ id: rung, at }] : [];
  if (challenge && tally && isDaily(challenge.id))
    earned.push({ id: challenge.id, at, result: { ...tally, place: places[me ?? 0], of: places.length } });
  noteReturning();
  const deal = challenge && isDaily(challenge.id) ? challenge.id : game.id;
  const notebook = found.notes.length ? [{ id: WHOLE + deal, at, notes: found.notes }] : [];
  const kept = await addPlayed(game, found.record, earned, notebook);
  owe(code, number, null);
  noteOver(code, number, found.match > 0 && !found.champions.length);
  return { game, kept, rung, bar };
}

/** Whether it is still being played. Throws a `StorageFault`. @param {string} key @param {Owed} owed */
function tryToCollect(key, { me }) {
  const [, code, number] = key.split(".");
  return collect(code, Number(number), me).then(
    () => false,
    (error) => (error instanceof Failure ? error.answer.code === "playing" : Promise.reject(error)),
  );
}

/** Throws a `StorageFault`. @param {string} [but] the game that is on screen, as `code.number` */
export async function collectOwed(but) {
  const read = (/** @type {string} */ key) => recall(key, /** @type {Owed | null} */ (null));
  const due = keysFrom("owed.").flatMap((key) => {
    const owed = read(key);
    return owed && !owed.resting && key !== `owed.${but}` ? [{ key, owed }] : [];
  });
  const [latest, ...others] = due.sort((a, b) => b.owed.at - a.owed.at);
  // The rest take turns, so that games which never end cannot crowd out one that has.
  const some = [...others.filter(() => Math.random() * others.length < AT_A_TIME), ...(latest ? [latest] : [])];
  const asking = some.map(async (each) => {
    const { key, owed } = each;
    for (
      let left = each === latest ? TRIES : 1;
      await tryToCollect(key, owed);
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_MS))
    ) {
      if (read(key)?.at !== owed.at) return;
      if (--left) continue;
      if (owed.alone) remember(key, { ...owed, resting: true });
      return;
    }
  });
  await Promise.all(asking);
}
