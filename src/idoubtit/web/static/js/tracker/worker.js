/** The tracker's service worker: the network first, so that an upgrade shows at once, then the last copy. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "idoubtit-tracker";
const ALWAYS = ["/tracker", "/page/tracker/presets", "/static/icon.svg", "/page/tracker/manifest"];
const PATIENCE_MS = 2500;

/** Once the page has come from the copy, so do its files: they match it, and none waits on a dead line. */
let fromCopy = false;

/** @param {string} path */
const kept = (path) => ALWAYS.includes(path) || path.startsWith("/static/");

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const paths = [...new Set([...ALWAYS, ...event.data])].filter(kept);
  // addAll keeps all or nothing, so the copy is never half of one release and half of another.
  const keeping = caches.open(CACHE).then((cache) => cache.addAll(paths));
  event.waitUntil(
    keeping.then(
      () => event.source?.postMessage("kept"),
      () => {},
    ),
  );
});

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && kept(pathname)) event.respondWith(answer(event.request, pathname));
});

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  const copy = await caches.match(path, { cacheName: CACHE });
  if (!copy) return fetch(request);
  if (fromCopy && request.mode !== "navigate") return copy;
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  const usable = fresh !== null && fresh.status < 500;
  if (request.mode === "navigate") fromCopy = !usable;
  return usable ? fresh : copy;
}
