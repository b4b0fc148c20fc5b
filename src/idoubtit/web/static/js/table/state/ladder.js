/** A table with a goal: its lesson comes first, and its end leads on. */
import { isNew, want } from "./asking.js";
import { isMe } from "./state.js";

/** @import { State } from "./state.js" */

/** The rung that the game on screen has won. A match from before rungs had goals says so once it is kept. @param {State} state */
export const rungWon = ({ table, you, kept }) =>
  table?.challenge ? (you?.goal?.verdict === "met" ? table.challenge.rung : null) : (kept?.rung ?? null);

/** Whether the main button leads to another table, and not to another deal here. @param {State} state */
export function goOn(state) {
  const [rung, day] = [rungWon(state), state.table?.challenge?.day];
  if (rung) want(state, { type: "climbFrom", rung });
  else if (day) want(state, { type: "dailyAgain", day });
  return Boolean(rung || day);
}

/** I begin and no clock runs, so the table waits. @param {State} state */
export function brief(state) {
  const { table, game, screen, events } = state;
  if (!table?.challenge || table.challenge.again || screen !== "game" || game?.number !== 1) return;
  const begun = game.settled > 0 || !isMe(state, game.turn) || events.some(({ type }) => /draws|passes/.test(type));
  if (isNew(state, "briefed", true) && !begun) state.dialog = "briefing";
}
