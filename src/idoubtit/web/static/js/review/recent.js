/** My latest games, each boiled down to a sheet (see study/sheet.py), and the lesson in them. */
import { STATIC } from "../common/addresses.js";
import { Failure, ask } from "../common/api.js";
import { all, one } from "../common/indexed-db.js";
import { recall, remember } from "../common/local-storage.js";
import { PATIENCE_MS } from "./asking.js";

/** @import { Habit, Shares, Sheet } from "./game.js" */
/** @typedef {{habit: Habit | null, alike: number, shares: Shares, games: number}} Recent */

const MOST_GAMES = 20;
/** These say that a record will never open. */
const HOPELESS = [400, 413, 422];

/** Somebody who is after a rung's goal plays oddly on purpose. @param {import("../common/indexed-db.js").Game} game */
const showsMyHabits = ({ me, stand_in, challenge }) =>
  me !== null && !stand_in && (!challenge || challenge.id.startsWith("daily-"));

/** Sheets are only worked out from records, so those of another release are simply dropped. */
function keptSheets() {
  const kept = recall("sheets", { release: "", byId: /** @type {Record<string, Sheet | null>} */ ({}) });
  return (kept.release === STATIC && kept.byId) || {};
}

/** @param {string} id @param {number | null} me @param {{text: string, me: number, sheet: Sheet} | null} open */
async function sheetOf(id, me, open) {
  const text = (await one("records", id))?.text.trimEnd();
  if (!text) return null;
  if (open?.me === me && open.text.trimEnd() === text) return open.sheet;
  return ask(`/page/review/sheet/${me}`, text, PATIENCE_MS).catch((/** @type {Failure} */ failure) =>
    HOPELESS.includes(failure.status) ? null : Promise.reject(failure),
  );
}

/**
 * One game at a time, and each only once. Throws a `Failure` or a `StorageFault`.
 * @param {{text: string, me: number, sheet: Sheet} | null} open the game on screen
 * @param {(done: number, count: number) => boolean} goOn is told how far it has got
 * @returns {Promise<Recent | null>} null if it was told to stop
 */
export async function recentLesson(open, goOn) {
  const games = (await all("games")).filter(showsMyHabits).slice(-MOST_GAMES);
  const kept = keptSheets();
  const byId = Object.fromEntries(games.filter(({ id }) => Object.hasOwn(kept, id)).map(({ id }) => [id, kept[id]]));
  for (const { id, me } of games.length > 1 ? games.filter(({ id }) => !Object.hasOwn(byId, id)) : []) {
    if (!goOn(Object.keys(byId).length, games.length)) return null;
    byId[id] = await sheetOf(id, me, open);
    remember("sheets", { release: STATIC, byId });
  }
  const sheets = Object.values(byId).filter(Boolean);
  if (sheets.length < 2) return { habit: null, alike: 0, shares: {}, games: Math.min(games.length, 1) };
  try {
    return {
      ...(await ask("/page/review/lesson", { sheets, setup: open?.sheet.setup }, PATIENCE_MS)),
      games: sheets.length,
    };
  } catch (error) {
    if (error instanceof Failure && HOPELESS.includes(error.status)) remember("sheets", undefined);
    throw error;
  }
}
