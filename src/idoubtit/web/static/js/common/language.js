/** The language switch. A server keeps the choice in a cookie, since it writes the pages. */
import { NO_SERVER, inLanguage } from "./addresses.js";
import { ask } from "./api.js";
import { remember } from "./local-storage.js";
import { reloadWithUnsent } from "./unsent.js";

const { lang } = document.documentElement;

/** @param {HTMLSelectElement} control */
async function choose(control) {
  if (NO_SERVER) {
    // For offline/arriving.js.
    remember("language", control.value);
    return reloadWithUnsent(inLanguage(control.value));
  }
  try {
    await ask("/page/language", { tag: control.value });
  } catch (failure) {
    control.value = lang;
    control.setCustomValidity(/** @type {Error} */ (failure).message);
    control.reportValidity();
    return;
  }
  reloadWithUnsent();
}

for (const control of /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-language]"))) {
  control.addEventListener("change", () => choose(control));
}

// Back may bring a page from before the switch.
window.addEventListener("pageshow", ({ persisted }) => {
  const chosen = document.cookie.match(/(?:^|; )language=([^;]+)/)?.[1] ?? lang;
  if (persisted && !NO_SERVER && chosen !== lang) reloadWithUnsent();
});
