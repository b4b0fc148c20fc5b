/** The list of entries, beside the game on a wide screen and in a dialog on a phone. Each can be changed. */
import { byId, el, redraw } from "../dom.js";
import { firstLine, lineOf } from "./record.js";
import { change } from "./steps.js";

/** @typedef {import("./steps.js").Session} Session @typedef {import("./table.js").Entry} Entry */

const LISTED = 200;

/**
 * An entry as it may be shown: without my cards while they are hidden.
 * @param {Session} session @param {Entry} entry
 */
export function shownLine({ table, hidden }, entry) {
  const secret = hidden && "seat" in entry && entry.seat === table.me && entry.type !== "shows";
  return lineOf(secret ? Object.assign({}, entry, { cards: null, card: null }) : entry, table.setup.players);
}

/** A step that has just been undone, in words. @param {Session} session @param {import("./saved.js").Step} step */
export function describe(session, step) {
  if (Array.isArray(step)) return shownLine(session, step[0]);
  return step.drop ? `the change to “${shownLine(session, session.all[step.at])}”` : shownLine(session, step.put[0]);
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
          el("button", attributes, el("span", {}, line), at === wrong && el("small", {}, "does not fit")),
        );
      }),
    );
  }
}
