/** What only some browsers allow: a screen that stays awake, and a page that opens with no connection. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (awake && !lock && "wakeLock" in navigator && !document.hidden) {
    // Some browsers refuse until the page has been touched, so the next entry asks again.
    lock = navigator.wakeLock.request("screen").then(
      (held) => {
        held.addEventListener("release", () => (lock = null));
        return held;
      },
      () => (lock = null),
    );
  } else if (!awake) {
    lock?.then((held) => held?.release());
  }
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));

/** Has the service worker keep whatever this page loaded, so that there is no list of files to maintain. */
export async function keepForOffline() {
  if (!("serviceWorker" in navigator)) return;
  try {
    await navigator.serviceWorker.register("/tracker-worker.js", { scope: "/tracker" });
  } catch {
    return; // Private windows may refuse. The page still works until it is closed.
  }
  navigator.serviceWorker.addEventListener("message", () => (document.body.dataset.kept = "true"));
  navigator.serviceWorker.startMessages();
  const loaded = performance.getEntriesByType("resource").map((entry) => new URL(entry.name).pathname);
  (await navigator.serviceWorker.ready).active?.postMessage(loaded);
}
