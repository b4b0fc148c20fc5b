/**
 * The service worker. It keeps one whole release. Pages come from the network first, so that an upgrade shows at
 * once, and each names the files of its own release, so old and new never mix.
 */

/** server/routes/installing.py puts `kept` in front of this file. */
const worker = /** @type {ServiceWorkerGlobalScope & {kept: {release: string, paths: string[]}}} */ (/** @type {unknown} */ (self));
const { release, paths } = worker.kept;
const CACHE = `idoubtit-${release}`;
const SPARE_PUZZLES = "/page/puzzles/spares";
const PATIENCE_MS = 2500;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(paths);
  // A busy server may refuse these, and the rest is worth having without them.
  await cache.add(SPARE_PUZZLES).catch(() => {});
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (paths.includes(pathname) || pathname === SPARE_PUZZLES) event.respondWith(answer(request, pathname));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) event.respondWith(fetch(request).catch(noConnection));
});

/** @param {string} path */
const copyOf = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

const noConnection = async () => (await copyOf("/page/offline")) ?? Response.error();

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  const copy = await copyOf(path);
  if (!copy) return fetch(request);
  if (path.startsWith("/static/") || path === SPARE_PUZZLES) return copy;
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh !== null && fresh.status < 500 ? fresh : copy;
}
