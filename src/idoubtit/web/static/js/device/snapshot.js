/**
 * Python's memory as it is once the host is imported, before it has seen any game. A device makes its own, and
 * starts from it from then on. None is shipped: it would add 2 MB to a first visit, and suits only one browser.
 */

import { hashOf, recall, remember } from "./runtime-files.js";

/** @typedef {import("./runtime-files.js").Bytes} Bytes */
/**
 * `linked` and `functions` are the lengths of WebAssembly's table before Python started, and at the end. Memory
 * holds places in that table, so it fits only an interpreter that has been linked in the same way.
 * @typedef {{memory: Bytes, linked: number, functions: number}} Snapshot
 */

const NAME = "snapshot";
const FORMAT = 1;
/** Most of the memory is empty, and only the blocks that are not are kept. */
const BLOCK = 16_384;
/** It must never take the room that a game needs. */
const SPARE_ROOM = 100e6;

const browser = () => `${FORMAT} ${navigator.userAgent} ${Object.getOwnPropertyNames(WebAssembly)}`;

/** @param {Bytes} memory @param {number} start */
function isEmpty(memory, start) {
  const words = new Int32Array(memory.buffer, start, Math.min(BLOCK, memory.length - start) / 4);
  for (let index = 0; index < words.length; index++) if (words[index]) return false;
  return true;
}

/** It is only a short cut, so it never fails. @param {string} runtime @param {() => Snapshot} take is called at once */
export async function keepSnapshot(runtime, take) {
  try {
    if (!self.caches) return;
    const { memory, linked, functions } = take();
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < SPARE_ROOM) return;
    const blocks = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, index) => index * BLOCK).filter(
      (start) => !isEmpty(memory, start),
    );
    const about = new TextEncoder().encode(JSON.stringify([browser(), memory.length, linked, functions, blocks]));
    const packed = new Uint8Array(blocks.length * BLOCK + about.length);
    blocks.forEach((start, index) => packed.set(memory.subarray(start, start + BLOCK), index * BLOCK));
    packed.set(about, blocks.length * BLOCK);
    await remember(runtime, NAME, packed, { blocks: `${blocks.length}`, hash: await hashOf(packed) });
  } catch (error) {
    console.warn("No snapshot was kept.", error);
  }
}

/** This release's, unless it is damaged or another version of the browser made it. @param {string} runtime @returns {Promise<Snapshot | null>} */
export async function keptSnapshot(runtime) {
  try {
    const copy = await recall(runtime, NAME);
    if (!copy) return null;
    const packed = new Uint8Array(await copy.arrayBuffer());
    if ((await hashOf(packed)) !== copy.headers.get("hash")) return null;
    const about = new TextDecoder().decode(packed.subarray(Number(copy.headers.get("blocks")) * BLOCK));
    /** @type {[string, number, number, number, number[]]} */
    const [madeBy, length, linked, functions, blocks] = JSON.parse(about);
    if (madeBy !== browser()) return null;
    const memory = new Uint8Array(length);
    blocks.forEach((start, index) => {
      memory.set(packed.subarray(index * BLOCK, index * BLOCK + Math.min(BLOCK, length - start)), start);
    });
    return { memory, linked, functions };
  } catch {
    return null;
  }
}
