/** The deeper proofs, from the server whenever it can be reached. */

/** @typedef {import("./counting.js").Analysis} Analysis */

const PATIENCE_MS = 8000;
const RETRY_MS = 4000;

/** The server answered, and said no. */
export class Refused extends Error {}

/** @param {string} path @param {BodyInit} [body] */
export async function ask(path, body) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`/page/tracker/${path}`, { method: body === undefined ? "GET" : "POST", body, signal });
  const reply = await response.json();
  if (response.ok) return reply;
  const message = reply.line ? `Line ${reply.line}: ${reply.message}.` : reply.message;
  throw [400, 413].includes(response.status) ? new Refused(message) : new Error(message);
}

/** Asks about one record at a time, and always about the newest. */
export class Prover {
  reachable = navigator.onLine;
  /** @type {{record: string, analysis: Analysis | null, refusal: string | null}} */
  answer = { record: "", analysis: null, refusal: null };
  wanted = "";
  asking = false;
  retry = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    addEventListener("online", () => this.run());
    addEventListener("offline", () => {
      this.reachable = false;
      changed();
    });
  }

  /** @param {string} record */
  want(record) {
    if (record === this.wanted) return;
    this.wanted = record;
    this.run();
  }

  async run() {
    if (this.asking || !this.wanted) return;
    const record = this.wanted;
    this.asking = true;
    clearTimeout(this.retry);
    try {
      this.answer = { record, analysis: await ask("proofs", record), refusal: null };
      this.reachable = true;
    } catch (error) {
      this.reachable = error instanceof Refused;
      if (error instanceof Refused) this.answer = { record, analysis: null, refusal: error.message };
      else this.retry = window.setTimeout(() => this.run(), RETRY_MS);
    }
    this.asking = false;
    if (record !== this.wanted && this.reachable) this.run();
    this.changed();
  }
}
