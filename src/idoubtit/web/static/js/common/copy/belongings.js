/** My name, house rules and seats, as a shelf of the server's copy. A change is whatever differs from what was last agreed. */
import { isOnDevice } from "../addresses.js";
import { announce, keysFrom, myTables, passing, recall, remember, rememberInPassing } from "../local-storage.js";

/** @import { MyTable } from "../local-storage.js" */
/** @import { Shelf } from "./in-step.js" */
/**
 * @typedef {{name: string, preset: string, changes: object}} RuleSet
 * @typedef {{token: string, table: MyTable | null, owed: Record<string, number | null>}} Seat `owed` has my place in each game that is not yet kept.
 * @typedef {{cursor: string | null, agreed: Record<string, string>, joining: boolean}} Agreement While `joining`, the server's rows win.
 */

const [AGREEMENT, MOST_ROWS, HOUR_MS] = ["copy", 1000, 3_600_000];
/** Stands for a row's agreed value when that is no longer known, so that mine is sent, even if it is none. */
const IN_DOUBT = "?";
/** The keys that the rows are made from. */
export const BELONGING = /^(identity$|family$|rule-sets$|unfinished$|token\.|owed\.|ladder\.)/;

/** @returns {Agreement} */
const agreement = () => recall(AGREEMENT, { cursor: null, agreed: {}, joining: true });
/** What the browser would not store is gone on the next page, where it must not pass for a deletion. @param {Agreement} made */
const keepAgreement = (made) =>
  (passing().some((key) => BELONGING.test(key)) ? rememberInPassing : remember)(AGREEMENT, made);
const ruleSets = () => recall("rule-sets", /** @type {RuleSet[]} */ ([]));
const tokenAt = (/** @type {string} */ code) => recall(`token.${code}`, "");
const owedAt = (/** @type {string} */ code) => keysFrom(`owed.${code}.`);
/** A set is known by all that is in it, so that two of one name are both kept. @param {RuleSet} set */
const idOf = ({ name, preset, changes }) => JSON.stringify([name, preset, changes]);

/** To the hour, so that not every move is a change. @param {unknown} value */
const essence = (value) =>
  JSON.stringify(value ?? null, (key, each) => (key === "at" ? Math.floor(each / HOUR_MS) : each));

/** @returns {Map<string, unknown>} */
function current() {
  /** @type {Map<string, Omit<Seat, "token">>} */
  const seats = new Map(myTables().map((table) => [table.code, { table: { ...table, cards: undefined }, owed: {} }]));
  for (const key of keysFrom("owed.").sort()) {
    const [[, code, number], owed] = [key.split("."), recall(key, /** @type {{me: number | null} | null} */ (null))];
    if (owed)
      seats.set(code, { table: null, ...seats.get(code), owed: { ...seats.get(code)?.owed, [number]: owed.me } });
  }
  /** @type {[string, unknown][]} */
  const rows = ["identity", "family"].map((key) => [`${key}/`, recall(key, null)]);
  for (const set of ruleSets()) rows.push([`rules/${idOf(set)}`, set]);
  for (const key of keysFrom("ladder."))
    if (!isOnDevice(recall(key, ""))) rows.push([`match/${key.slice("ladder.".length)}`, recall(key, null)]);
  // Two of my devices may each have a seat at one table. One that lives in this browser is of no use to another.
  for (const [code, seat] of seats)
    if (tokenAt(code) && !isOnDevice(code))
      rows.push([`seat/${code}.${tokenAt(code).slice(0, 8)}`, { token: tokenAt(code), ...seat }]);
  return new Map(rows.filter(([, value]) => value !== null));
}

/** Of two sets with one name, every device gives the same one a number. @param {RuleSet[]} sets */
function namedApart(sets) {
  const names = new Set(sets.map(({ name }) => name));
  return sets.map((set) => {
    if (!sets.some((other) => other.name === set.name && idOf(other) < idOf(set))) return set;
    let number = 2;
    while (names.has(`${set.name} ${number}`)) number += 1;
    names.add(`${set.name} ${number}`);
    return { ...set, name: `${set.name} ${number}` };
  });
}

/** On joining a copy, its rows win unless that would take away my name or a set of rules. @param {string} name @param {any} value */
const takesAway = (name, value) =>
  name === "identity/"
    ? !value?.name && Boolean(recall("identity", { name: "" }).name)
    : name.startsWith("rules/") && !value;

/** What each kind of row does to the keys that it is made from. @type {Record<string, (id: string, value: any) => [string, unknown][]>} */
const KEYS_OF = {
  identity: (_, value) => [["identity", value ?? undefined]],
  family: (_, value) => [["family", value ?? undefined]],
  match: (step, code) => [[`ladder.${step}`, code ?? undefined]],
  rules: (id, set) => [["rule-sets", [...(set ? [set] : []), ...ruleSets().filter((each) => idOf(each) !== id)]]],
  seat(id, /** @type {Seat | null} */ seat) {
    const [code, mark] = id.split(".");
    const others = myTables().filter((table) => table.code !== code);
    const inUse = others.length < myTables().length || owedAt(code).length > 0;
    if (!tokenAt(code).startsWith(mark) && (!seat || (inUse && tokenAt(code)))) return [];
    const owed = Object.entries(seat?.owed ?? {}).map(
      ([number, me]) => /** @type {[string, unknown]} */ ([`owed.${code}.${number}`, { me, at: seat?.table?.at ?? 0 }]),
    );
    const tables = [...others, ...(seat?.table ? [seat.table] : [])].sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
    return [
      [`token.${code}`, seat?.token ?? tokenAt(code)],
      ["unfinished", tables],
      ...owedAt(code).map((key) => /** @type {[string, unknown]} */ ([key, undefined])),
      ...owed,
    ];
  },
};

/** @type {Shelf} */
export const belongings = {
  name: "belongings",

  async outgoing() {
    const [{ cursor, agreed, joining }, mine] = [agreement(), current()];
    const changed = [...new Set([...Object.keys(agreed), ...mine.keys()])].filter(
      (name) => essence(mine.get(name)) !== (agreed[name] ?? "null"),
    );
    const writes = (joining ? [] : changed).slice(0, MOST_ROWS).map((name) => ({
      name,
      value: mine.get(name) ?? null,
      over: /** @type {import("../indexed-db.js").Over} */ (["kept", "deleted"]),
    }));
    // The answer may be lost, and these would then come back as another device's news.
    const doubted = Object.fromEntries(writes.map(({ name }) => [name, IN_DOUBT]));
    if (writes.length) keepAgreement({ cursor, agreed: { ...agreed, ...doubted }, joining });
    return { cursor, writes };
  },

  async settle(sent, reply) {
    const before = agreement();
    if (before.cursor !== sent.cursor) return;
    if (reply.deleted) return this.forget();
    const joining = (reply.afresh && !reply.older) || before.joining;
    const doubted = reply.older
      ? Object.keys(before.agreed).map((name) => /** @type {const} */ ([name, IN_DOUBT]))
      : [];
    const agreed = new Map(reply.afresh ? doubted : Object.entries(before.agreed));
    if (reply.afresh && !reply.older && sent.cursor) remember("key-lost", true);
    const agree = (/** @type {string} */ name, /** @type {unknown} */ value) =>
      value ? agreed.set(name, essence(value)) : agreed.delete(name);
    if (reply.taken) for (const { name, value } of sent.writes) agree(name, value);
    const [mine, touched] = [current(), new Set()];
    /** @param {import("./in-step.js").Row} row */
    const wins = ({ name, value }) =>
      joining ? !takesAway(name, value) : essence(mine.get(name)) === (agreed.get(name) ?? "null");
    const news = reply.rows.filter((row) => (row.value || mine.has(row.name)) && wins(row));
    for (const { name, value } of news) {
      const [, kind, id] = /^(\w*)\/?(.*)$/s.exec(name) ?? [];
      for (const [key, each] of Object.hasOwn(KEYS_OF, kind) ? KEYS_OF[kind](id, value) : []) {
        remember(key, each);
        touched.add(key);
      }
    }
    const taken = current();
    for (const { name } of news) agree(name, taken.get(name));
    if (touched.has("rule-sets")) remember("rule-sets", namedApart(ruleSets()));
    keepAgreement({ cursor: reply.cursor, agreed: Object.fromEntries(agreed), joining: joining && reply.more });
    for (const key of touched) announce(key);
  },

  forget: async () => void remember(AGREEMENT, undefined),
};
