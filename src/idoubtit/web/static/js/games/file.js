/** All that the store holds, as one file. This is a stored format: add to it, never change it. */
import { STORES, addNew, all } from "../store.js";
import { say } from "../words.js";

const [FORMAT, VERSION] = ["idoubtit-games", 1];
export const MOST_MB = 200;

/** A shape gives back the part of a value that it knows, or throws. @typedef {(value: any) => any} Shape */

/** @param {(value: any) => boolean} test @returns {Shape} */
const when = (test) => (value) => {
  if (!test(value)) throw new TypeError();
  return value;
};
const text = (/** @type {number} */ most) => when((value) => typeof value === "string" && value.length <= most);
const whole = (/** @type {number} */ most, least = 0) => when((value) => Number.isInteger(value) && value >= least && value <= most);
const flag = when((value) => typeof value === "boolean");
/** @param {Shape} shape @returns {Shape} */
const orNull = (shape) => (value) => (value === null ? null : shape(value));
/** @param {Shape} shape @returns {Shape} */
const listOf = (shape) => (value) => when(Array.isArray)(value).map(shape);
/** @param {Record<string, Shape>} shapes @returns {Shape} */
const fields = (shapes) => (value) => Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, shape(value[name])]));

const [id, at, count] = [text(200), whole(8e15), whole(1e6)];
const game = fields({
  id,
  at,
  preset: text(40),
  players: listOf(fields({ name: text(200), avatar: text(40), bot: orNull(text(40)) })),
  places: listOf(whole(100, 1)),
  me: orNull(whole(99)),
  tally: orNull(fields({ truths: count, bluffs: count, got_away: count, calls_right: count, calls_wrong: count })),
  provable: orNull(fields({ seen: count, caught: count })),
  kids: flag,
  helped: flag,
});
/** @type {Record<string, Shape>} */
const SHAPES = {
  games: (value) => when(({ players, places, me }) => players.length === places.length && (me ?? 0) < players.length)(game(value)),
  records: fields({ id, text: text(20e6) }),
  ladder: fields({ id, at }),
  answers: fields({ id, at, kind: text(40), level: whole(100, 1), right: flag, day: orNull(when((value) => /^\d{4}-\d\d-\d\d$/.test(value))) }),
};

export async function exported() {
  const rows = await Promise.all(STORES.map(async (name) => [name, await all(name)]));
  const body = JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(rows) });
  return new File([body], `idoubtit-${new Date().toISOString().slice(0, 10)}.json`, { type: "application/json" });
}

/** Notepad may have saved it again as UTF-16. @param {File} file */
async function read(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

/** Adds all that is new in the file, or nothing. What it throws is fit to show. @param {File} file */
export async function importFrom(file) {
  if (file.size > MOST_MB * 1e6) throw new Error(say("import_too_large", { size: MOST_MB }));
  const saved = await read(file).catch(() => Promise.reject(new Error(say("import_unreadable"))));
  if (saved?.format !== FORMAT || !STORES.every((name) => Array.isArray(saved[name]))) throw new Error(say("import_unreadable"));
  if (saved.version !== VERSION) throw new Error(say("import_newer"));
  const rows = STORES.map((name) => [
    name,
    saved[name].map((/** @type {unknown} */ row, /** @type {number} */ index) => {
      try {
        return SHAPES[name](row);
      } catch {
        throw new Error(say("import_damaged", { number: index + 1, list: name }));
      }
    }),
  ]);
  return addNew(Object.fromEntries(rows));
}
