/** The ring that runs down, with the seconds left, while the table waits for a person. */
import { byId, stillMotion } from "../common/dom.js";
import { say } from "../common/words.js";
import { hasCompany, memberAt, myAnswer } from "./scene.js";
import { lastSetting, serverNow } from "./server-time.js";

const [timer, ring, seconds] = ["timer", "timer-ring", "timer-seconds"].map((id) => byId(id));
let shown = "";
let ticking = 0;

/** @param {number} since @param {number} until */
function tick(since, until) {
  const left = until - Math.max(since, serverNow());
  const count = Math.max(Math.ceil(left / 1000), 0);
  seconds.textContent = String(count);
  timer.ariaLabel = say("seconds_left", { count });
  if (count) ticking = setTimeout(() => tick(since, until), left % 1000 || 1000);
}

/** @param {import("./scene.js").Play} now */
export function drawTimer({ game: { prompt, since, until, open, waiting, turn } }) {
  const awaited = open
    ? waiting.length > 0 && (hasCompany() || !myAnswer())
    : turn !== null && memberAt(turn).kind !== "bot";
  const wanted = until !== null && awaited ? `${prompt} ${until} ${lastSetting()}` : "";
  if (wanted === shown) return;
  shown = wanted;
  clearTimeout(ticking);
  ring.getAnimations().forEach((animation) => animation.cancel());
  timer.classList.toggle("running", Boolean(wanted));
  if (!wanted || until === null) return;
  const duration = until - since;
  const easing = stillMotion() ? `steps(${Math.ceil(duration / 1000)})` : "linear";
  ring.animate({ strokeDashoffset: [0, 1] }, { duration, delay: since - serverNow(), easing, fill: "both" });
  tick(since, until);
}
