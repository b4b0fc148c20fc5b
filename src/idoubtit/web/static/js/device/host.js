/** The page's side of the device's worker: requests as `fetch` answers them, and sockets as a WebSocket is used. */
import { RUNTIME, STATIC } from "../common/addresses.js";
import { recall, remember } from "../common/local-storage.js";
import { KNOCK_MS, MISSED_KNOCKS } from "./messages.js";
import { canRun } from "./runtime-files.js";

/** @import { Ask, Fault, Progress, ToPage, ToWorker } from "./messages.js" */
/** @typedef {{port: MessagePort | Worker, shared: boolean, missed: number, watch: number}} Link */

/** @type {Link | null} */
let link = null;
/** The worker that last said hello. */
let node = "";
/** @type {Progress} */
let progress = { starting: true };
let [lastId, progressShown] = [0, false];
/** @type {Map<number, {ask: Ask, by: Link | null, resolve: (response: Response) => void, reject: (fault: Fault) => void}>} */
const asks = new Map();
/** @type {Map<number, DeviceSocket>} */
const sockets = new Map();

/** Only a page that is waiting shows it. @param {Progress} news */
function report(news) {
  progress = news;
  if (!(asks.size || sockets.size || progressShown)) return;
  progressShown = !("ready" in news);
  dispatchEvent(new CustomEvent("device-progress", { detail: news }));
}

/** @param {ToWorker} message */
const post = (message) => link?.port.postMessage(message);

/** Starts the worker, or joins the one that is running, which keeps it alive for the next page. */
export function wakeDevice() {
  if (link || !RUNTIME || !canRun()) return;
  remember("device-awake", true, "sessionStorage");
  const [address, shared] = [`${STATIC}/pages/device.js`, "SharedWorker" in self];
  const options = /** @type {WorkerOptions} */ ({ type: "module", extendedLifetime: true });
  const worker = shared ? new SharedWorker(address, options) : new Worker(address, options);
  const port = "port" in worker ? worker.port : worker;
  // A browser may end a shared worker without a word. Joining again starts another only if it has.
  const watch = setInterval(() => shared && made.missed++ > MISSED_KNOCKS && joinAgain(), KNOCK_MS);
  const made = (link = { port, shared, missed: 0, watch });
  port.onmessage = (/** @type {MessageEvent} */ { data }) => receive(made, data);
  worker.onerror = () => link === made && fail("download");
  post({ type: "hello", runtime: RUNTIME });
}

/** The pages that follow need not keep it running. */
export const letDeviceRest = () => remember("device-awake", undefined, "sessionStorage");

function unlink() {
  if (!link) return;
  post({ type: "leave" });
  clearInterval(link.watch);
  if (link.port instanceof Worker) link.port.terminate();
  link = null;
  for (const socket of [...sockets.values()]) socket.ended();
}

function joinAgain() {
  unlink();
  wakeDevice();
}

/** @param {Fault} failed */
function fail(failed) {
  report({ failed });
  for (const { reject } of asks.values()) reject(failed);
  asks.clear();
  unlink();
}

/** A new worker knows nothing of what the last was asked. @param {string} name */
function greeted(name) {
  for (const waiting of name === node ? [] : asks.values())
    if (waiting.by !== link) {
      waiting.by = link;
      post(waiting.ask);
    }
  node = name;
}

/** @param {Link} from @param {ToPage} message */
function receive(from, message) {
  from.missed = 0;
  if (message.type === "reply") {
    const { id, status, contentType, text } = message;
    asks.get(id)?.resolve(new Response(text, { status, headers: { "Content-Type": contentType } }));
    asks.delete(id);
  }
  if (from !== link) return;
  if (message.type === "hello") greeted(message.node);
  else if (message.type === "knock") post({ type: "here" });
  else if (message.type === "progress") report(message.progress);
  else if (message.type === "ended") fail(message.failed);
  else if (message.type === "opened") sockets.get(message.id)?.opened();
  else if (message.type === "heard") sockets.get(message.id)?.onmessage?.({ data: message.text });
  else if (message.type === "closed") sockets.get(message.id)?.ended();
}

/** For a message whose answer is being waited for. @param {ToWorker} message */
function send(message) {
  if (!link) progress = { starting: true };
  wakeDevice();
  if (!link) return fail("unsupported");
  if (!("ready" in progress)) report(progress);
  post(message);
}

/** Rejects with a `Fault`. @param {string} path @param {BodyInit | undefined} body @param {string} token @returns {Promise<Response>} */
export async function askDevice(path, body, token) {
  const [method, language] = [body === undefined ? "GET" : "POST", document.documentElement.lang];
  /** @type {Ask} */
  const ask = {
    type: "ask",
    id: ++lastId,
    method,
    path,
    body: await new Response(body).arrayBuffer(),
    token,
    language,
  };
  return new Promise((resolve, reject) => {
    const waiting = { ask, by: link, resolve, reject };
    asks.set(ask.id, waiting);
    send(ask);
    waiting.by = link;
  });
}

export class DeviceSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #id = ++lastId;

  /** @param {string} code */
  constructor(code) {
    sockets.set(this.#id, this);
    queueMicrotask(() => send({ type: "connect", id: this.#id, code }));
  }

  /** @param {string} text */
  send(text) {
    post({ type: "say", id: this.#id, text });
  }

  close() {
    if (sockets.delete(this.#id)) post({ type: "close", id: this.#id });
  }

  opened() {
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
  }

  ended() {
    sockets.delete(this.#id);
    this.onclose?.();
  }
}

// A worker that was frozen with its page for Back could hold the logs' database, and the table's clock would run on.
addEventListener("pagehide", () => {
  unlink();
  node = "";
});
addEventListener("pageshow", () => (asks.size || recall("device-awake", false, "sessionStorage")) && wakeDevice());
