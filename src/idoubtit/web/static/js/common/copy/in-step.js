/** Keeps this browser and the server's copy in step: see server/progress/exchange.py. */
import { NO_SERVER } from "../addresses.js";
import { Failure, ask } from "../api.js";
import { asTimePasses } from "../clock.js";
import { onRemembering } from "../local-storage.js";
import { onChangeMade } from "../indexed-db.js";
import { say } from "../words.js";
import { BELONGING, belongings } from "./belongings.js";
import { results } from "./results.js";
import { readSeatCookies } from "./seat-cookies.js";

/**
 * @typedef {{name: string, value: any}} Row Its value is null once it is deleted.
 * @typedef {Row & {over: import("../indexed-db.js").Over}} Write
 * @typedef {{cursor: string | null, writes: Write[]}} Outgoing
 * @typedef {{cursor: string, rows: Row[], afresh: boolean, more: boolean, taken: boolean, deleted: boolean, older: boolean}} Reply
 * @typedef {object} Shelf
 * @property {string} name
 * @property {() => Promise<Outgoing>} outgoing
 * @property {(sent: Outgoing, reply: Reply) => Promise<void>} settle It does nothing if another tab has got there first.
 * @property {() => Promise<void>} forget After this, it offers all that it has.
 * @typedef {"working" | "empty" | "kept" | "off" | Error} Standing
 */

const [PATIENCE_MS, LOOK_MS, GIVE_WAY_MS, MOST_SETBACKS] = [30_000, 25_000, 1000, 4];
/** The cursor of a shelf that has nothing on it. */
const BEGINNING = "0.";
const SHELVES = [belongings, results];

/** @type {Map<Shelf, Standing>} */
const standings = new Map(SHELVES.map((shelf) => [shelf, "working"]));
/** Those with rows still to go or to come, and those with a change that has yet to be looked at. @type {Set<Shelf>[]} */
const [behind, due] = [new Set(), new Set()];
const news = new EventTarget();
const tell = () => news.dispatchEvent(new Event("change"));
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let lookedAt = 0;

/** For a table's page to say that it has drawn the table. */
export const tableIsDrawn = () => news.dispatchEvent(new Event("drawn"));
const untilDrawn = () =>
  new Promise((resolve) => {
    news.addEventListener("drawn", resolve, { once: true });
    setTimeout(resolve, GIVE_WAY_MS);
  });
const atTable = document.body.classList.contains("at-table");
const arriving = atTable && untilDrawn();
/** Whatever can wait does so while a table opens, from the tap to the first card. */
const giveWay = () => (document.body.ariaBusy ? untilDrawn() : arriving);

/** One at a time, since any request may change the key. @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {Shelf} shelf @param {Standing} standing */
function note(shelf, standing) {
  standings.set(shelf, standing);
  tell();
}

/** The worst of the shelves'. @returns {Standing} */
export function standing() {
  const all = [...standings.values(), behind.size ? /** @type {const} */ ("working") : "empty"];
  return (
    all.find((each) => each === "off") ??
    all.find((each) => each instanceof Error) ??
    all.find((each) => each === "working") ??
    (all.includes("kept") ? "kept" : "empty")
  );
}

/** @param {() => unknown} changed */
export const onStanding = (changed) => news.addEventListener("change", changed);

/** @param {Shelf} shelf @param {boolean} asking even with nothing to send */
async function exchange(shelf, asking, sending = true) {
  const ready = await shelf.outgoing();
  const sent = sending ? ready : { ...ready, writes: [] };
  if (sent.writes.length) behind.add(shelf);
  else if (!asking && !due.has(shelf)) behind.delete(shelf);
  tell();
  if (!asking && !sent.writes.length) return null;
  const writes = sent.writes.map(({ name, value, over }) => ({ name, value, over }));
  /** @type {[Reply, unknown]} */
  const [reply] = await Promise.all([
    ask("/page/progress/exchange", { shelf: shelf.name, cursor: sent.cursor, writes }, PATIENCE_MS),
    shelf === belongings && readSeatCookies(),
  ]);
  await shelf.settle(sent, reply);
  return { ...reply, setback: reply.afresh || (writes.length > 0 && !reply.taken && !reply.more) };
}

/** Until neither side has anything for the other. It never throws. @param {Shelf} shelf @param {boolean} asking @param {() => void} [heard] once the server has no more */
async function bringInStep(shelf, asking, heard) {
  let setbacks = 0;
  try {
    for (let reply; (reply = await inTurn(() => exchange(shelf, asking))); asking = reply.more) {
      if (reply.more || reply.afresh) behind.add(shelf);
      note(shelf, reply.deleted ? "off" : reply.cursor === BEGINNING ? "empty" : "kept");
      if (!reply.more) heard?.();
      setbacks = reply.setback ? setbacks + 1 : 0;
      if (setbacks > MOST_SETBACKS) throw new Error(say("copy_no_cookies"));
    }
  } catch (error) {
    note(shelf, /** @type {Error} */ (error));
    // With no room for more of mine, my other devices' changes still come.
    if (error instanceof Failure && ["too-large", "full"].includes(error.answer.code ?? ""))
      await inTurn(() => exchange(shelf, true, false)).catch(() => {});
  }
}

/** Hears what my other devices have done, and sends what they lack. */
export async function askFirst() {
  if (NO_SERVER) return;
  lookedAt = performance.now();
  await giveWay();
  await Promise.all(SHELVES.map((shelf) => bringInStep(shelf, true)));
}

/** Whether the server could be asked for any seats of mine that this browser lacks. @returns {Promise<boolean>} */
export const restoreSeats = () =>
  new Promise((resolve) =>
    bringInStep(belongings, true, () => resolve(true)).then(() => {
      const standing = standings.get(belongings);
      resolve(!(standing instanceof Failure && (!standing.status || standing.status >= 500)));
    }),
  );

/** Asks the server to change or delete my key. All that is here is then offered afresh. @param {string} what @param {object} [body] */
export async function changeKey(what, body = {}) {
  await inTurn(async () => {
    await ask(`/page/progress/${what}`, body, PATIENCE_MS);
    for (const shelf of SHELVES) {
      note(shelf, "working");
      await shelf.forget().catch(() => {});
    }
  });
  askFirst();
}

/** After a failure it waits for the next look. @param {Shelf} shelf */
async function sendSoon(shelf) {
  if (NO_SERVER || due.has(shelf) || standings.get(shelf) instanceof Error) return;
  due.add(shelf);
  behind.add(shelf);
  tell();
  await giveWay();
  await inTurn(async () => due.delete(shelf));
  await bringInStep(shelf, false);
}

onRemembering((key) => BELONGING.test(key) && sendSoon(belongings));
onChangeMade(() => sendSoon(results));
asTimePasses(() => {
  const wanted = standing() instanceof Error || (standing() === "kept" && !atTable);
  if (wanted && performance.now() - lookedAt > LOOK_MS) askFirst();
});
addEventListener("online", askFirst);
addEventListener("pageshow", askFirst);
document.addEventListener("visibilitychange", () => document.hidden || askFirst());
