/** Keeps the screen on. WebKit grants that only during a tap, so every tap asks again until it is held. */

/** Browsers offer it only at a secure address, which a home network's is not. */
export const canKeepAwake = "wakeLock" in navigator;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (!awake) lock?.then((held) => held?.release());
  else if (!lock && canKeepAwake && !document.hidden) {
    lock = navigator.wakeLock.request("screen").then(
      (held) => {
        held.addEventListener("release", () => (lock = null));
        return held;
      },
      () => (lock = null),
    );
  }
}

for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, () => keepAwake(wanted));
