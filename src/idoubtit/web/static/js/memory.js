/** What this browser remembers: seats' tokens and preferences. The format's version is in each key. */

const PREFIX = "idoubtit.1.";
/** For browsers that refuse storage: a seat then lasts as long as the page. @type {Map<string, string>} */
const fallback = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  let text = fallback.get(key);
  try {
    text ??= localStorage.getItem(PREFIX + key) ?? undefined;
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value `undefined` forgets it. @returns {boolean} whether it will last */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, JSON.stringify(value ?? null));
    return false;
  }
}

export function randomId(bytes = 24) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's token for a table, made on first use. @param {string} key */
export function tokenFor(key) {
  const token = recall(`token.${key}`, "") || randomId();
  remember(`token.${key}`, token);
  return token;
}

/** @typedef {{code: string, mode: "solo" | "friends" | "family"}} Unfinished */

/** The latest first. */
export const unfinishedTables = () => recall("unfinished", /** @type {Unfinished[]} */ ([]));

/** @param {string} code @param {Unfinished["mode"] | null} mode `null` once there is nothing to go back to */
export function noteTable(code, mode) {
  const others = unfinishedTables().filter((table) => table.code !== code);
  remember("unfinished", (mode ? [{ code, mode }, ...others] : others).slice(0, 4));
}
