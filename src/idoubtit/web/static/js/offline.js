/** Has the site kept for a time with no connection, which browsers allow only over HTTPS or on localhost. */

/** On the way to a game, the line is needed for the game. */
const HOLD_OFF_MS = location.pathname === "/" || document.body.classList.contains("at-table") ? 20_000 : 0;

export const opensOffline = () => "kept" in document.body.dataset || Boolean(navigator.serviceWorker?.controller);

async function keep() {
  const workers = navigator.serviceWorker;
  await workers.register("/worker.js");
  // The tracker once had a worker of its own, which would go on answering for that page.
  for (const each of await workers.getRegistrations()) if (each.scope.endsWith("/tracker")) await each.unregister();
  await workers.ready;
  document.body.dataset.kept = "true";
}

// Private windows may refuse. The page still works until it is closed.
if ("serviceWorker" in navigator) addEventListener("load", () => setTimeout(() => keep().catch(() => {}), HOLD_OFF_MS));
