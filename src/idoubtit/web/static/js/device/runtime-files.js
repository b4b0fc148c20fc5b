/**
 * The files of the browser's Python, which web/runtime/ builds: fetched, checked against the hashes in their
 * names, and kept. `runtime` is always the absolute address of one release's folder.
 */

import { drained, free } from "./buffers.js";

/** @typedef {{name: string, size: number, wanted_for: string[]}} Pack */
/** @typedef {{abi: string, packs: Pack[]}} Manifest */
/** @typedef {(progress: {loaded: number, total: number}) => void} OnProgress */
/** @typedef {import("./buffers.js").Bytes} Bytes */
/** @typedef {{onBytes?: (bytes: number) => void, signal?: AbortSignal, inPieces?: number}} Watching `inPieces` is the file's size. */

const MANIFEST = "manifest.json";
/** A line that brings nothing for so long is given up on. */
const SILENCE_MS = 30_000;
/** A slow line carries so much in a moment, so a move never queues for long behind it. */
const PIECE = 64_000;

/** Its `reason` is what the player is told. @param {"download" | "storage" | "unsupported"} reason @param {unknown} cause */
export const failure = (reason, cause) => Object.assign(new Error(`${reason}: ${cause}`, { cause }), { reason });

/** Whether this browser has all that Python needs. */
export function canRun() {
  return (
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    typeof DecompressionStream === "function" &&
    typeof FinalizationRegistry === "function"
  );
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {string} runtime */
const folderOf = (runtime) => (runtime.endsWith("/") ? runtime : `${runtime}/`);
/** What all releases of this site share. @param {string} runtime */
const parentOf = (runtime) => new URL("..", folderOf(runtime));
/** @param {string} name or an address */
const isPack = (name) => name.endsWith(".bin");
/** A pack is kept outside its release's folder, since the next release may have the same one. @param {string} runtime @param {string} name */
const keyOf = (runtime, name) => (isPack(name) ? parentOf(runtime).href : folderOf(runtime)) + name;

/** In a private window, WebKit empties a cache that nobody holds. @type {Map<string, Cache | undefined>} */
const held = new Map();

/** There is none over plain http, nor in some private windows. @param {string} runtime */
async function cacheOf(runtime) {
  const name = `runtime ${parentOf(runtime).pathname}`;
  return held.set(name, await self.caches?.open(name).catch(() => undefined)).get(name);
}

/** As web/runtime/packs.py gives it. @param {Bytes} bytes */
export async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 12);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Bytes} pack */
function inflated(pack) {
  const source = new ReadableStream({ start: (stream) => (stream.enqueue(pack), stream.close()) });
  return drained(source.pipeThrough(new DecompressionStream("deflate")));
}

/** Over plain http there is no hashing, and a pack has only its own checksum. @param {string} key @param {Bytes} bytes */
async function isSound(key, bytes) {
  if (!crypto.subtle)
    return (
      !isPack(key) ||
      inflated(bytes).then(
        (whole) => (free(whole), true),
        () => false,
      )
    );
  const hash = await hashOf(bytes);
  return key.endsWith(`.${hash}.bin`) || key.endsWith(`/${hash}/${MANIFEST}`);
}

/** The kept copy, unless it is damaged. @param {string} runtime @param {string} name */
async function kept(runtime, name) {
  const key = keyOf(runtime, name);
  try {
    const copy = await (await cacheOf(runtime))?.match(key);
    const bytes = copy?.body && (await drained(copy.body));
    return bytes && (await isSound(key, bytes)) ? bytes : null;
  } catch {
    return null;
  }
}

/** @param {string} runtime @param {string[]} names */
async function areKept(runtime, names) {
  for (const name of names) {
    const copy = await kept(runtime, name);
    if (!copy) return false;
    free(copy);
  }
  return true;
}

/** Each is asked for when the last has come. @param {string} url @param {number} size @param {RequestInit} options */
function pieces(url, size, options) {
  let from = 0;
  return new ReadableStream({
    async pull(stream) {
      const response = await fetch(url, { ...options, headers: { Range: `bytes=${from}-${from + PIECE - 1}` } });
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      stream.enqueue(new Uint8Array(await response.arrayBuffer()));
      // A proxy may give the whole of it instead.
      if ((from += PIECE) >= size || response.status !== 206) stream.close();
    },
  });
}

/** @param {string} url @param {RequestCache} cache @param {Watching} watching */
async function download(url, cache, { onBytes, signal, inPieces }) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  let silence = setTimeout(hangUp, SILENCE_MS);
  signal?.addEventListener("abort", hangUp);
  try {
    signal?.throwIfAborted();
    /** @type {RequestInit} */
    const options = { cache, signal: line.signal, mode: "same-origin" };
    const response = inPieces ? new Response(pieces(url, inPieces, options)) : await fetch(url, options);
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    return await drained(response.body, (loaded) => {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      onBytes?.(loaded);
    });
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", hangUp);
  }
}

/** @param {string} runtime @param {string} name @param {Watching} watching */
async function fetched(runtime, name, watching) {
  const [key, cache] = [keyOf(runtime, name), await cacheOf(runtime)];
  const attempt = async (/** @type {RequestCache} */ mode) => {
    const bytes = await download(folderOf(runtime) + name, mode, watching);
    if (!(await isSound(key, bytes))) throw new Error(`${name} is damaged`);
    return bytes;
  };
  // The browser's own cache serves where there is no other, but may hold the damage.
  const bytes = await attempt(cache ? "no-store" : "default")
    .catch(() => attempt("reload"))
    .catch((error) => Promise.reject(watching.signal?.aborted ? watching.signal.reason : failure("download", error)));
  // With no room, it still runs.
  await cache?.put(key, new Response(bytes)).catch(() => {});
  return bytes;
}

/** @param {string} runtime @param {string} name @param {Watching} watching @returns {Promise<Bytes>} */
async function obtained(runtime, name, watching = {}) {
  const copy = await kept(runtime, name);
  if (copy) return copy;
  // A page and its worker may want one file at once. A tab that was put to sleep is not waited for for ever.
  const done = await new Promise((resolve) => {
    const turn = navigator.locks?.request(
      keyOf(runtime, name),
      { signal: AbortSignal.timeout(SILENCE_MS) },
      () => new Promise(resolve),
    );
    if (turn) turn.catch(() => resolve(null));
    else resolve(null);
  });
  try {
    return (await kept(runtime, name)) ?? (await fetched(runtime, name, watching));
  } finally {
    done?.();
  }
}

/** @param {Pack[]} packs */
const namesOf = (packs) => packs.map((pack) => pack.name);

/** @param {Bytes} bytes @returns {Manifest} */
const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** @param {string} runtime */
export async function manifestOf(runtime) {
  const bytes = await obtained(runtime, MANIFEST);
  try {
    return parsed(bytes);
  } catch (error) {
    throw failure("download", error);
  }
}

/** Each pack's bytes. Progress is told only while some are coming over the network. @param {string} runtime @param {Pack[]} packs @param {OnProgress} [onProgress] @param {AbortSignal} [signal] */
export function obtainAll(runtime, packs, onProgress, signal, gently = false) {
  const total = sum(packs.map((pack) => pack.size));
  const come = packs.map(() => 0);
  let told = false;
  /** @type {Promise<Bytes> | undefined} */
  let last;
  const obtain = async (/** @type {Pack} */ { name, size }, /** @type {number} */ index) => {
    if (gently) await last;
    const count = (/** @type {number} */ bytes) => {
      told = true;
      come[index] = Math.min(size, Math.max(come[index], bytes));
      onProgress?.({ loaded: sum(come), total });
    };
    const bytes = await obtained(runtime, name, { onBytes: count, signal, inPieces: gently ? size : 0 });
    if (told) count(size);
    come[index] = size;
    return bytes;
  };
  return packs.map((pack, index) => (last = obtain(pack, index)));
}

/** A pack's files, by path. It uses the pack up. @param {Bytes} pack @returns {Promise<Map<string, Bytes>>} */
export async function unpacked(pack) {
  const { buffer } = await inflated(pack);
  free(pack);
  let end = 4 + new DataView(buffer).getUint32(0);
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(buffer.slice(4, end)));
  return new Map(index.map(([path, size]) => [path, new Uint8Array(buffer, (end += size) - size, size)]));
}

/** Whether all of it is here and sound, so that no network is needed. @param {string} runtime */
export async function isKept(runtime) {
  const manifest = await kept(runtime, MANIFEST);
  return manifest !== null && areKept(runtime, namesOf(parsed(manifest).packs));
}

/** @param {string} runtime @param {Pack[]} packs @param {OnProgress} [onProgress] @param {AbortSignal} [signal] */
async function keep(runtime, packs, onProgress, signal, gently = false) {
  const cache = await cacheOf(runtime);
  if (!cache) throw failure("storage", "this browser keeps no files here");
  await Promise.all(obtainAll(runtime, packs, onProgress, signal, gently).map((pack) => pack.then(free)));
  if (!(await areKept(runtime, [MANIFEST, ...namesOf(packs)]))) throw failure("storage", "there is no room");
}

/**
 * Fetches what is missing. Fails with the reason "download" or "storage", or with that of the signal.
 * `gently` is for a line that a game is using too: it takes one small piece at a time.
 * @param {string} runtime @param {OnProgress} [onProgress] @param {AbortSignal} [signal]
 */
export async function keepAll(runtime, onProgress, signal, gently = false) {
  await keep(runtime, (await manifestOf(runtime)).packs, onProgress, signal, gently);
}

/** The bytes that `keepAll` would still fetch. @param {string} runtime */
export async function sizeToKeep(runtime) {
  const [cache, { packs }] = [await cacheOf(runtime), await manifestOf(runtime)];
  let missing = 0;
  for (const { name, size } of packs) if (!(await cache?.match(keyOf(runtime, name)))) missing += size;
  return missing;
}

/** What a pack is called in every release. @param {string} name or its address */
const labelOf = (name) => name.slice(name.lastIndexOf("/") + 1).split(".")[0];

/** The addresses of all that is kept, of any release. @param {string} runtime */
const keptKeys = async (runtime) => ((await (await cacheOf(runtime))?.keys()) ?? []).map((request) => request.url);

/** Whether any pack of any release is kept. It asks nothing of the network. @param {string} runtime */
export const hasAny = async (runtime) => (await keptKeys(runtime)).some(isPack);

/** For an upgrade: keeps as much of this release as was kept of another. Fails as `keepAll` does. @param {string} runtime */
export async function renew(runtime, gently = false) {
  const [keys, { packs }] = [await keptKeys(runtime), await manifestOf(runtime)];
  const releases = keys.filter((key) => key.endsWith(MANIFEST)).map((key) => new URL(".", key).href);
  const wasWhole = (await Promise.all(releases.map(isKept))).includes(true);
  const labels = keys.map(labelOf);
  const wanted = packs.filter((pack) => wasWhole || labels.includes(labelOf(pack.name)));
  await keep(runtime, wanted, undefined, undefined, gently);
}

/** Drops all that this release does not use. Call it once no page of another is open. @param {string} runtime */
export async function forgetOthers(runtime) {
  const [cache, manifest] = [await cacheOf(runtime), await kept(runtime, MANIFEST)];
  if (!manifest) return;
  const used = parsed(manifest).packs.map((pack) => keyOf(runtime, pack.name));
  for (const key of await keptKeys(runtime))
    if (!used.includes(key) && !key.startsWith(folderOf(runtime))) await cache?.delete(key);
}

/** Keeps something that this device made, for as long as the release. @param {string} runtime @param {string} name @param {Bytes} bytes @param {HeadersInit} headers */
export const remember = async (runtime, name, bytes, headers) =>
  (await cacheOf(runtime))?.put(keyOf(runtime, name), new Response(bytes, { headers }));

/** @param {string} runtime @param {string} name */
export const recall = async (runtime, name) => (await cacheOf(runtime))?.match(keyOf(runtime, name));
