/**
 * Python's memory as it is once the host is imported, before it has seen any game. A device makes its own, and
 * starts from it from then on. None is shipped: it would add 2 MB to a first visit, and suits only one browser.
 */

import { drained, free } from "./buffers.js";
import { hashOf, recall, remember } from "./runtime-files.js";

/** @typedef {import("./buffers.js").Bytes} Bytes */
/**
 * `linked` and `functions` are the lengths of WebAssembly's table before Python started, and at the end. Memory
 * holds places in that table, so it fits only an interpreter that has been linked in the same way.
 * `header` is Pyodide's own. `blocks` are those of the memory that begin at `starts`.
 * @typedef {{header: number[], size: number, linked: number, functions: number, starts: number[], blocks: Bytes}} Snapshot
 */

const NAME = "snapshot";
const FORMAT = 2;
/** Most of the memory is empty, and only the blocks that are not are kept. */
const BLOCK = 16_384;
/** It must never take the room that a game needs. */
const SPARE_ROOM = 100e6;

const browser = () => `${FORMAT} ${navigator.userAgent} ${Object.getOwnPropertyNames(WebAssembly)}`;

/** Where each block that is not empty begins. @param {Bytes} memory */
function usedIn(memory) {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  /** @type {number[]} */
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK)
    for (let index = start / 4; index < (start + BLOCK) / 4; index++)
      if (words[index]) {
        starts.push(start);
        break;
      }
  return starts;
}

/** @param {Bytes} memory */
export function blocksOf(memory) {
  const starts = usedIn(memory);
  const blocks = new Uint8Array(starts.length * BLOCK);
  starts.forEach((start, index) => blocks.set(memory.subarray(start, start + BLOCK), index * BLOCK));
  return { size: memory.length, starts, blocks };
}

/** What is empty in both is left untouched, and so takes no room. @param {Snapshot} snapshot @param {Bytes} memory */
export function restore({ starts, blocks }, memory) {
  for (const start of usedIn(memory)) memory.fill(0, start, start + BLOCK);
  starts.forEach((start, index) => memory.set(blocks.subarray(index * BLOCK, (index + 1) * BLOCK), start));
  free(blocks);
}

/** @param {string} about @param {Bytes} blocks */
const sealOf = async (about, blocks) => hashOf(new TextEncoder().encode(browser() + about + (await hashOf(blocks))));

/** It is only a short cut, so it never fails. @param {string} runtime @param {() => Snapshot} take is called at once */
export async function keepSnapshot(runtime, take) {
  try {
    if (!self.caches) return;
    const { blocks, ...rest } = take();
    // Some versions of WebKit do not say.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    const about = JSON.stringify(rest);
    if (quota - usage > SPARE_ROOM) await remember(runtime, NAME, blocks, { about, seal: await sealOf(about, blocks) });
    free(blocks);
  } catch (error) {
    console.warn("No snapshot was kept.", error);
  }
}

/**
 * This release's, unless it is damaged or another version of the browser made it.
 * @param {string} runtime @returns {Promise<Snapshot | null>}
 */
export async function keptSnapshot(runtime) {
  try {
    const copy = await recall(runtime, NAME);
    if (!copy?.body) return null;
    const [about, blocks] = [copy.headers.get("about") ?? "", await drained(copy.body)];
    return (await sealOf(about, blocks)) === copy.headers.get("seal") ? { ...JSON.parse(about), blocks } : null;
  } catch {
    return null;
  }
}
