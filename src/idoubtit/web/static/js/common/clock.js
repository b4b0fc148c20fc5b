/** The one place in the pages that knows the date. It is never kept: a tab may sleep, travel, or have its clock put right. */

const LOOK_MS = 10_000;

export const now = () => Date.now();

/** Minutes east of Greenwich. */
export const zone = () => -new Date(now()).getTimezoneOffset();

/** By the reader's own calendar, as 2026-12-25. */
export const today = () => new Date(now() + zone() * 60_000).toISOString().slice(0, 10);

/** Each time that the page comes back into view, and every few seconds while it is. @param {() => unknown} look */
export function asTimePasses(look) {
  const inView = () => document.hidden || look();
  setInterval(inView, LOOK_MS);
  document.addEventListener("visibilitychange", inView);
  for (const event of ["pageshow", "focus"]) addEventListener(event, inView);
}

/** Whenever `today()` has changed, either way. @param {() => unknown} changed */
export function onNewDay(changed) {
  let known = today();
  asTimePasses(() => {
    if (known === today()) return;
    known = today();
    changed();
  });
}
