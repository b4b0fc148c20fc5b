/** Writing and reading the notebook. */
import { all, extendNotes } from "../../common/indexed-db.js";
import { notesIn } from "../../common/progress/notes.js";
import { dispatch } from "../store.js";

/** A failure loses nothing, since the next reveal and the end of the game give these notes again. @param {import("../state/vocabulary.js").Effects["writeNotes"]} effect */
export const writeNotes = ({ row }) => extendNotes(row).catch(() => {});

export async function readNotes() {
  const notebook = await all("notebook").then(
    (rows) => ({ notes: notesIn(rows), fault: "" }),
    (/** @type {Error} */ fault) => ({ notes: [], fault: fault.message }),
  );
  dispatch({ type: "learn", facts: { notebook } });
}
