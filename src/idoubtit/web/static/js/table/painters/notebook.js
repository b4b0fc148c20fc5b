/** The notebook's leaves for the rivals at this table. Whoever's claim is open comes first. */
import { byId, redraw } from "../../common/dom.js";
import { leaf } from "../../notebook/leaves.js";
import { lineOf } from "../../common/progress/notes.js";
import { lastClaim } from "../state/state.js";
import { hide, write } from "./parts.js";

/** @param {import("../state/state.js").State} state */
export function paintNotebook(state) {
  const { table, game, notebook, notebookPile, dialog } = state;
  const seats = table?.round?.seats ?? [];
  const claim = game?.open ? lastClaim(state) : undefined;
  const claimer = claim && seats[claim.seat].rival;
  const rivals = [...new Set([claimer, ...seats.map(({ rival }) => rival)].flatMap((rival) => rival || []))];
  for (const id of ["open-notebook", "menu-notebook"]) hide(id, !rivals.length || state.farewell || state.onTv);
  if (dialog !== "notebook" || !notebook) return;
  const { notes, fault } = notebook;
  const said = state.preferences.talk ? lineOf(claim?.remark) : undefined;
  write("notebook-problem", fault);
  hide("notebook-piles", !notes.length);
  redraw(byId("leaves"), [rivals, claim?.n, notes.length, notebookPile], () =>
    rivals.map((rival) =>
      leaf(rival, notes, notebookPile, { heading: "h3", said: rival === claimer ? said : undefined }),
    ),
  );
}
