/** The deeper proofs, from Python: the server's, or else this device's once it has loaded. */
import { NO_SERVER } from "../common/addresses.js";
import { Failure, ask } from "../common/api.js";
import { say } from "../common/words.js";
import { verbatim } from "./wording.js";

/** @typedef {import("./counting.js").Analysis} Analysis */

const PATIENCE_MS = 8000;
const RETRY_MS = 4000;
/** Each try may be a download. */
const DEVICE_RETRY_MS = 30_000;

/** Asks about one record at a time, and always about the newest. */
export class Prover {
  /** @type {"untried" | "answering" | "busy" | "offline" | "loading"} */
  server = navigator.onLine || NO_SERVER ? "untried" : "offline";
  /** @type {{record: string, analysis: Analysis | null, refusal: string | null}} */
  answer = { record: "", analysis: null, refusal: null };
  /** @type {{upTo: string, contradiction: import("./counting.js").Contradiction} | null} */
  doubt = null;
  /** How much of the device's Python has come, in steps that a screen reader can keep up with. */
  percent = 0;
  /** Why the device's Python will not come. @type {string | null} */
  fault = null;
  wanted = "";
  asking = false;
  retry = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    addEventListener("online", () => this.run());
    addEventListener("offline", () => {
      if (!NO_SERVER) this.server = "offline";
      changed();
    });
    addEventListener("device-progress", (event) => {
      const { loaded = 0, total, ready, failed = null } = /** @type {CustomEvent} */ (event).detail;
      const before = String([this.server, this.percent, this.fault]);
      [this.server, this.fault] = [failed ? "busy" : ready ? "untried" : "loading", failed];
      this.percent = total ? 10 * Math.floor((10 * loaded) / total) : 0;
      if (ready && this.answer.record !== this.wanted) this.run();
      if (before !== String([this.server, this.percent, this.fault])) changed();
    });
  }

  /** @param {string} record */
  want(record) {
    if (record === this.wanted) return;
    this.wanted = record;
    if (!this.fault) this.run();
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
    this.server = wasOnline && !navigator.onLine && !NO_SERVER ? "offline" : "answering";
    let answered = true;
    if (!(reply instanceof Failure && reply.answer.code === "device")) this.fault = null;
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
      this.server = reply.status || this.fault ? "busy" : "offline";
      if (this.fault !== "unsupported")
        this.retry = window.setTimeout(() => this.run(), this.fault ? DEVICE_RETRY_MS : RETRY_MS);
    }
    if (record !== this.wanted && answered) this.run();
    this.changed();
  }
}
