/** The list of entries, beside the game on a wide screen and in a dialog on a phone. Each can be changed. */
import { byId, el, redraw } from "../common/dom.js";
import { say } from "../common/words.js";
import { marked } from "./wording.js";

/** @param {import("./screen.js").Screen["log"]} log @param {(at: number) => void} change */
export function drawLog(log, change) {
  const dialog = byId("entries", HTMLDialogElement);
  for (const list of [byId("log"), byId("entries-log")]) {
    const rows = dialog.open || !dialog.contains(list) ? log : [];
    list.onclick = ({ target }) => {
      const at = /** @type {Element} */ (target).closest("button")?.dataset.key;
      if (at === undefined) return;
      dialog.close();
      change(Number(at));
      byId("pad").focus();
    };
    redraw(list, rows, () =>
      rows.map(({ at, line, wrong, current }) => {
        const attributes = { type: "button", "data-key": at, "aria-current": current && "true" };
        return el(
          "li",
          {},
          el(
            "button",
            attributes,
            el("span", {}, ...marked(line)),
            wrong && el("small", {}, say("track_does_not_fit")),
          ),
        );
      }),
    );
  }
}
