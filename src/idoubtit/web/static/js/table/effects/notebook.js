/** Writing and reading the notebook. */
import { all } from "../../common/indexed-db.js";
import { noteReveals } from "../../common/progress/keeping.js";
import { notesIn } from "../../common/progress/notes.js";
import { dispatch } from "../store.js";

/** A failure loses nothing, since the next reveal and the end of the game give these notes again. @param {import("../state/vocabulary.js").Effects["writeNotes"]} effect */
export const writeNotes = ({ game, day, at, notes }) => noteReveals(game, day, at, notes).catch(() => {});

export async function readNotes() {
  const notebook = await all("notebook").then(
    (rows) => ({ notes: notesIn(rows), fault: "" }),
    (/** @type {Error} */ fault) => ({ notes: [], fault: fault.message }),
  );
  dispatch({ type: "learn", facts: { notebook } });
}
