/** Shows how far Python has loaded on this device, from the `device-progress` events of device/host.js. */
import { NO_SERVER, ROOT } from "../common/addresses.js";
import { now } from "../common/clock.js";
import { byId, fill } from "../common/dom.js";
import { recall, remember } from "../common/local-storage.js";
import { reloadWithUnsent } from "../common/unsent.js";
import { locale, say } from "../common/words.js";

/** @typedef {{loaded?: number, total?: number, starting?: true, ready?: true, failed?: string}} Progress */

/** A shorter wait is over before anybody could read of it. */
const UNTOLD_MS = 400;
/** News comes with every packet, which is too often to paint. */
const PAINT_MS = 120;
const [card, bar] = [byId("device-loading"), byId("loading-bar", HTMLProgressElement)];

/** @param {number} bytes */
export const megabytes = (bytes) =>
  (Math.max(bytes, 1e5) / 1e6).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {Progress} */
let latest = { ready: true };
/** @type {number | undefined} */
let showing;
let announced = "";

function paint() {
  showing = undefined;
  const { loaded = 0, total, ready, failed } = latest;
  const stage = failed ?? (ready ? "ready" : total ? "fetching" : "starting");
  const [text, figures] = [
    say(failed ? `device_fault_${failed}` : `loading_${stage}`),
    total ? { loaded: megabytes(loaded), total: megabytes(total) } : null,
  ];
  // The page may have said it where the reader tapped.
  const isSaid = Boolean(failed) && byId("main").innerText.includes(text);
  card.hidden = Boolean(ready) || isSaid;
  card.classList.toggle("failed", Boolean(failed));
  fill(byId("loading-text"), text);
  fill(byId("loading-size"), figures && say("loading_size", figures));
  if (total) bar.value = loaded / total;
  else bar.removeAttribute("value");
  byId("loading-again").hidden = failed === "unsupported";
  byId("loading-ways").hidden = failed !== "unsupported";
  // A screen reader hears of each stage, and of each quarter.
  const step = `${stage} ${total && Math.floor((4 * loaded) / (total + 1))}`;
  if (step !== announced && !isSaid) fill(byId("loading-said"), text, " ", figures && say("loading_size", figures));
  announced = step;
}

/** A host drops the last release's files, and then only its new pages can work. */
async function moveToNewRelease() {
  const mark = Math.random().toString(36).slice(2);
  const response = await fetch(`${ROOT}release.txt?${mark}`);
  const release = await response.text();
  if (!/^[\da-f]{10}$/.test(release) || release === document.documentElement.dataset.release) return false;
  // Once a minute, since a host's own cache may give the old page again.
  const key = `afresh.${location.pathname}`;
  if (Math.abs(now() - recall(key, 0, "sessionStorage")) < 60_000 || !remember(key, now(), "sessionStorage"))
    return false;
  const url = new URL(location.href);
  url.searchParams.set("afresh", mark);
  location.replace(url);
  return true;
}

addEventListener("device-progress", async (event) => {
  const news = /** @type {CustomEvent<Progress>} */ (event).detail;
  if (news.failed === "download" && NO_SERVER && (await moveToNewRelease().catch(() => false))) return;
  latest = news;
  if (news.ready || news.failed) showing = void clearTimeout(showing);
  if (news.failed) card.hidden = true;
  if (!news.ready) showing ??= setTimeout(paint, card.hidden ? UNTOLD_MS : PAINT_MS);
  else if (!card.hidden) paint();
});
byId("loading-again").onclick = () => reloadWithUnsent();
byId("loading-close").onclick = () => (card.hidden = true);
