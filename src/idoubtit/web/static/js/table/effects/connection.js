/**
 * The socket. It notices silence and reconnects by itself. A move names the prompt that it answers, so it can
 * safely wait for a connection; any other request is made now or not at all.
 */
import { isOnDevice } from "../../common/addresses.js";
import { inMyWords, serversRelease } from "../../common/api.js";
import { randomId } from "../../common/local-storage.js";
import { reloadWithUnsent } from "../../common/unsent.js";
import { say } from "../../common/words.js";
import { DeviceSocket } from "../../device/host.js";
import { SHUT } from "../state/goodbyes.js";

/** @import { Answer } from "../state/protocol.js" */

const PING_AFTER = 1500;
/** How long an answer may take at first, and at most: on a line that keeps being given up on, or for a new socket. */
const PATIENCE = 2500;
const MOST_PATIENCE = 8000;
/** A server that has taken the socket is there, and after a restart it has many tables to load. */
const HELLO_PATIENCE = 15_000;
/** Goodbyes to come straight back from, and those to knock at now and then. Any other is for good. */
const PASSING = ["restarting", "unavailable", "slow-down"];
const KNOCK_MS = 3000;
/** Half the time that the server waits for a hello. */
const EARLY_SOCKET_MS = 5000;

/** @typedef {{text: string, resolve: (answer: Answer) => void, waits: boolean, sent: boolean}} Pending */

/** @param {string} key @returns {Answer} */
const offline = (key) => ({ type: "refused", code: "offline", message: say(key) });

/** The one from early-socket.js, once, if it is still of use. */
function takeEarlySocket() {
  const page = /** @type {{earlySocket?: {socket: WebSocket, at: number} | null}} */ (self);
  const early = page.earlySocket;
  page.earlySocket = null;
  if (early && performance.now() - early.at > EARLY_SOCKET_MS) early.socket.close();
  return early && early.socket.readyState <= WebSocket.OPEN ? early.socket : null;
}

export class Connection {
  /** `first` marks the state that opens a connection. @type {(message: Answer, first: boolean) => void} */
  onMessage = () => {};
  /** @type {(why?: string) => void} */
  onStatus = () => {};
  /** @type {(now: number) => void} */
  onTime = () => {};
  online = false;
  /** @type {WebSocket | DeviceSocket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  #ended = false;
  #failures = 0;
  #helloRefused = false;
  #patience = PATIENCE;
  #heardAt = 0;
  /** When something was sent that must be answered. @type {number | null} */
  #askedAt = null;
  #retry = 0;
  #code = "";
  #token = "";
  #kind;

  /** @param {"tables" | "parties"} kind */
  constructor(kind) {
    this.#kind = kind;
  }

  /** @param {string} code @param {string} token */
  start(code, token) {
    [this.#code, this.#token] = [code, token];
    this.#open();
    setInterval(() => this.#watch(), 250);
    const wake = () => (this.#socket ? this.#watch() : this.#reopen());
    for (const type of ["online", "pageshow", "visibilitychange"]) addEventListener(type, wake);
    // A server on this very machine is still there, and the next try will find it.
    addEventListener("offline", () => this.#socket instanceof WebSocket && this.#drop());
  }

  /** Resolves with the answer, however many connections that takes. @param {string} type @param {object} fields */
  move(type, fields) {
    const answer = this.#add(type, fields, true);
    if (this.online) this.#flush(true);
    return answer;
  }

  /** Refused, with the code "offline", unless the line is up. @param {string} type @param {object} [fields] */
  async request(type, fields = {}) {
    if (!this.online) return offline("not_connected");
    // It goes when the pong comes: a line that has died unnoticed would hold it, and deliver it on coming back.
    this.#ping();
    return this.#add(type, fields, false);
  }

  /** Requests of this type that are still waiting for their pong are never sent. @param {string} type */
  withdraw(type) {
    for (const [id, pending] of this.#pending) {
      if (pending.sent || JSON.parse(pending.text).type !== type) continue;
      pending.resolve(offline("not_connected"));
      this.#pending.delete(id);
    }
  }

  /** @param {string} type @param {object} fields @param {boolean} waits @returns {Promise<Answer>} */
  #add(type, fields, waits) {
    const id = randomId(8);
    const text = JSON.stringify({ type, id, ...fields });
    return new Promise((resolve) => this.#pending.set(id, { text, resolve, waits, sent: false }));
  }

  /** @param {boolean} movesOnly */
  #flush(movesOnly) {
    for (const pending of this.#pending.values()) {
      if (pending.sent || (movesOnly && !pending.waits)) continue;
      pending.sent = true;
      this.#socket?.send(pending.text);
    }
  }

  #ping() {
    this.#askedAt ??= performance.now();
    this.#socket?.send('{"type":"ping"}');
  }

  /** Firefox delays each socket longer after every one that fails, so none is tried until the server answers. */
  async #reopen() {
    clearTimeout(this.#retry);
    if (this.#ended) return;
    const mine = document.documentElement.dataset.release;
    const release = isOnDevice(this.#code) ? mine : await serversRelease();
    if (this.#socket || this.#ended) return;
    if (!release) this.#drop();
    // An upgraded server may say things that this page has no words for. A move that is waiting goes first.
    else if (release !== mine && !this.#pending.size) reloadWithUnsent();
    else this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    const address = `${location.origin.replace("http", "ws")}/api/${this.#kind}/${this.#code}/socket`;
    const socket = isOnDevice(this.#code)
      ? new DeviceSocket(this.#code)
      : (takeEarlySocket() ?? new WebSocket(address));
    this.#socket = socket;
    this.#askedAt = performance.now();
    const greet = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token: this.#token }));
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = (/** @type {{data: string}} */ { data }) => this.#receive(inMyWords(JSON.parse(data)));
    socket.onclose = () => this.#drop();
  }

  /** @param {Answer} message */
  #receive(message) {
    [this.#heardAt, this.#askedAt] = [performance.now(), null];
    if (message.now !== undefined) this.onTime(message.now);
    if (message.type === "bye") return this.#hearGoodbye(message);
    if (message.type === "pong") {
      this.#patience = Math.max(PATIENCE, this.#patience - 100);
      return this.#flush(false);
    }
    const first = !this.online;
    if (first) {
      [this.online, this.#failures, this.#helloRefused] = [true, 0, false];
      this.#flush(true);
      this.onStatus();
    }
    this.onMessage(message, first);
    const id = message.ack ?? message.id;
    this.#pending.get(id)?.resolve(message);
    this.#pending.delete(id);
  }

  /** @param {Answer} bye */
  #hearGoodbye(bye) {
    // Whoever is taken off a table may come back as a visitor. A party keeps them out until its host relents.
    const removed = bye.code === "removed";
    if (PASSING.includes(bye.code ?? "") || (removed && this.#kind === "tables")) return this.#drop(bye.message);
    // A hello that was held up on the way gets this answer too, and the next may be in time.
    if (bye.code === "malformed" && !this.#helloRefused) {
      this.#helloRefused = true;
      return this.#drop();
    }
    this.#ended = !SHUT.includes(bye.code ?? "") && !removed;
    this.onMessage(bye, false);
    this.#drop(bye.message, KNOCK_MS);
  }

  #watch() {
    const now = performance.now();
    if (!this.#socket) return;
    if (this.#askedAt === null) {
      if (now - this.#heardAt > PING_AFTER) this.#ping();
    } else if (
      // The device's worker may be slow, and its own knocks say whether it is there.
      this.#socket instanceof WebSocket &&
      now - this.#askedAt >=
        (this.online ? this.#patience : this.#socket.readyState === WebSocket.OPEN ? HELLO_PATIENCE : MOST_PATIENCE)
    ) {
      this.#drop();
      this.#patience = Math.min(this.#patience + 1000, MOST_PATIENCE);
    }
  }

  /** @param {string} [why] */
  #drop(why, wait = Math.min(200 * 2 ** this.#failures++, 1500) * (0.5 + Math.random())) {
    const socket = this.#socket;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    [this.#socket, this.online] = [null, false];
    for (const [id, pending] of this.#pending) {
      if (!pending.waits) {
        pending.resolve(offline(pending.sent ? "answer_lost" : "not_connected"));
        this.#pending.delete(id);
      }
      pending.sent = false;
    }
    this.onStatus(why);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#reopen(), wait);
  }
}
