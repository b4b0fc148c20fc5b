/** The notebook at a table: each reveal goes into it at once, and it is read while it is open. */
import { revealed } from "../../common/progress/notes.js";
import { isNew, want } from "./asking.js";
import { owedGame } from "./follow-ups.js";
import { inPlay } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {State} state */
export function keepNotebook(state) {
  const now = inPlay(state);
  if (!now) return;
  const { table, round, game, events, code, dialog, kept } = now;
  const reveal = [game.number, events.findLast(({ type }) => type === "shows")?.n];
  if (isNew(state, "reveal", reveal) && !game.over && owedGame(state)) {
    const [at, rivals] = [round.dealt_at, round.seats.map(({ rival }) => rival)];
    const [notes, day] = [revealed(events, rivals), table.challenge?.day ?? null];
    if (notes.length) want(state, { type: "writeNotes", game: `${code}.${game.number}.${at}`, day, at, notes });
  }
  const open = dialog === "notebook";
  if (isNew(state, "notebook", open && [reveal, Boolean(kept)]) && open) want(state, { type: "readNotes" });
}
