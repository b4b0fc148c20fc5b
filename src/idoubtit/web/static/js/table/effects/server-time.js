/** The server's clock, as last heard. The device's own is never asked, and its stopwatch may stand still while it sleeps. */

/** A message that was a little slow on the way must not make a countdown jump. */
const JITTER_MS = 400;
/** The server's clock minus `performance.now()`. */
let offset = -Infinity;

export const serverNow = () => performance.now() + offset;

/** @param {number} now in a message from the server @returns {boolean} whether the clock had to be put right */
export function hearTime(now) {
  const adrift = Math.abs(now - serverNow()) > JITTER_MS;
  if (adrift) offset = now - performance.now();
  return adrift;
}
