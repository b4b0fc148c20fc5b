/** The socket: it reconnects by itself, notices silence, and resends what was not answered. */
import { randomId } from "../memory.js";

const PING_AFTER = 1500;
/** How long an answer may take at first, and at most on a line that keeps being given up on. */
const PATIENCE = 2500;
const MOST_PATIENCE = 8000;
const PASSING = ["restarting", "unavailable", "slow-down"];

/** @typedef {{type: string, code?: string, message?: string, [field: string]: any}} Message */

export class Connection {
  /** `first` marks the state that opens a connection. @type {(message: Message, first: boolean) => void} */
  onMessage = () => {};
  /** @type {(online: boolean, why?: string) => void} */
  onStatus = () => {};
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (answer: Message) => void}>} */
  #pending = new Map();
  #online = false;
  #ended = false;
  #failures = 0;
  #patience = PATIENCE;
  #heardAt = 0;
  /** When something was sent that must be answered. @type {number | null} */
  #askedAt = null;
  #retry = 0;
  #code = "";
  #token = "";

  /** @param {string} code @param {string} token */
  start(code, token) {
    [this.#code, this.#token] = [code, token];
    this.#open();
    setInterval(() => this.#watch(), 250);
    const wake = () => (this.#socket ? this.#watch() : this.#open());
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", wake);
  }

  /** Resolves with the answer, however many connections that takes. @param {string} type @param {object} [fields] @returns {Promise<Message>} */
  request(type, fields = {}) {
    const id = randomId(8);
    const text = JSON.stringify({ type, id, ...fields });
    if (this.#online) this.#socket?.send(text);
    return new Promise((resolve) => this.#pending.set(id, { text, resolve }));
  }

  #open() {
    clearTimeout(this.#retry);
    if (this.#ended) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.#code}/socket`);
    this.#socket = socket;
    this.#askedAt = performance.now();
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token: this.#token }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "pong") this.#patience = Math.max(PATIENCE, this.#patience - 100);
    [this.#heardAt, this.#askedAt] = [performance.now(), null];
    if (message.type === "bye") {
      this.#ended = !PASSING.includes(message.code ?? "");
      if (this.#ended) this.onMessage(message, false);
      return this.#drop(message.message);
    }
    const first = !this.#online;
    if (first) {
      [this.#online, this.#failures] = [true, 0];
      this.onStatus(true);
      for (const { text } of this.#pending.values()) this.#socket?.send(text);
    }
    this.onMessage(message, first);
    const id = message.ack ?? message.id;
    this.#pending.get(id)?.resolve(message);
    this.#pending.delete(id);
  }

  #watch() {
    const now = performance.now();
    if (!this.#socket) return;
    if (this.#askedAt !== null) {
      if (now - this.#askedAt < this.#patience) return;
      this.#patience = Math.min(this.#patience + 1000, MOST_PATIENCE);
      this.#drop();
    } else if (now - this.#heardAt > PING_AFTER) {
      this.#askedAt = now;
      this.#socket.send('{"type":"ping"}');
    }
  }

  /** @param {string} [why] */
  #drop(why) {
    const socket = this.#socket;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    [this.#socket, this.#online] = [null, false];
    if (this.#ended) return;
    this.onStatus(false, why);
    const wait = Math.min(200 * 2 ** this.#failures++, 1500) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#open(), wait);
  }
}
