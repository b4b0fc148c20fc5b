/** From the end of a rung or a daily deal: to the next table, and sharing the day's result. */
import { link } from "../../common/addresses.js";
import { byId } from "../../common/dom.js";
import { one } from "../../common/indexed-db.js";
import { dailyId } from "../../common/progress/daily.js";
import { STEPS, stepOf } from "../../common/progress/ladder.js";
import { openDailyAgain, openRung } from "../../ladder/opening.js";
import { shareDaily } from "../../ladder/sharing.js";
import { toast } from "./notices.js";

/** @import { State } from "../state/state.js" */

/** @param {{rung: string}} effect */
export function climbFrom({ rung }) {
  const next = STEPS[stepOf(rung)?.number ?? 0];
  return next ? openRung(next.id, byId("result-problem")) : location.assign(link("/ladder"));
}

/** @param {{day: string}} effect */
export const dailyAgain = ({ day }) => openDailyAgain(day, byId("result-problem"));

/** Always the try that counted. The picture would show cards. @param {{day: string}} effect @param {State} state */
export async function shareDay({ day }, { table, you }) {
  const first = await one("ladder", dailyId(day)).catch(() => undefined);
  const results = table?.round?.results ?? [];
  const { place, tally } = results[you?.seat ?? 0];
  await shareDaily(
    day,
    first?.result ?? { ...tally, place, of: results.length },
    toast,
    Boolean(first) || !table?.challenge?.again,
  );
}
