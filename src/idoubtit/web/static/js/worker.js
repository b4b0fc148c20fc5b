/**
 * The service worker. It keeps one whole release, and takes over from another only once it has all that the other had.
 * Each page names the files of its own release, so old and new never mix.
 */
import { forgetOthers, hasAny, renew, sizeToKeep } from "./device/runtime-files.js";

/**
 * @typedef {object} Kept See web/offline.py, which puts it in front of this file.
 * @property {string} name
 * @property {string} release
 * @property {string | null} runtime
 * @property {string[]} pages
 * @property {string[]} files
 * @property {string[]} marks
 * @property {string | null} language
 * @property {string | null} anyTable
 * @typedef {Pick<Kept, "release" | "runtime" | "language"> & {whole: boolean}} Report
 */

const worker = /** @type {ServiceWorkerGlobalScope & {kept: Kept}} */ (/** @type {unknown} */ (self));
const { name, release, runtime, pages, files, marks, language, anyTable } = worker.kept;
const ROOT = new URL(worker.registration.scope);
/** Other sites, and other copies of this one, may share the origin's caches. */
const OURS = `idoubtit ${ROOT.pathname} `;
const CACHE = OURS + name;
const RUNTIME = `${ROOT}runtime/${runtime ?? "none"}/`;
const SERVED = anyTable !== null;
/** For a device that has no runtime. */
const SPARE_PUZZLES = "page/puzzles/spares";
const TABLE = /^(t\/[^/]+$|page\/table\/)/;
const [PATIENCE_MS, SPARES_PATIENCE_MS] = [2500, 15_000];
/** Few enough that a game which is starting on a slow line does not queue behind them. */
const AT_A_TIME = 3;
/** Long enough for a table's page to connect and show its cards. */
const GIVE_WAY_MS = 1500;
/** An upgrade that needs more than this waits for Wi-Fi. */
const MOST_BYTES_BY_MOBILE = 3_000_000;

/** @param {number} ms @returns {Promise<null>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms, null));
/** @param {string} url */
const pathOf = (url) => new URL(url).pathname.slice(ROOT.pathname.length);
/** @param {string} path */
const copyOf = (path) => caches.match(ROOT + path, { cacheName: CACHE, ignoreVary: true });

/** @type {Promise<null> | undefined} */
let givingWay;

/** Waits, once, for a table that is opening. */
async function giveWay() {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  if (open.some(({ url }) => TABLE.test(pathOf(url)))) await (givingWay ??= pause(GIVE_WAY_MS));
}

/** @param {string} path @param {AbortSignal} [signal] */
async function keep(path, signal) {
  const [url, isPage] = [new URL(path, ROOT), pages.includes(path)];
  // So that no cache on the way has an earlier one.
  if (isPage) url.searchParams.set("for", name);
  const response = await fetch(url, { priority: "low", signal, redirect: "error" });
  // A sign-in page, or one of another release or language, would name files that are not kept.
  const text = response.headers.get("Content-Type")?.includes("html") ? await response.clone().text() : null;
  const sound = isPage ? marks.every((mark) => text?.includes(mark)) : text === null;
  if (!response.ok || !sound) throw new Error(`${path} cannot be kept`);
  await (await caches.open(CACHE)).put(ROOT + path, response);
}

/** An earlier try may have been cut short, and a browser may have cleared some. */
async function missing() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...files, ...pages].filter((path) => !kept.has(ROOT + path));
}

async function keepMissing() {
  const waiting = (await missing()).values();
  const inTurn = async () => {
    for (const path of waiting) {
      await giveWay();
      await keep(path);
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, inTurn));
  // A busy server may refuse these, and the rest is worth having without them.
  if (SERVED && !(await copyOf(SPARE_PUZZLES)))
    await keep(SPARE_PUZZLES, AbortSignal.timeout(SPARES_PATIENCE_MS)).catch(() => {});
}

/** If this fails, the last release stays in charge, and plays on. The next page tries again. */
async function checkRenewable() {
  if (!runtime) throw new Error("this release has no runtime yet");
  const { connection } = /** @type {{connection?: {type?: string}}} */ (navigator);
  if (connection?.type === "cellular" && (await sizeToKeep(RUNTIME)) > MOST_BYTES_BY_MOBILE)
    throw new Error("the runtime waits for Wi-Fi");
}

async function install() {
  const hadRuntime = worker.registration.active && (await hasAny(RUNTIME));
  if (hadRuntime) await checkRenewable();
  // What a game needs has the line to itself. The page is fetching the same files, so none comes twice.
  const first = SERVED ? [anyTable, ...files.filter((path) => path.includes("/table."))] : [];
  for (const path of first) await (await fetch(ROOT + path)).blob();
  await keepMissing();
  if (hadRuntime) await renew(RUNTIME, SERVED);
  await worker.skipWaiting();
}

async function activate() {
  // A page is then asked for while the worker wakes.
  if (SERVED) await worker.registration.navigationPreload.enable();
  await worker.clients.claim();
}

/** Only when no page but the asker is open, since one of an earlier release may yet need its files. */
async function forgetEarlier() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  const isOurs = (/** @type {string} */ each) =>
    each.startsWith(OURS) || (SERVED && /^idoubtit-[\da-f]{10}/.test(each));
  for (const each of await caches.keys()) if (isOurs(each) && each !== CACHE) await caches.delete(each);
  if (runtime) await forgetOthers(RUNTIME);
}

/** Tells a page what is kept, having tried to mend it. @param {ExtendableMessageEvent} event */
async function report({ data, ports }) {
  const mending = keepMissing().catch(() => {});
  if ((await missing()).length) await mending;
  if (data.release === release) await forgetEarlier();
  ports[0].postMessage(/** @satisfies {Report} */ ({ release, runtime, language, whole: !(await missing()).length }));
  await mending;
}

/** The kept page that an address means. @param {string} url */
function pageAt(url) {
  const [path, query] = [pathOf(url).replace(/(^|\/)index\.html$/, "$1"), new URL(url).searchParams];
  if (SERVED && /^(t\/device-[^/]+$|page\/table\/)/.test(path)) return anyTable;
  return pages.find((page) => page === path || (page === `${path}?kids=1` && query.get("kids") === "1"));
}

/** A server's pages come from it while it answers, so that an upgrade shows at once. @param {FetchEvent} event */
async function served({ request, preloadResponse }) {
  const fresh = Promise.resolve(preloadResponse).then((response) => response ?? fetch(request));
  const page = pageAt(request.url);
  const copy = page == null ? undefined : await copyOf(page);
  if (!copy) return fresh.catch(async () => (await copyOf("page/offline")) ?? Response.error());
  const answer = fresh.catch(() => null);
  // The browser's own copy may be from before the runtime was built.
  if (pathOf(request.url) === anyTable) return copy;
  const response = await Promise.race([answer, pause(PATIENCE_MS)]);
  if (!response || response.status >= 500) return copy;
  // A server that has been upgraded may have no runtime yet, and a table on the device needs one.
  const isStranded = request.url.includes("/t/device-") && !(await response.clone().text()).includes("data-runtime=");
  return isStranded ? copy : response;
}

/** @param {FetchEvent} event @returns {Promise<Response> | Response | null} `null` for what is not ours */
function answer(event) {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.mode !== "navigate") {
    const isOurs = SERVED ? [anyTable, SPARE_PUZZLES].includes(path) : [...files, ...pages].includes(path);
    if (!isOurs && !/^static\/[\da-f]{10}\//.test(path)) return null;
    // In any release's cache, for the pages that are still open.
    return copyOf(path).then(
      async (copy) => copy ?? (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
    );
  }
  if (SERVED) return served(event);
  if (pages.includes(`${path}/`)) return Response.redirect(`${ROOT}${path}/${new URL(request.url).search}`);
  // An export's host may be slow or stale, and its upgrade shows once all of it is here.
  const page = new URL(request.url).searchParams.has("afresh") ? null : pageAt(request.url);
  return page == null ? null : copyOf(page).then((copy) => copy ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(report(event)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const response = method === "GET" && url.startsWith(ROOT.href) && answer(event);
  if (response) event.respondWith(response);
});
