/** The line that says whether the site is ready for a plane. */
import { byId, fill } from "../common/dom.js";
import { keepForAPlane } from "../common/offline.js";
import { say } from "../common/words.js";
import { megabytes } from "./loading.js";

/** @param {HTMLElement} line @param {import("../common/offline.js").Readiness} now */
function paint(line, now) {
  const [button, bar] = [byId("plane-keep"), byId("plane-bar", HTMLProgressElement)];
  bar.hidden = !("total" in now);
  if ("total" in now) bar.value = Math.floor((100 * now.loaded) / now.total) / 100;
  if (now.is === "unknown" && !("serviceWorker" in navigator)) line.hidden = true;
  // News comes with every packet, and a screen reader says the words each time that they are written.
  if (line.dataset.is === now.is) return;
  line.dataset.is = now.is;
  fill(byId("plane-text"), now.is !== "unknown" && say(`plane_${now.is}`));
  fill(button, now.is === "offered" ? say("plane_keep", { size: megabytes(now.bytes) }) : say("try_again"));
  button.hidden = !["offered", "no-room", "cut-short"].includes(now.is);
}

const line = document.getElementById("plane");
if (line) {
  byId("plane-keep").onclick = keepForAPlane;
  addEventListener("readiness", (event) => paint(line, /** @type {CustomEvent} */ (event).detail));
}
