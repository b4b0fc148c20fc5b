/** The language switch. The server keeps the choice in a cookie, since it writes the pages. */
import { ask } from "./api.js";
import { reloadWithUnsent } from "./unsent.js";

const { lang } = document.documentElement;

/** @param {HTMLSelectElement} control */
async function choose(control) {
  try {
    await ask("/page/language", { tag: control.value });
  } catch (failure) {
    control.value = lang;
    control.setCustomValidity(/** @type {Error} */ (failure).message);
    control.reportValidity();
    return;
  }
  // The pages that are kept for a time with no connection change language too.
  const kept = await navigator.serviceWorker?.getRegistration().catch(() => {});
  kept?.update().catch(() => {});
  reloadWithUnsent();
}

for (const control of /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-language]"))) {
  control.addEventListener("change", () => choose(control));
}

// Back may bring a page from before the switch.
window.addEventListener("pageshow", ({ persisted }) => {
  const chosen = document.cookie.match(/(?:^|; )language=([^;]+)/)?.[1] ?? lang;
  if (persisted && chosen !== lang) reloadWithUnsent();
});
