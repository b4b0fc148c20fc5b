/**
 * The service worker. It keeps one whole release. Pages come from the network first, so that an upgrade shows at
 * once, and each names the files of its own release, so old and new never mix.
 */

/** @typedef {{release: string, words: string, first: string[], paths: string[]}} Kept */

/** server/routes/installing.py puts `kept` in front of this file. */
const worker = /** @type {ServiceWorkerGlobalScope & {kept: Kept}} */ (/** @type {unknown} */ (self));
const { release, words, first, paths } = worker.kept;
const CACHE = `idoubtit-${release}`;
const SPARE_PUZZLES = "/page/puzzles/spares";
const PATIENCE_MS = 2500;
const SPARES_PATIENCE_MS = 15_000;
/** Few enough that a game which is starting on a slow line does not queue behind them. */
const AT_A_TIME = 3;
/** Long enough for a table's page to connect and show its cards. */
const GIVE_WAY_MS = 1500;

/** @param {number} ms @returns {Promise<null>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms, null));

/** @type {Promise<null> | undefined} */
let givingWay;

/** Waits, once, for a table that is opening. */
async function giveWay() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ url }) => /^\/(t|page\/table)\//.test(new URL(url).pathname)))
    await (givingWay ??= pause(GIVE_WAY_MS));
}

/** @param {Cache} cache @param {string} path @param {AbortSignal} [signal] */
async function keep(cache, path, signal) {
  const response = await fetch(path, { priority: "low", signal, redirect: "error" });
  // A sign-in page, or one of another release or language, would name files that are not kept.
  const foreign =
    response.headers.get("Content-Type")?.includes("html") && !(await response.clone().text()).includes(words);
  if (!response.ok || foreign) throw new Error(`${path} cannot be kept`);
  await cache.put(path, response);
}

/** A busy server may refuse these, and the rest is worth having without them. They are asked for again with each page. */
async function keepSpares() {
  const cache = await caches.open(CACHE);
  if (!(await copyOf(SPARE_PUZZLES)))
    await keep(cache, SPARE_PUZZLES, AbortSignal.timeout(SPARES_PATIENCE_MS)).catch(() => {});
}

async function install() {
  // What a game needs has the line to itself. The page is fetching the same files, so none comes twice.
  for (const path of first) await (await fetch(path)).blob();
  const [cache, waiting] = [await caches.open(CACHE), paths.values()];
  const inTurn = async () => {
    for (const path of waiting) {
      await giveWay();
      // An earlier try may have been cut short.
      if (!(await copyOf(path))) await keep(cache, path);
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, inTurn));
  await keepSpares();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  // A page is then asked for while the worker wakes.
  await worker.registration.navigationPreload.enable();
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const path = keptAs(new URL(request.url));
  const fresh = async () => (await event.preloadResponse) ?? fetch(request);
  if (path) event.respondWith(answer(path, fresh));
  else if (request.mode === "navigate") event.respondWith(fresh().catch(noConnection));
  if (request.mode === "navigate") event.waitUntil(keepSpares());
});

/** A page that a query changes, as `/rules?kids=1` does, is listed with it, before the plain one. @param {URL} url */
const keptAs = ({ pathname, searchParams }) =>
  [...paths, SPARE_PUZZLES].find((kept) => {
    const [path, query] = kept.split("?");
    return (
      path === pathname && [...new URLSearchParams(query)].every(([name, value]) => searchParams.get(name) === value)
    );
  });

/** @param {string} path */
const copyOf = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

const noConnection = async () => (await copyOf("/page/offline")) ?? Response.error();

/** @param {string} path @param {() => Promise<Response>} fresh */
async function answer(path, fresh) {
  const copy = await copyOf(path);
  if (!copy) return fresh();
  if (path.startsWith("/static/") || path === SPARE_PUZZLES) return copy;
  const response = await Promise.race([fresh().catch(() => null), pause(PATIENCE_MS)]);
  return response !== null && response.status < 500 ? response : copy;
}
