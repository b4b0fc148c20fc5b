/**
 * My games, ladder and puzzle answers, in IndexedDB. Rows are only added or deleted whole, each change is one
 * transaction, and every total is worked out from the rows, so two tabs cannot undo each other's work.
 */
import { say } from "./words.js";

/**
 * @typedef {{truths: number, bluffs: number, got_away: number, calls_right: number, calls_wrong: number}} Tally
 * @typedef {object} Game
 * @property {string} id
 * @property {number} at When it was dealt.
 * @property {string} preset
 * @property {{name: string, avatar: string, bot: string | null}[]} players
 * @property {number[]} places
 * @property {number | null} me Nobody, on a shared device.
 * @property {Tally | null} tally Mine.
 * @property {{seen: number, caught: number} | null} provable Lies that I could prove, once they have been counted.
 * @property {boolean} kids
 * @property {boolean} helped By the coach, or by cards face up.
 * @typedef {{id: string, at: number, kind: string, level: number, right: boolean, day: string | null}} Answer
 * @typedef {{games: Game, records: {id: string, text: string}, ladder: {id: string, at: number}, answers: Answer}} Rows
 * @typedef {Record<keyof Rows, IDBObjectStore>} Stores
 */

const [NAME, VERSION] = ["idoubtit", 1];
/** Records are apart from games, so that a list of thousands need not read them. @type {(keyof Rows)[]} */
export const STORES = ["games", "records", "ladder", "answers"];
const news = new BroadcastChannel(NAME);

/** Nothing was changed. The message is fit to show. */
export class StorageFault extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    const name = cause instanceof DOMException ? cause.name : "";
    super(say(name === "QuotaExceededError" ? "storage_full" : name === "VersionError" ? "storage_newer" : "storage_refused"), { cause });
  }
}

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return (opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name, { keyPath: "id" }));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A later release in another tab must be able to migrate it.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  }));
}

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => T} work @returns {Promise<T>} */
async function transact(mode, work) {
  try {
    const transaction = (await open()).transaction(STORES, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    let result;
    try {
      result = work(/** @type {Stores} */ (Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]))));
    } catch (error) {
      transaction.onabort = null;
      transaction.abort();
      throw error;
    }
    await done;
    return result;
  } catch (error) {
    // The browser may have closed it, and the next try opens it afresh.
    opening = null;
    throw new StorageFault(error);
  }
}

/** Oldest first. @template {keyof Rows} K @param {K} name @returns {Promise<Rows[K][]>} */
export const all = async (name) => (await transact("readonly", (stores) => stores[name].getAll())).result.sort((a, b) => a.at - b.at);

/** @template {keyof Rows} K @param {K} name @param {string} id @returns {Promise<Rows[K] | undefined>} */
export const one = async (name, id) => (await transact("readonly", (stores) => stores[name].get(id))).result;

/** All or nothing. @template T @param {(stores: Stores) => T} work */
export async function change(work) {
  const result = await transact("readwrite", work);
  news.postMessage("changed");
  return result;
}

/** A row that is there already stays as it is. @param {{[K in keyof Rows]?: Rows[K][]}} rows @returns {Promise<Record<string, number>>} how many were new */
export function addNew(rows) {
  return change((stores) => {
    const added = Object.fromEntries(STORES.map((name) => [name, 0]));
    for (const name of STORES) {
      for (const row of rows[name] ?? []) {
        const request = stores[name].add(row);
        request.onsuccess = () => (added[name] += 1);
        request.onerror = (event) => request.error?.name === "ConstraintError" && event.preventDefault();
      }
    }
    return added;
  });
}

/** Now, and whenever another tab may have changed something. @param {() => unknown} draw */
export function keepDrawn(draw) {
  news.addEventListener("message", draw);
  window.addEventListener("pageshow", ({ persisted }) => persisted && draw());
  return draw();
}
