/** The line that says whether the site is ready for a plane. */
import { byId, fill } from "../common/dom.js";
import { keepForAPlane } from "../common/offline.js";
import { say } from "../common/words.js";
import { megabytes } from "./loading.js";

/** @param {HTMLElement} line @param {import("../common/offline.js").Readiness} now */
function paint(line, now) {
  const [button, bar] = [byId("plane-keep"), byId("plane-bar", HTMLProgressElement)];
  const action = now.is === "offered" ? say("plane_keep", { size: megabytes(now.bytes) }) : say("try_again");
  // Only when it changes, since a screen reader says it each time.
  if (line.dataset.is !== now.is) fill(byId("plane-text"), now.is !== "unknown" && say(`plane_${now.is}`));
  line.dataset.is = now.is;
  if (now.is === "unknown" && !("serviceWorker" in navigator)) line.hidden = true;
  fill(button, action);
  button.hidden = !["offered", "no-room", "cut-short"].includes(now.is);
  bar.hidden = !("total" in now);
  if ("total" in now) bar.value = now.loaded / now.total;
}

const line = document.getElementById("plane");
if (line) {
  byId("plane-keep").onclick = keepForAPlane;
  addEventListener("readiness", (event) => paint(line, /** @type {CustomEvent} */ (event).detail));
}
