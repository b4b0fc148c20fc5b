/** Passing messages, and announcements for screen readers. */
import { byId, el } from "../../common/dom.js";

/** On a shared device, what was said about a hand goes when the hand does. */
export const dropToast = (kind = "passing") => byId("toast").querySelector(`[data-kind="${kind}"]`)?.remove();

/** It takes the place only of an earlier one of its kind. @param {string} text @param {"passing" | "recap" | "advice"} [kind] */
export function toast(text, kind = "passing") {
  const line = el("span", { "data-kind": kind }, `${text} `);
  dropToast(kind);
  byId("toast").append(line);
  setTimeout(() => line.remove(), 2500 + text.length * 45);
}

/** @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(el("span", {}, `${text} `));
  if (announcer.children.length > 4) announcer.firstChild?.remove();
}
