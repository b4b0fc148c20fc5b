/** Small helpers for building pages. Strings always become text, never markup. */
import { neverTranslate } from "./untranslated.js";

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * An attribute that is `false`, `null` or `undefined` is left out. A `bdi` is for a name, which is never translated.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "bdi" && !("translate" in attributes)) {
    element.translate = false;
    if (typeof children[0] === "string") neverTranslate(children[0]);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!element || (kind && !(element instanceof kind))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (element);
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Element | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Markup that our own server drew. @param {string} text */
export const parsedSvg = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** A drawing from symbols.html. @param {string} id @param {string} className */
export const symbol = (id, className) =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));

/** Hands the reader a file. @param {File} file */
export function download(file) {
  const link = el("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds an element only when `data` has changed, and keeps the focus on the child with the same
 * `data-key`, so that an update never disturbs a finger or a keyboard.
 * @param {Element} element @param {unknown} data @param {() => Child[]} build
 */
export function redraw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  keepingFocus(element, () => fill(element, ...build()));
}

/**
 * The same with a child for each item, where those that stay are left alone. They must keep their order.
 * @template Item @param {Element} element @param {Item[]} items @param {(item: Item) => Element} build
 */
export function redrawEach(element, items, build) {
  const keys = items.map((item) => JSON.stringify(item));
  keepingFocus(element, () => {
    for (const child of [...element.children]) if (!keys.includes(drawn.get(child) ?? "")) child.remove();
    keys.forEach((key, at) => {
      const there = element.children[at] ?? null;
      if (drawn.get(there) !== key) drawn.set(element.insertBefore(build(items[at]), there), key);
    });
  });
}

/** @param {Element} element @param {() => void} change */
function keepingFocus(element, change) {
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  change();
  const again = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement) again.focus();
}

export const stillMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
