/** My games, ladder and puzzle answers, as a shelf of the server's copy. */
import { got } from "../idb-request.js";
import { SHAPES } from "../progress/shapes.js";
import { noteReturning } from "../progress/returning.js";
import { KINDS, dropRow, idsIn, noteUnsent, tellOfChange, transact, unsentAmong } from "../indexed-db.js";

/** @import { Kind, Stores, Unsent } from "../indexed-db.js" */
/** @import { Reply, Row, Shelf, Write } from "./in-step.js" */

const [MOST_ROWS, READ_TOGETHER, PAGE_BYTES, LARGEST_BYTES] = [1000, 50, 500_000, 3_400_000];

/** @param {string} name @returns {[Kind, string]} */
const partsOf = (name) => [/** @type {Kind} */ (name.slice(0, name.indexOf("/"))), name.slice(name.indexOf("/") + 1)];

/** @param {Stores} stores @returns {Promise<string | null>} */
const cursorIn = async ({ about }) => (await got(about.get("cursor")))?.value ?? null;

/** @param {Stores} stores @param {string} name */
async function valueOf(stores, name) {
  const [kind, id] = partsOf(name);
  const row = (await got(stores[kind].get(id))) ?? null;
  return row && kind === "games" ? { ...row, record: (await got(stores.records.get(id)))?.text } : row;
}

/** Deletions go first and alone, since they are taken even when there is no room. @param {Stores} stores */
async function nextWrites(stores) {
  /** @type {Unsent[]} */
  const gone = await got(stores.unsent.index("gone").getAll(1, MOST_ROWS));
  /** @type {(Write & {stamp: string})[]} */
  const writes = [];
  let bytes = 0;
  const waiting = gone.length ? gone : await got(stores.unsent.getAll(null, MOST_ROWS));
  while (waiting.length && bytes < PAGE_BYTES) {
    const some = waiting
      .splice(0, READ_TOGETHER)
      .map(async ({ id, over, stamp }) => ({ name: id, value: await valueOf(stores, id), over, stamp }));
    for (const write of await Promise.all(some)) {
      const { length } = new TextEncoder().encode(JSON.stringify(write));
      if (length > LARGEST_BYTES || bytes >= PAGE_BYTES) continue;
      writes.push(write);
      bytes += length;
    }
  }
  return writes;
}

/**
 * To a copy that is new to it, a browser only adds: a deleted game stays deleted there, but a rung or an answer can
 * have been earned again. Over an older state of its own copy, all that it has done wins, deletions too.
 * @param {Stores} stores @param {boolean} older
 */
async function offerAll(stores, older) {
  stores.unsent.clear();
  const deleted = older ? await got(stores.deleted.getAll()) : [];
  for (const kind of KINDS) {
    const ids = await got(stores[kind].getAllKeys());
    await noteUnsent(stores, kind, ids, older || kind !== "games" ? ["deleted"] : []);
    const gone = deleted.filter((row) => (row.kind ?? "games") === kind).map(({ id }) => id);
    await noteUnsent(stores, kind, gone, ["kept"], true);
  }
}

/** @param {Kind} kind @param {any} value */
function checked(kind, value) {
  try {
    const row = SHAPES[kind](value);
    return { row, record: value.record === undefined ? null : SHAPES.records({ id: row.id, text: value.record }) };
  } catch {
    return null;
  }
}

/** A change of mine that is waiting stands only if the server would let it replace theirs. @param {Stores} stores @param {Row[]} rows */
async function take(stores, rows) {
  const waiting = await unsentAmong(
    stores,
    rows.map(({ name }) => name),
  );
  const deleted = await idsIn(
    stores.deleted,
    rows.map(({ name }) => partsOf(name)[1]),
  );
  for (const { name, value } of rows) {
    const [kind, id] = partsOf(name);
    if (!KINDS.includes(kind) || waiting.get(name)?.over.includes(value ? "kept" : "deleted")) continue;
    if (waiting.has(name)) stores.unsent.delete(name);
    if (!value) dropRow(stores, kind, id);
    const sound = value && checked(kind, value);
    if (!sound) continue;
    stores[kind].put(sound.row);
    if (sound.record) stores.records.put(sound.record);
    if (deleted.has(id)) stores.deleted.delete(id);
  }
}

/** @type {Shelf} */
export const results = {
  name: "results",

  outgoing: () =>
    transact("readonly", async (stores) => {
      const cursor = await cursorIn(stores);
      return { cursor, writes: cursor ? await nextWrites(stores) : [] };
    }),

  /** @param {{cursor: string | null, writes: (Write & {stamp?: string})[]}} sent @param {Reply} reply */
  async settle(sent, reply) {
    await transact("readwrite", async (stores) => {
      if ((await cursorIn(stores)) !== sent.cursor) return;
      if (reply.afresh) await offerAll(stores, reply.older);
      const taken = reply.taken ? sent.writes : [];
      const waiting = await unsentAmong(
        stores,
        taken.map(({ name }) => name),
      );
      for (const { name, stamp } of taken) if (waiting.get(name)?.stamp === stamp) stores.unsent.delete(name);
      await take(stores, reply.rows);
      stores.about.put({ id: "cursor", value: reply.deleted ? null : reply.cursor });
    });
    if (reply.rows.some(({ value }) => value)) noteReturning();
    if (reply.rows.length) tellOfChange("arrived");
  },

  forget: () => transact("readwrite", async ({ about }) => void about.delete("cursor")),
};
