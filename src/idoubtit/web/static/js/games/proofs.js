/** Having the server count the lies that I could have proved, for games that lack that count. */
import { ask } from "../api.js";
import { change, one } from "../store.js";

const AT_A_TIME = 5;
const PATIENCE_MS = 30_000;

/** The latest first. It gives up quietly, and the next visit goes on. @param {import("../store.js").Game[]} games @param {() => unknown} counted */
export async function countProofs(games, counted) {
  const waiting = games.filter(({ me, provable }) => me !== null && !provable).reverse();
  try {
    for (let some; (some = waiting.splice(0, AT_A_TIME)).length; ) {
      const records = await Promise.all(some.map(async ({ id, me }) => [(await one("records", id))?.text ?? "", me]));
      const counts = await ask("/page/provable", { games: records }, PATIENCE_MS);
      const ids = some.map(({ id }) => id);
      await change((stores) =>
        ids.forEach((id, at) => {
          // Read again, since another tab may have deleted it.
          const request = stores.games.get(id);
          request.onsuccess = () => request.result && stores.games.put({ ...request.result, provable: counts[at] });
        }),
      );
      await counted();
    }
  } catch {
    // The figure says how many lies it has counted.
  }
}
