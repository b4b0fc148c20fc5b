/**
 * Written into the top of each exported page, to do what a server would: choose its language and its children's
 * words, and replace a page that a cache has kept after the host has dropped its release.
 */
import { negotiated } from "./negotiating.js";

const page = document.documentElement;
const facts = /** @type {Record<string, string>} */ ({ ...page.dataset, ...document.currentScript?.dataset });
const [root, url] = [new URL(facts.root, location.href), new URL(location.href)];
const offered = facts.languages.split(" ");

function chosen() {
  try {
    // As common/local-storage.js keeps it.
    return offered.find((tag) => JSON.stringify(tag) === localStorage.getItem("idoubtit.1.language"));
  } catch {
    return undefined;
  }
}

function language() {
  // With nothing stored, only a visit from outside to the top pages leaves the language open.
  const open = page.lang === "en" && !document.referrer.startsWith(root.href);
  return chosen() ?? (open ? negotiated(navigator.languages, offered) : page.lang);
}

/** @param {URL} address */
function leaveFor(address) {
  page.hidden = true;
  location.replace(address);
}

function settle() {
  const [tag, here] = [language(), new URL(location.href)];
  const kids = "either" in facts && here.searchParams.get("kids") === "1" ? "kids/" : "";
  if (tag === page.lang && (!kids || here.pathname.includes(facts.page + kids))) return;
  here.pathname = root.pathname + (tag === "en" ? "" : `${tag}/`) + facts.page + kids;
  leaveFor(here);
}

const isSecondTry = url.searchParams.has("afresh");
if (isSecondTry) {
  url.searchParams.delete("afresh");
  history.replaceState(null, "", url);
}
addEventListener(
  "error",
  ({ target }) => {
    if (isSecondTry || page.hidden || !navigator.onLine) return;
    if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
    url.searchParams.set("afresh", Math.random().toString(36).slice(2));
    leaveFor(url);
  },
  true,
);
// Back may bring a page from before the switch.
addEventListener("pageshow", (event) => /** @type {PageTransitionEvent} */ (event).persisted && settle());
settle();
