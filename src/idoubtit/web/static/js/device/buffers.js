/** Large buffers, handled so that they do not linger. An idle worker's collector may never come. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @type {MessagePort | undefined} */
let bin;

/** Gives its whole buffer back at once, by sending it to nobody. @param {Uint8Array} bytes */
export function free({ buffer }) {
  if (!bin) {
    const { port1, port2 } = new MessageChannel();
    port2.close();
    bin = port1;
  }
  bin.postMessage(null, [buffer]);
}

/**
 * All of a stream. `arrayBuffer()` would hold on to three times as much.
 * @param {ReadableStream<Uint8Array>} stream @param {(bytes: number) => void} [onBytes] @returns {Promise<Bytes>}
 */
export async function drained(stream, onBytes) {
  const reader = stream.getReader();
  /** @type {Uint8Array[]} */
  const chunks = [];
  let size = 0;
  for (let read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    size += read.value.length;
    onBytes?.(size);
  }
  const whole = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    whole.set(chunk, (size -= chunk.length));
    if (chunk.length === chunk.buffer.byteLength) free(chunk);
  }
  return whole;
}
