/** Passing messages, questions, and announcements for screen readers. */
import { byId, el } from "../dom.js";
import { say } from "../words.js";

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), 2500 + text.length * 45);
}

/** @type {{offline: string | null, trouble: string | null}} */
const banners = { offline: null, trouble: null };

/** @param {keyof typeof banners} kind @param {string | null} text */
export function banner(kind, text) {
  banners[kind] = text;
  const shown = banners.offline ?? banners.trouble ?? "";
  byId("banner").hidden = !shown;
  if (byId("banner").textContent !== shown) byId("banner").textContent = shown;
}

/** @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(el("span", {}, `${text} `));
  if (announcer.children.length > 4) announcer.firstChild?.remove();
}

/** @param {string} id */
export const dialog = (id) => byId(id, HTMLDialogElement);

/** @param {string} title @param {string} text @param {string} yes @returns {Promise<boolean>} */
export function confirm(title, text, yes, no = say("cancel")) {
  const box = dialog("confirm");
  const texts = { title, text, yes, no };
  for (const [name, words] of Object.entries(texts)) byId(`confirm-${name}`).textContent = words;
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "yes")));
}
