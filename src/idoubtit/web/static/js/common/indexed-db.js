/**
 * My games, ladder, puzzle answers and notebook, in IndexedDB. Each change is one transaction, and every total is worked
 * out from the rows, so two tabs cannot undo each other's work. A change also notes what the server's copy has yet to be sent.
 */
import { got } from "./idb-request.js";
import { randomId } from "./local-storage.js";
import { say } from "./words.js";

/**
 * @typedef {{truths: number, bluffs: number, got_away: number, calls_right: number, calls_wrong: number}} Tally
 * @typedef {object} Game
 * @property {string} id
 * @property {number} at When it was dealt.
 * @property {string} preset
 * @property {{name: string, avatar: string, bot: string | null, named?: boolean}[]} players One that is not `named` goes by its animal.
 * @property {number[]} places
 * @property {number | null} me Nobody, on a shared device.
 * @property {Tally | null} tally Mine.
 * @property {{seen: number, caught: number} | null} provable Lies that I could prove, once they have been counted.
 * @property {boolean} kids
 * @property {boolean} helped By the coach, or by cards face up.
 * @property {boolean} [stand_in] A bot played it for me.
 * @property {{id: string, met: boolean}} [challenge] The rung or the daily deal that it was.
 * @typedef {object} Answer
 * @property {string} id
 * @property {number} at
 * @property {string} kind
 * @property {number} level
 * @property {boolean} right
 * @property {string | null} day Of its daily set.
 * @property {number} [zone] Minutes east of Greenwich.
 * @typedef {{games: Game, records: {id: string, text: string}, answers: Answer,
 *   ladder: {id: string, at: number, result?: import("./progress/daily.js").DailyResult},
 *   notebook: import("./progress/notes.js").Notes}} Rows
 * @typedef {"games" | "ladder" | "answers" | "notebook"} Kind A game goes with its record.
 * @typedef {("kept" | "deleted")[]} Over What a change may replace in the server's copy.
 * @typedef {{id: string, over: Over, gone: number, stamp: string}} Unsent Its id is a kind, a slash and a row's id.
 * @typedef {Record<keyof Rows | "deleted" | "unsent" | "about", IDBObjectStore>} Stores
 */

const [NAME, VERSION] = ["idoubtit", 3];
/** Records are apart from games, so that a list of thousands need not read them. @type {(keyof Rows)[]} */
export const STORES = ["games", "records", "ladder", "answers", "notebook"];
/** @type {Kind[]} */
export const KINDS = ["games", "ladder", "answers", "notebook"];
/** `deleted` has the ids of deleted rows, so that neither a table nor the server's backup brings them back. */
const EVERY_STORE = [...STORES, "deleted", "unsent", "about"];
const [otherTabs, thisTab] = [new BroadcastChannel(NAME), new EventTarget()];

/** Nothing was changed. The message is fit to show. */
export class StorageFault extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    const name = cause instanceof DOMException ? cause.name : "";
    super(
      say(
        name === "QuotaExceededError" ? "storage_full" : name === "VersionError" ? "storage_newer" : "storage_refused",
      ),
      { cause },
    );
  }
}

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @param {IDBDatabase} db */
function migrate(db) {
  for (const name of EVERY_STORE.filter((name) => !db.objectStoreNames.contains(name))) {
    const store = db.createObjectStore(name, { keyPath: "id" });
    if (name === "unsent") store.createIndex("gone", "gone");
  }
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => migrate(request.result);
  const db = await got(request);
  // A later release in another tab must be able to migrate it.
  db.onversionchange = () => db.close();
  return db;
}

/** @type {Set<IDBTransaction>} */
const underWay = new Set();
/** Settles when the page is on show again. @type {Promise<unknown> | null} */
let away = null;

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

// Safari keeps a page for Back with its transactions unfinished, and they would lock every other page out.
addEventListener("pagehide", () => {
  away = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  underWay.forEach(abort);
});

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work */
async function attempt(mode, work) {
  const db = await (opening ??= open());
  await away;
  const transaction = db.transaction(EVERY_STORE, mode);
  const ended = new Promise((resolve) => Object.assign(transaction, { oncomplete: resolve, onabort: resolve }));
  underWay.add(transaction);
  ended.then(() => underWay.delete(transaction));
  const stores = /** @type {Stores} */ (
    Object.fromEntries(EVERY_STORE.map((name) => [name, transaction.objectStore(name)]))
  );
  try {
    const result = await work(stores);
    if ((await ended).type === "abort") throw transaction.error;
    return result;
  } catch (error) {
    abort(transaction);
    throw transaction.error ?? error;
  }
}

/**
 * All or nothing. Browsers close a connection when they please, so a failure is tried once more on a new one.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work may wait only for its own requests
 */
export async function transact(mode, work) {
  for (let last = false; ; last = true) {
    try {
      return await attempt(mode, work);
    } catch (error) {
      opening = null;
      if (last) throw new StorageFault(error);
    }
  }
}

/** Oldest first. @template {keyof Rows} K @param {K} name @returns {Promise<Rows[K][]>} */
export const all = async (name) =>
  (await transact("readonly", (stores) => got(stores[name].getAll()))).sort((a, b) => a.at - b.at);

/** @template {keyof Rows} K @param {K} name @param {string} id @returns {Promise<Rows[K] | undefined>} */
export const one = (name, id) => transact("readonly", (stores) => got(stores[name].get(id)));

/** @param {"made" | "arrived"} how */
export function tellOfChange(how) {
  otherTabs.postMessage("changed");
  thisTab.dispatchEvent(new Event(how));
}

/** @template T @param {(stores: Stores) => Promise<T>} work */
async function change(work) {
  const result = await transact("readwrite", work);
  tellOfChange("made");
  return result;
}

/** One request for the span of these ids costs far less than one for each. @param {string[]} ids */
const spanOf = (ids) =>
  IDBKeyRange.bound(
    ids.reduce((a, b) => (a < b ? a : b), ids[0] ?? ""),
    ids.reduce((a, b) => (a > b ? a : b), ""),
  );

/** At least those of these that it has. @param {IDBObjectStore} store @param {string[]} ids */
export const idsIn = async (store, ids) => new Set(await got(store.getAllKeys(spanOf(ids))));

/** At least those with these names. @param {Stores} stores @param {string[]} names @returns {Promise<Map<string, Unsent>>} */
export const unsentAmong = async ({ unsent }, names) =>
  new Map((await got(unsent.getAll(spanOf(names)))).map((each) => [each.id, each]));

/** @param {Stores} stores @param {Kind} kind @param {IDBValidKey[]} ids @param {Over} over */
export async function noteUnsent(stores, kind, ids, over, gone = false) {
  const [names, stamp] = [ids.map((id) => `${kind}/${id}`), randomId(6)];
  const before = await unsentAmong(stores, names);
  for (const id of names)
    stores.unsent.put({
      id,
      over: [...new Set([...(before.get(id)?.over ?? []), ...over])],
      gone: Number(gone),
      stamp,
    });
}

/** @param {Stores} stores @param {Kind} kind @param {string} id */
export function dropRow(stores, kind, id) {
  stores[kind].delete(id);
  if (kind === "games") stores.records.delete(id);
  stores.deleted.put({ id, kind });
}

/** @param {Stores} stores @param {{[K in keyof Rows]?: Rows[K][]}} rows @param {Over} gamesOver */
async function addTo(stores, rows, gamesOver) {
  const added = Object.fromEntries(STORES.map((name) => [name, 0]));
  for (const name of STORES.filter((name) => rows[name]?.length)) {
    const wanted = new Map((rows[name] ?? []).map((row) => [row.id, row]));
    const [here, deleted] = await Promise.all([
      idsIn(stores[name], [...wanted.keys()]),
      idsIn(stores.deleted, [...wanted.keys()]),
    ]);
    const ids = [...wanted.keys()].filter((id) => !here.has(id));
    for (const id of ids) {
      stores[name].add(wanted.get(id));
      if (deleted.has(id)) stores.deleted.delete(id);
    }
    added[name] = ids.length;
    if (name !== "records") await noteUnsent(stores, name, ids, name === "games" ? gamesOver : ["deleted"]);
  }
  return added;
}

/** A row that is there already stays as it is. @param {{[K in keyof Rows]?: Rows[K][]}} rows @returns {Promise<Record<string, number>>} how many were new */
export const addNew = (rows) => change((stores) => addTo(stores, rows, ["deleted"]));

/**
 * From its table. Gives false, and adds nothing, if I have deleted it.
 * @param {Game} game @param {string} text @param {Rows["ladder"][]} ladder @param {Rows["notebook"][]} notebook
 */
export const addPlayed = (game, text, ladder, notebook) =>
  change(
    async (stores) =>
      !(await got(stores.deleted.count(game.id))) &&
      Boolean(await addTo(stores, { games: [game], records: [{ id: game.id, text }], ladder, notebook }, [])),
  );

/** A game under way, in place of a row that has fewer notes. One that I have deleted stays so. @param {Rows["notebook"]} row */
export const extendNotes = (row) =>
  change(async (stores) => {
    const [kept, deleted] = await Promise.all([got(stores.notebook.get(row.id)), got(stores.deleted.count(row.id))]);
    if (deleted || kept?.notes.length >= row.notes.length) return;
    stores.notebook.put(row);
    await noteUnsent(stores, "notebook", [row.id], ["kept"]);
  });

/** Passes over any that has been deleted meanwhile. @param {(Partial<Game> & {id: string})[]} changes */
export const amendGames = (changes) =>
  change(async (stores) => {
    for (const each of changes) {
      const game = await got(stores.games.get(each.id));
      if (!game) continue;
      stores.games.put({ ...game, ...each });
      await noteUnsent(stores, "games", [each.id], ["kept"]);
    }
  });

/** @param {Stores} stores @param {Kind} kind @param {IDBValidKey[]} ids */
function deleteFrom(stores, kind, ids) {
  for (const id of ids) dropRow(stores, kind, String(id));
  return noteUnsent(stores, kind, ids, ["kept", "deleted"], true);
}

/** @param {string} id */
export const deleteGame = (id) => change((stores) => deleteFrom(stores, "games", [id]));

export const deleteAll = () =>
  change(async (stores) => {
    for (const kind of KINDS) await deleteFrom(stores, kind, await got(stores[kind].getAllKeys()));
    stores.records.clear();
  });

/** @param {() => unknown} made */
export const onChangeMade = (made) => thisTab.addEventListener("made", made);

/** Now, and after any change: here, in another tab or from the server's copy. Changes that come meanwhile are drawn together. @param {() => unknown} draw */
export function keepDrawn(draw) {
  let [drawing, stale] = [false, false];
  const again = async () => {
    stale = true;
    if (drawing) return;
    try {
      for (drawing = true; stale; await draw()) stale = false;
    } finally {
      drawing = false;
    }
  };
  otherTabs.addEventListener("message", again);
  for (const how of ["made", "arrived"]) thisTab.addEventListener(how, again);
  window.addEventListener("pageshow", ({ persisted }) => persisted && again());
  return again();
}
