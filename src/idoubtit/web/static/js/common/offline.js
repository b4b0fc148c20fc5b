/** Has the site kept for a time with no connection, which browsers allow only over HTTPS or on localhost. */

export const opensOffline = () => "kept" in document.body.dataset || Boolean(navigator.serviceWorker?.controller);

async function keep() {
  const workers = navigator.serviceWorker;
  await workers.register("/worker.js");
  // The tracker once had a worker of its own, which would go on answering for that page.
  for (const each of await workers.getRegistrations()) if (each.scope.endsWith("/tracker")) await each.unregister();
  await workers.ready;
  document.body.dataset.kept = "true";
}

// At once, since the worker goes on when the page has been closed, and it is the worker that spares the line.
// Private windows may refuse. The page still works until it is closed.
if ("serviceWorker" in navigator) keep().catch(() => {});
