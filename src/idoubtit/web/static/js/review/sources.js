/** Where a record comes from, when it is of a game that was played here. */
import { Failure, ask } from "../common/api.js";
import { all, one } from "../common/indexed-db.js";
import { say } from "../common/words.js";

/** @typedef {{record: Blob, me?: number | null, company?: import("./game.js").Sitter[], stoodIn?: boolean[]}} Source */

/** A long evening's log is read again to find an earlier game. */
const PATIENCE_MS = 30_000;
export const GONE = [404, 410];
const LOCKED = 403;

/** @param {string} id @returns {Promise<Source>} */
export async function fromMyGames(id) {
  const [mine, record] = await Promise.all([one("games", id), one("records", id)]);
  if (!mine || !record) throw new Failure({ message: say("review_not_mine") });
  return {
    record: new Blob([record.text]),
    company: mine.players,
    me: mine.me,
    stoodIn: mine.players.map((_, seat) => seat === mine.me && Boolean(mine.stand_in)),
  };
}

/** @param {string} code @param {number} number @param {number} me @returns {Promise<Source>} */
export async function fromTable(code, number, me) {
  try {
    const {
      record,
      players,
      played_for: stoodIn,
    } = await ask(`/page/tables/${encodeURIComponent(code)}/games/${number}`, undefined, PATIENCE_MS);
    return { record: new Blob([record]), company: players, me, stoodIn };
  } catch (error) {
    if (!(error instanceof Failure && [LOCKED, ...GONE].includes(error.status))) throw error;
    // The table may have gone, or my seat moved to another device, since this browser kept the game.
    const mine = (await all("games").catch(() => [])).findLast(({ id }) => id.startsWith(`${code}.${number}.`));
    if (!mine) throw error;
    return fromMyGames(mine.id);
  }
}
