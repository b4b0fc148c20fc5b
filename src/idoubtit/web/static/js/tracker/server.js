/** The deeper proofs, from the server whenever it can be reached. */
import { Failure, ask } from "../common/api.js";
import { say } from "../common/words.js";
import { verbatim } from "./wording.js";

/** @typedef {import("./counting.js").Analysis} Analysis */

const PATIENCE_MS = 8000;
const RETRY_MS = 4000;

/** Asks about one record at a time, and always about the newest. */
export class Prover {
  /** @type {"untried" | "answering" | "busy" | "offline"} */
  server = navigator.onLine ? "untried" : "offline";
  /** @type {{record: string, analysis: Analysis | null, refusal: string | null}} */
  answer = { record: "", analysis: null, refusal: null };
  /** @type {{upTo: string, contradiction: import("./counting.js").Contradiction} | null} */
  doubt = null;
  wanted = "";
  asking = false;
  retry = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    addEventListener("online", () => this.run());
    addEventListener("offline", () => {
      this.server = "offline";
      changed();
    });
  }

  /** @param {string} record */
  want(record) {
    if (record === this.wanted) return;
    this.wanted = record;
    this.run();
  }

  /**
   * A contradiction that the server found holds without it, for as long as the entries up to it do.
   * @param {string} record
   */
  contradictionIn(record) {
    return this.doubt && record.startsWith(this.doubt.upTo) ? this.doubt.contradiction : null;
  }

  async run() {
    if (this.asking || !this.wanted) return;
    const [record, wasOnline] = [this.wanted, navigator.onLine];
    this.asking = true;
    clearTimeout(this.retry);
    /** @type {Analysis | Failure} */
    const reply = await ask("/page/tracker/proofs", record, PATIENCE_MS).catch((failure) => failure);
    this.asking = false;
    // An answer may be read just after the connection has gone.
    this.server = wasOnline && !navigator.onLine ? "offline" : "answering";
    let answered = true;
    if (!(reply instanceof Failure)) {
      this.answer = { record, analysis: reply, refusal: null };
      const contradiction = reply.paused && reply.contradictions.at(-1);
      if (contradiction) this.doubt = { upTo: `${record.split("\n", contradiction.line).join("\n")}\n`, contradiction };
    } else if ([400, 413].includes(reply.status)) {
      const { text } = reply.answer;
      const refusal = text ? say("track_line_refused", { line: verbatim(text), why: reply.message }) : reply.message;
      this.answer = { record, analysis: null, refusal };
    } else {
      answered = false;
      this.server = reply.status ? "busy" : "offline";
      this.retry = window.setTimeout(() => this.run(), RETRY_MS);
    }
    if (record !== this.wanted && answered) this.run();
    this.changed();
  }
}
