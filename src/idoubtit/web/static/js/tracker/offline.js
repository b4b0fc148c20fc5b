/** A page that opens with no connection, which browsers allow only over HTTPS or on localhost. */
import { byId } from "../dom.js";

export const opensOffline = () => "kept" in document.body.dataset || Boolean(navigator.serviceWorker?.controller);

byId("no-reload").hidden = "serviceWorker" in navigator;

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
