/** Passing messages, questions, and announcements for screen readers. */
import { byId, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { draw, scene } from "./scene.js";

/** On a shared device, what was said about a hand goes when the hand does. */
export const dropToast = (kind = "passing") => byId("toast").querySelector(`[data-kind="${kind}"]`)?.remove();

/** It takes the place only of an earlier one of its kind. @param {string} text @param {"passing" | "recap" | "advice"} [kind] */
export function toast(text, kind = "passing") {
  const line = el("span", { "data-kind": kind }, `${text} `);
  dropToast(kind);
  byId("toast").append(line);
  setTimeout(() => line.remove(), 2500 + text.length * 45);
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

/**
 * @param {string} title @param {string} text @param {string} yes
 * @param {{no?: string, partOfMove?: boolean}} [options] @returns {Promise<boolean>}
 */
export function confirm(title, text, yes, { no = say("cancel"), partOfMove = false } = {}) {
  const box = dialog("confirm");
  const texts = { title, text, yes, no };
  for (const [name, words] of Object.entries(texts)) byId(`confirm-${name}`).textContent = words;
  box.returnValue = "";
  box.toggleAttribute("data-part-of-move", partOfMove);
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "yes")));
}

/** Whether the game is out of sight behind something else. */
export const readingElsewhere = () =>
  scene.detour === "lobby" || document.querySelector("dialog[open]:not([data-part-of-move])") !== null;

document.addEventListener(
  "asleep",
  ({ target }) => target instanceof HTMLElement && target.title && toast(target.title),
);

for (const box of document.querySelectorAll("dialog")) {
  new MutationObserver(() => {
    // Anything outside an open dialog is dimmed, and unheard by screen readers.
    const front = document.querySelector("dialog[open]") ?? byId("main");
    if (byId("notices").parentElement !== front) front.prepend(byId("notices"));
    draw();
  }).observe(box, { attributeFilter: ["open"] });
  /** @param {MouseEvent} event */
  const onBackdrop = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return target === box && (x < left || x > right || y < top || y > bottom);
  };
  // Selecting text can end outside the dialog.
  let beganOutside = false;
  box.addEventListener("pointerdown", (event) => (beganOutside = onBackdrop(event)));
  // A question needs an answer.
  box.addEventListener("click", (event) => beganOutside && onBackdrop(event) && box.id !== "confirm" && box.close());
}
