/** Long lists that change a little at a time. */
import { el, redraw } from "../../common/dom.js";

/** @import { Child } from "../../common/dom.js" */

/**
 * A row keeps its element, so that only newcomers are animated, and the focus stays where it is.
 * @template T @param {HTMLElement} list
 * @param {{key: number, classes?: Record<string, unknown>, data: T}[]} rows @param {(data: T) => Child[]} build
 */
export function redrawRows(list, rows, build) {
  const known = new Map([...list.children].map((item) => [Number(item.getAttribute("data-row")), item]));
  const wanted = new Set(rows.map(({ key }) => key));
  for (const [key, item] of known) if (!wanted.has(key)) item.remove();
  rows.forEach(({ key, classes = {}, data }, at) => {
    const item = known.get(key) ?? el("li", { "data-row": key });
    for (const [name, on] of Object.entries(classes)) item.classList.toggle(name, Boolean(on));
    redraw(item, data, () => build(data));
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}
