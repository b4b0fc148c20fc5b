/**
 * The logs of the tables on this device, for device/browser_logs.py. An entry's key is the only arbiter between
 * workers, as a row's is between servers. It has a database of its own, which no page's transaction can hold up.
 */
import { got } from "../common/idb-request.js";

const [NAME, VERSION] = ["idoubtit-tables", 1];
/** As many as the home page lists. Beyond that, the longest unused go. */
const MOST_TABLES = 1000;

export const node = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
const otherWorkers = new BroadcastChannel(NAME);
// Held until this worker is gone, however it goes.
navigator.locks?.request(`${NAME}.${node}`, () => new Promise(() => {})).catch(() => {});

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: ["code", "seq"] });
    request.result.createObjectStore("tables", { keyPath: "code" }).createIndex("used", "used");
  };
  const db = await got(request);
  db.onversionchange = () => db.close();
  return db;
}

/** Browsers close a connection when they please, and only then can no transaction begin. @param {IDBTransactionMode} mode */
async function begin(mode) {
  const start = async () =>
    (await (opening ??= open())).transaction(["entries", "tables"], mode, { durability: "strict" });
  return start().catch(() => {
    opening = null;
    return start();
  });
}

/** @param {unknown} error */
function outcomeOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "ConstraintError") return "conflict";
  opening?.then((db) => db.close(), Boolean);
  opening = null;
  return name === "QuotaExceededError" ? "storage_full" : name === "VersionError" ? "storage_newer" : "storage_refused";
}

/** @param {string} code @param {number} after */
const entriesOf = (code, after) => IDBKeyRange.bound([code, after + 1], [code, Infinity]);

/** @param {IDBObjectStore} tables @param {IDBObjectStore} entries */
async function makeRoom(tables, entries) {
  const spare = (await got(tables.count())) + 1 - MOST_TABLES;
  for (const code of spare > 0 ? await got(tables.index("used").getAllKeys(null, spare)) : []) {
    tables.delete(code);
    entries.delete(entriesOf(String(code), 0));
  }
}

/** @param {IDBTransaction} transaction @param {string} code @param {number} seq @param {number} at @param {string[]} bodies */
async function add(transaction, code, seq, at, bodies) {
  const [tables, entries] = [transaction.objectStore("tables"), transaction.objectStore("entries")];
  if (seq === 1) await makeRoom(tables, entries);
  // The site's data may have been cleared under a game.
  else if (!(await got(entries.count([code, seq - 1])))) return false;
  bodies.forEach((body, place) => entries.add({ code, seq: seq + place, body }));
  tables.put({ code, used: at });
  transaction.commit();
  return true;
}

/** All or none, and on the disk before it says so. @param {string} code @param {number} seq @param {number} at @param {string} bodies a JSON list */
export async function write(code, seq, at, bodies) {
  try {
    const transaction = await begin("readwrite");
    const ended = new Promise((resolve) => Object.assign(transaction, { oncomplete: resolve, onabort: resolve }));
    const follows = await add(transaction, code, seq, at, JSON.parse(bodies)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    if ((await ended).type === "abort") throw transaction.error;
    if (!follows) return "conflict";
  } catch (error) {
    return outcomeOf(error);
  }
  otherWorkers.postMessage({ code, seq });
  return "saved";
}

/** @param {string} code @param {number} after @param {number} count @returns {Promise<string>} JSON */
export async function read(code, after, count) {
  try {
    const rows = await got((await begin("readonly")).objectStore("entries").getAll(entriesOf(code, after), count));
    return JSON.stringify(rows.map(({ seq, body }) => [seq, body]));
  } catch (error) {
    return JSON.stringify(outcomeOf(error));
  }
}

/** The workers that are running, as JSON; `null` where there are no locks to tell by. */
export async function living() {
  const locks = await navigator.locks?.query().catch(() => null);
  return JSON.stringify(locks?.held?.map(({ name = "" }) => name.replace(`${NAME}.`, "")) ?? null);
}

/** @param {(code: string, seq: number) => unknown} written by another worker */
export const onWritten = (written) =>
  otherWorkers.addEventListener("message", ({ data }) => written(data.code, data.seq));
