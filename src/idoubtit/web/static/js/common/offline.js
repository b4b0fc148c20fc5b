/** Has the site kept for a time with no connection, which browsers allow only over HTTPS or on localhost. */
import { canRun, isKept, keepAll, sizeToKeep } from "../device/runtime-files.js";
import { NO_SERVER, ROOT, RUNTIME } from "./addresses.js";

/**
 * @import { Report } from "../worker.js"
 * @typedef {{is: "unknown" | "coming" | "ready" | "unsupported" | "no-room" | "cut-short"}
 *   | {is: "offered", bytes: number} | {is: "coming", loaded: number, total: number}} Readiness
 */

/** The runtime waits until the page has wanted nothing for so long. */
const QUIET_MS = NO_SERVER ? 1500 : 4000;
const LOOK_MS = 250;
/** The last release's worker gives no answer at all. */
const ANSWER_MS = 5000;
const { lang, dataset } = document.documentElement;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
const { connection } = /** @type {{connection?: EventTarget & {type?: string, saveData?: boolean}}} */ (navigator);

export const opensOffline = () => "kept" in document.body.dataset || Boolean(workers?.controller);

/** @param {Readiness} detail */
const tell = (detail) => void dispatchEvent(new CustomEvent("readiness", { detail }));
const isMetered = () => connection?.saveData || connection?.type === "cellular";

let [wanted, pythonIsLoading, lastWanted] = [false, false, performance.now()];
addEventListener("device-progress", (event) => {
  const { ready, failed } = /** @type {CustomEvent} */ (event).detail;
  [pythonIsLoading, lastWanted] = [!ready && !failed, performance.now()];
});

/** A page may start Python before it waits for it. Each of the runtime's files is fetched under a lock of its name. */
const runtimeIsComing = async () =>
  (await navigator.locks.query()).held?.some(({ name }) => name?.startsWith(`${ROOT}runtime/`));

async function untilQuiet() {
  while (!wanted) {
    if (pythonIsLoading || document.body.ariaBusy || (await runtimeIsComing())) lastWanted = performance.now();
    if (performance.now() - lastWanted >= QUIET_MS) return;
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}

/** @param {ServiceWorker} worker */
const settled = (worker) =>
  new Promise((resolve) =>
    worker.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && resolve(null)),
  );

/** @param {ServiceWorker | null} worker @returns {Promise<Report | null>} */
function reportOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage({ release: dataset.release }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    if (worker) setTimeout(resolve, ANSWER_MS, null);
    else resolve(null);
  });
}

/** Whether that worker has this very page. @param {Report | null} report */
const fits = (report) =>
  report?.whole &&
  report.release === dataset.release &&
  (report.language ?? lang) === lang &&
  (!RUNTIME || RUNTIME.endsWith(`/${report.runtime}/`));

/** Whether a worker is in charge that has all of this release's pages. @param {ServiceWorkerContainer} workers */
async function keepPages(workers) {
  // Another site's worker, further up, is none of ours.
  let ours = (await workers.getRegistrations()).find(({ scope }) => scope === ROOT);
  if (ours?.active && fits(await reportOf(ours.active))) return true;
  if (RUNTIME && canRun() && !isMetered()) tell({ is: "coming" });
  if (NO_SERVER) await untilQuiet();
  if (ours?.active) await ours.update();
  else ours = await workers.register(`${ROOT}worker.js`);
  const coming = ours.installing ?? ours.waiting;
  if (coming) await settled(coming);
  return fits(await reportOf(ours.active));
}

/** It gives the line back when a table is being opened. @param {string} runtime */
async function keepRuntime(runtime) {
  const stop = new AbortController();
  const watcher = new MutationObserver(() => document.body.ariaBusy && stop.abort());
  watcher.observe(document.body, { attributeFilter: ["aria-busy"] });
  try {
    await keepAll(runtime, (progress) => tell({ is: "coming", ...progress }), stop.signal, !NO_SERVER);
    tell({ is: "ready" });
  } catch (error) {
    const { reason } = /** @type {{reason?: string}} */ (error);
    tell({ is: stop.signal.aborted ? "unknown" : reason === "storage" ? "no-room" : "cut-short" });
  } finally {
    watcher.disconnect();
  }
}

async function prepare() {
  if (NO_SERVER && !canRun()) tell({ is: "unsupported" });
  if (!workers || !(await keepPages(workers))) throw new Error("the pages are not kept");
  document.body.dataset.kept = "true";
  if (!RUNTIME) return;
  if (!canRun()) return tell({ is: "unsupported" });
  // Checking it is work too.
  if (!document.getElementById("plane")) await untilQuiet();
  if (await isKept(RUNTIME)) return tell({ is: "ready" });
  if (isMetered() && !wanted) return tell({ is: "offered", bytes: await sizeToKeep(RUNTIME) });
  tell({ is: "coming" });
  await untilQuiet();
  await keepRuntime(RUNTIME);
}

/** @type {Promise<void> | null} */
let looking = null;

/** Private windows may refuse. The page still works until it is closed. */
function look() {
  looking ??= prepare()
    .catch(() => tell({ is: NO_SERVER && !canRun() ? "unsupported" : "unknown" }))
    .finally(() => ([looking, wanted] = [null, false]));
}

/** On any line, since the reader has asked. */
export function keepForAPlane() {
  wanted = true;
  navigator.storage?.persist?.();
  look();
}

// At once, since a server's worker goes on when the page has been closed, and it is the worker that spares the line.
queueMicrotask(look);
addEventListener("online", look);
connection?.addEventListener?.("change", look);
workers?.addEventListener("controllerchange", look);
// The browser may have cleared things meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || look());
// The tracker once had a worker of its own, which would go on answering for that page.
if (!NO_SERVER)
  workers?.getRegistrations().then(
    (all) => all.find(({ scope }) => scope === `${ROOT}tracker`)?.unregister(),
    () => {},
  );
