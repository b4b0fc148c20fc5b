/** Having the server count the lies that I could have proved, for games that lack that count. */
import { ask } from "../common/api.js";
import { amendGames, one } from "../common/indexed-db.js";

const AT_A_TIME = 5;
const PATIENCE_MS = 30_000;

/** The latest first. It gives up quietly, and the next visit goes on. @param {import("../common/indexed-db.js").Game[]} games */
export async function countProofs(games) {
  const waiting = games.filter(({ me, provable }) => me !== null && !provable).reverse();
  try {
    for (let some; (some = waiting.splice(0, AT_A_TIME)).length;) {
      const records = await Promise.all(some.map(async ({ id, me }) => [(await one("records", id))?.text ?? "", me]));
      const counts = await ask("/page/provable", { games: records }, PATIENCE_MS);
      await amendGames(some.map(({ id }, at) => ({ id, provable: counts[at] })));
    }
  } catch {
    // The figure says how many lies it has counted.
  }
}
