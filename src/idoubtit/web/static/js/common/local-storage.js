/** What this browser remembers: seats' tokens and preferences. The format's version is in each key. */
import { now } from "./clock.js";

const PREFIX = "idoubtit.1.";
/** For browsers that refuse storage: a seat then lasts as long as the page. @type {Map<string, string>} */
const fallback = new Map();
const changes = new EventTarget();

/** @typedef {"localStorage" | "sessionStorage"} Store the second is this tab's alone, and goes with it */

/** @template T @param {string} key @param {T} otherwise @param {Store} [store] @returns {T} */
export function recall(key, otherwise, store = "localStorage") {
  let text = fallback.get(key);
  try {
    text ??= window[store].getItem(PREFIX + key) ?? undefined;
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value `undefined` forgets it. @param {Store} [store] @returns {boolean} whether it will last */
export function remember(key, value, store = "localStorage") {
  queueMicrotask(() => changes.dispatchEvent(new CustomEvent("change", { detail: key })));
  try {
    if (value === undefined) window[store].removeItem(PREFIX + key);
    else window[store].setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, JSON.stringify(value ?? null));
    return false;
  }
}

/** The keys whose values will go with this page. */
export const passing = () => [...fallback.keys()];

/** For this page alone: later ones will find nothing. @param {string} key @param {unknown} value */
export function rememberInPassing(key, value) {
  remember(key, undefined);
  fallback.set(key, JSON.stringify(value));
}

/** When this page has changed something. @param {(key: string) => unknown} changed */
export const onRemembering = (changed) =>
  changes.addEventListener("change", (event) => changed(/** @type {CustomEvent} */ (event).detail));

/** As a browser tells the other tabs. @param {string} key */
export const announce = (key) => dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));

/** When another tab, or the server's copy, has changed it. @param {string} key @param {() => unknown} changed */
export const onRemembered = (key, changed) =>
  window.addEventListener("storage", (event) => event.key === PREFIX + key && changed());

/** The keys that begin so. @param {string} start */
export function keysFrom(start) {
  const keys = [...fallback.keys()];
  try {
    keys.push(
      ...Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    );
  } catch {
    // Storage is refused, and the fallback has all that there is.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(start));
}

export function randomId(bytes = 24) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

/** This browser's token for a table, made on first use. @param {string} key */
export function tokenFor(key) {
  const token = recall(`token.${key}`, "") || randomId();
  remember(`token.${key}`, token);
  return token;
}

/**
 * @typedef {object} MyTable A table to go back to. Those noted by the first release have only a code and a mode.
 * @property {string} code
 * @property {"solo" | "friends" | "family" | "party"} mode
 * @property {string[]} [others] Who else is there.
 * @property {string} [preset]
 * @property {number} [game] The last one dealt.
 * @property {boolean} [over]
 * @property {number} [cards] In my hand, while a game is on.
 * @property {number} [at] When it was last open.
 */

const MOST_TABLES = 1000;

/** The latest first. */
export const myTables = () => recall("unfinished", /** @type {MyTable[]} */ ([]));

/** @param {string} code @param {Omit<MyTable, "code" | "at"> | null} facts `null` once there is nothing to go back to */
export function noteTable(code, facts) {
  const others = myTables().filter((table) => table.code !== code);
  remember("unfinished", (facts ? [{ code, ...facts, at: now() }, ...others] : others).slice(0, MOST_TABLES));
}
