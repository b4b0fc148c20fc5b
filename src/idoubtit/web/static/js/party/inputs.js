/** Taps, and the device's own events. */
import { canKeepAwake } from "../common/awake.js";
import { byId } from "../common/dom.js";
import { field } from "../common/forms.js";
import { toast } from "../table/effects/notices.js";
import { saveStandings, send } from "./effects.js";
import { onward } from "./state.js";
import { current, dispatch, learn } from "./store.js";

/** How long a TV shows each page of its standings. */
const PAGE_MS = 8000;

/** By the id of what is tapped. @type {Record<string, () => unknown>} */
const TAPS = {
  start: () => dispatch({ type: "start" }),
  pause: () => dispatch({ type: "pause" }),
  "end-round": () => dispatch({ type: "ask", question: "end-round" }),
  finish: () => dispatch({ type: "ask", question: "finish" }),
  leave: () => dispatch({ type: "ask", question: "leave" }),
  remove: () => dispatch({ type: "ask", question: "remove" }),
  "to-table": () => dispatch({ type: "visit", index: onward(current())?.index ?? -1 }),
  "just-watch": () => learn({ joining: false }),
  "take-part": () => learn({ joining: true }),
  "play-too": () => learn({ joining: true }),
  "change-me": () => learn({ dialog: "rename" }),
  "change-rules": () => learn({ dialog: "rules-dialog" }),
  invite() {
    learn({ inviting: true });
    byId("invitation").scrollIntoView({ block: "center" });
  },
  "send-away": () => send("send-away"),
  "save-standings": saveStandings,
  "save-at-end": saveStandings,
};
for (const [id, tapped] of Object.entries(TAPS)) byId(id).onclick = tapped;

/** For the buttons that painters make: by the id of their place, and from their `data-key`. @type {Record<string, (key: number) => unknown>} */
const KEYED_TAPS = {
  tables: (index) => dispatch({ type: "visit", index }),
  arrivals: (person) => dispatch({ type: "choose", person }),
  standings: (person) => dispatch({ type: "choose", person }),
  removed: (person) => send("readmit", { person }),
};
for (const [id, tapped] of Object.entries(KEYED_TAPS)) {
  byId(id).onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) tapped(Number(button.dataset.key));
  };
}

document.addEventListener(
  "asleep",
  ({ target }) => target instanceof HTMLElement && target.title && toast(target.title),
);

const lockRow = byId("lock-row", HTMLFormElement);
lockRow.onchange = async () => {
  const lock = Object.assign(field(lockRow, "lock"), { indeterminate: true });
  await send("lock", { on: lock.checked });
  lock.indeterminate = false;
  learn({});
};

for (const box of document.querySelectorAll("dialog")) {
  // It also closes without being told to: by Escape, or by a form of its own.
  box.onclose = () => {
    if (box.open || current().dialog !== box.id) return;
    if (box.id === "confirm") dispatch({ type: "decide", yes: box.returnValue === "yes" });
    learn({ dialog: null });
  };
}

/** As in css/tv-sizes.css. */
const wide = matchMedia("(min-width: 900px) and (min-height: 501px) and (orientation: landscape)");

export function readDevice() {
  learn({ fromAfar: current().onTv && wide.matches });
}
addEventListener("resize", readDevice);
byId("may-sleep").hidden = canKeepAwake;
if (current().onTv) setInterval(() => dispatch({ type: "turnPage" }), PAGE_MS);
