/** The list of entries, beside the game on a wide screen and in a dialog on a phone. Each can be changed. */
import { byId, el, redraw } from "../dom.js";
import { say } from "../words.js";
import { firstLine } from "./record.js";
import { change } from "./steps.js";
import { inWords, marked } from "./wording.js";

/** @typedef {import("./steps.js").Session} Session @typedef {import("./table.js").Entry} Entry */

const LISTED = 200;

/**
 * An entry as it may be shown: without my cards while they are hidden.
 * @param {Session} session @param {Entry} entry
 */
export function shownLine({ table, hidden }, entry) {
  const secret = hidden && "seat" in entry && entry.seat === table.me && entry.type !== "shows";
  return inWords(secret ? Object.assign({}, entry, { cards: null, card: null }) : entry, table.setup);
}

/** What Undo has just taken back. @param {Session} session @param {import("./saved.js").Step} step */
export function describeUndo(session, step) {
  if (Array.isArray(step) || !step.drop) {
    return say("track_undone", { entry: shownLine(session, Array.isArray(step) ? step[0] : step.put[0]) });
  }
  return say("track_undone.change", { entry: shownLine(session, session.all[step.at]) });
}

/** @param {Session} session */
export function drawLog(session) {
  const { all, analysis, changing, table } = session;
  const wrong = analysis.paused && (analysis.contradictions.at(-1)?.line ?? 0) - firstLine(table.setup);
  const rows = [...all.keys()]
    .slice(-LISTED)
    .reverse()
    .map((at) => ({ at, line: shownLine(session, all[at]) }));
  const dialog = byId("entries", HTMLDialogElement);
  for (const list of [byId("log"), ...(dialog.open ? [byId("entries-log")] : [])]) {
    list.onclick = ({ target }) => {
      const at = /** @type {Element} */ (target).closest("button")?.dataset.key;
      if (at === undefined) return;
      dialog.close();
      change(session, Number(at));
      byId("pad").focus();
    };
    redraw(list, [rows, wrong, changing], () =>
      rows.map(({ at, line }) => {
        const attributes = { type: "button", "data-key": at, "aria-current": at === changing?.at && "true" };
        return el(
          "li",
          {},
          el("button", attributes, el("span", {}, ...marked(line)), at === wrong && el("small", {}, say("track_does_not_fit"))),
        );
      }),
    );
  }
}
