/** The wording of words/en.toml, in its usual or its children's form. */
import { byId } from "./dom.js";

/** @type {{all: Record<string, string>, kids: Record<string, string>}} */
const catalog = JSON.parse(byId("words").textContent ?? "");
let words = catalog.all;

/** Also rewrites the elements that name their word in `data-word`. @param {boolean} kids */
export function useKidsWords(kids) {
  words = kids ? { ...catalog.all, ...catalog.kids } : catalog.all;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
}

/** @param {string} key @param {Record<string, string | number | boolean>} [values] */
export function say(key, values = {}) {
  const text = (values.you && words[`${key}_you`]) || (values.count === 1 && words[`${key}_one`]) || words[key];
  if (text === undefined) throw new Error(`No wording for ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** One of a word that lists several, such as the ranks. @param {string} key @param {number} index */
export const nth = (key, index) => say(key).split(" ")[index] ?? String(index);

/** @param {string[]} items @param {"and" | "or"} [last] */
export function listing(items, last = "and") {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${say(last)} ${items.at(-1)}`;
}
