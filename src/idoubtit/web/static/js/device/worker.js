/** The worker in which Python hosts this device's tables. It is shared by all pages, where the browser allows that. */
import * as logs from "./log-store.js";
import { KNOCK_MS, MISSED_KNOCKS } from "./messages.js";
import { startPython } from "./python.js";

/** @import { ToPage, ToWorker } from "./messages.js" */
/** @typedef {{post: (message: ToPage) => void, sockets: Map<number, number>, missed: number}} Page Its sockets have the page's numbers, and then the host's. */

/** @type {Set<Page>} */
const pages = new Set();
/** @type {ReturnType<typeof start> | null} */
let starting = null;
/** @type {import("./messages.js").Progress} */
let progress = { starting: true };
let lastSocket = 0;

/** @param {import("./messages.js").Progress} news */
function report(news) {
  progress = news;
  for (const page of pages) page.post({ type: "progress", progress });
}

/** @param {string} runtime */
async function start(runtime) {
  report({ starting: true });
  const { pyodide, load } = await startPython(runtime, ({ loaded, total }) =>
    report(loaded < total ? { loaded, total } : { starting: true }),
  );
  /** @param {string} name */
  const fetchModule = (name) =>
    load(name).then(
      (known) => (report({ ready: true }), known ? "loaded" : "unknown"),
      () => (report({ failed: "download" }), "download"),
    );
  const host = pyodide.pyimport("idoubtit.device.host").Host({ ...logs }, fetchModule);
  logs.onWritten((code, seq) => host.hear(code, seq));
  report({ ready: true });
  return { pyodide, host };
}

/** @param {Page} page @param {ToWorker} message @param {Awaited<ReturnType<typeof start>>} python */
function pass(page, message, { pyodide, host }) {
  const { post, sockets } = page;
  if (message.type === "ask") {
    const { id, method, path, body, token, language } = message;
    const bytes = pyodide.toPy(new Uint8Array(body));
    /** @param {number} status @param {string} contentType @param {string} text */
    const reply = (status, contentType, text) => post({ type: "reply", id, status, contentType, text });
    host.ask(method, path, bytes, token, language, reply);
    bytes.destroy();
  } else if (message.type === "connect" && pages.has(page)) {
    const { id, code } = message;
    sockets.set(id, ++lastSocket);
    const closed = () => sockets.delete(id) && post({ type: "closed", id });
    host.connect(lastSocket, code, (/** @type {string} */ text) => post({ type: "heard", id, text }), closed);
    post({ type: "opened", id });
  } else if (message.type === "say") host.receive(sockets.get(message.id) ?? 0, message.text);
  else if (message.type === "close") host.disconnect(sockets.get(message.id) ?? 0);
  else if (message.type === "leave") for (const socket of sockets.values()) host.disconnect(socket);
}

/** Messages keep their order, since all wait for the one start. @param {Page} page @param {ToWorker} message */
async function receive(page, message) {
  page.missed = 0;
  if (message.type === "leave") pages.delete(page);
  else pages.add(page);
  if (message.type === "hello") {
    page.post({ type: "hello", node: logs.node });
    if (starting) page.post({ type: "progress", progress });
    starting ??= start(message.runtime);
  }
  try {
    if (starting) pass(page, message, await starting);
  } catch (error) {
    // A Python that has failed cannot be started again here. The logs are safe, and the pages make another worker.
    console.error(error);
    const failed = Object(error).reason ?? "crashed";
    for (const each of pages) each.post({ type: "ended", failed });
    pages.clear();
    self.close();
  }
}

/** @param {MessagePort} port */
function welcome(port) {
  /** @type {Page} */
  const page = { post: (message) => port.postMessage(message), sockets: new Map(), missed: 0 };
  port.onmessage = ({ data }) => receive(page, data);
}

// A port says nothing when its tab is killed or frozen. Knocks are counted, so that Python's own work is not held against a page.
setInterval(() => {
  for (const page of pages)
    if (page.missed++ < MISSED_KNOCKS) page.post({ type: "knock" });
    else receive(page, { type: "leave" });
}, KNOCK_MS);

if ("onconnect" in self) self.onconnect = (/** @type {MessageEvent} */ { ports }) => welcome(ports[0]);
else welcome(/** @type {MessagePort} */ (/** @type {unknown} */ (self)));
