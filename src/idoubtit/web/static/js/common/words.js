/** Turns a message's key and values into words, from the catalogue that came with the page (see words/for_scripts.py). */
import { el } from "./dom.js";
import { isolated } from "./typed.js";
import { neverTranslate } from "./untranslated.js";

/**
 * @typedef {{key: string, values?: Values}} Message As the server sends it.
 * @typedef {string | number | boolean | Message | (string | number | Message)[]} Value
 * @typedef {Record<string, Value>} Values
 * @typedef {string | Part[]} Pattern
 * @typedef {string | number | {value: string} | {message: string, named?: Values}
 *   | {call: string, given: Part[], named: Values}
 *   | {select: Part, variants: Record<string, Pattern>, otherwise: string}} Part
 */

/** @type {{locale: string, functions: Record<string, string[]>, grammar: Values, messages: Record<string, Pattern>}} */
const { locale, functions, grammar, messages } = /** @type {any} */ (self).catalogue;
const [numbers, plurals] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)];
const lists = { and: new Intl.ListFormat(locale), or: new Intl.ListFormat(locale, { type: "disjunction" }) };
/** The values that hold a name or a code, in any message. */
const NAMES = new Set(["name", "caller", "other", "bot", "code"]);
const MOST_WORDED = 2000;
/** What has lately been said here, such as "A bot for Ann", which may stand where a name does. @type {Set<string>} */
const worded = new Set();
let kids = document.body.hasAttribute("data-kids");

export { locale };

/** Also rewrites the elements that name their word in `data-word`, and the links to the rules. @param {boolean} wanted */
export function useKidsWords(wanted) {
  kids = wanted;
  document.body.toggleAttribute("data-kids", wanted);
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
  for (const link of document.querySelectorAll("a"))
    if (/\/rules\/?$/.test(link.pathname)) link.search = wanted ? "kids=1" : "";
}

/** Children's mode, and a true value for `you`, prefer the attributes of those names. @param {string} key @param {Values} [values] @returns {string} */
export function say(key, values = {}) {
  if (key === "and" || key === "or" || key === "joined") {
    const items = /** @type {Value[]} */ (values.items).map(text);
    return key === "joined" ? items.map(isolated).join(text(values.by)) : listing(items, key);
  }
  const preferred = [kids && values.you && "kids-you", values.you && "you", kids && "kids"];
  const pattern =
    preferred.map((name) => messages[`${key}.${name}`]).find((each) => each !== undefined) ?? messages[key];
  if (pattern === undefined) throw new Error(`No wording for ${key}`);
  const said = fillIn(pattern, { ...grammar, ...values });
  if (worded.size >= MOST_WORDED) worded.clear();
  worded.add(said);
  return said;
}

/** @param {Value} value */
const noteName = (value) => typeof value === "string" && !worded.has(value) && neverTranslate(value);

/** For keys made from stored data, which a later release may have written. @param {string} key */
export const knows = (key) => Object.hasOwn(messages, key);

/** A message from the server. @param {Message} message */
export const put = ({ key, values }) => say(key, values);

/** @param {string[]} items @param {"and" | "or"} [last] */
export function listing(items, last = "and") {
  items.forEach(noteName);
  return lists[last].format(items.map(isolated));
}

/** Whole sentences, one after another. Any that is empty is left out. @param {...unknown} said */
export const sentences = (...said) => said.filter(Boolean).join(say("between_sentences"));

/** Somebody's words, in the language's own quotation marks. @param {string} text */
export const quotation = (text) => el("q", {}, say("quoted", { text }));

/** @param {Value} value @returns {string} */
function text(value) {
  if (typeof value === "number") return numbers.format(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : put(/** @type {Message} */ (value));
}

/** Every value is isolated here, so that no message can forget to. @param {Pattern} pattern @param {Values} values @returns {string} */
function fillIn(pattern, values) {
  if (typeof pattern === "string") return pattern;
  return pattern.map((part) => (typeof part === "string" ? part : isolated(text(valueOf(part, values))))).join("");
}

/** @param {Part} part @param {Values} values @returns {Value} */
function valueOf(part, values) {
  if (typeof part !== "object") return part;
  if ("value" in part) {
    const value = values[part.value];
    if (value === undefined) throw new Error(`No value for ${part.value}`);
    if (NAMES.has(part.value)) noteName(value);
    return value;
  }
  if ("message" in part) return fillIn(messages[part.message], part.named ?? values);
  if ("call" in part) {
    const given = part.given.map((each) => valueOf(each, values));
    if (part.call === "CAPITAL") return text(given[0]).replace(/^./u, (first) => first.toUpperCase());
    return say(part.call.toLowerCase(), {
      ...Object.fromEntries(functions[part.call].map((name, at) => [name, given[at]])),
      ...part.named,
    });
  }
  const chosen = valueOf(part.select, values);
  const names = typeof chosen === "number" ? [chosen, plurals.select(chosen)] : [text(chosen)];
  return fillIn(part.variants[names.find((name) => Object.hasOwn(part.variants, name)) ?? part.otherwise], values);
}
