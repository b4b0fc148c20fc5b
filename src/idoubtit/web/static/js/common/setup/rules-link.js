/** Rules in an address, as in `?rules=verish&max-cards=2&name=Ours`. */
import { shortened } from "./rule-sets.js";
import { tidied } from "../typed.js";

/**
 * @typedef {import("./rule-sets.js").RuleSet} RuleSet
 * @typedef {{set: RuleSet | null, short: boolean, faulty: string[]}} Link `faulty` has what names a preset or a setting wrongly
 */

/**
 * What is no setting, such as a messaging app's own additions, is passed over.
 * @param {string} search @param {string[]} presets @param {Record<string, string[]>} choices each setting's values
 * @returns {Link}
 */
export function readLink(search, presets, choices) {
  const query = new URLSearchParams(search);
  const preset = query.get("rules");
  if (preset === null || !presets.includes(preset))
    return { set: null, short: false, faulty: preset === null ? [] : [shortened(`rules=${preset}`)] };
  const isNumber = (/** @type {string} */ value) => /^\d{1,7}$/.test(value);
  // A number need not be one that the form offers, and the server says if it cannot be dealt.
  const fits = (/** @type {string[]} */ [key, value]) =>
    choices[key].includes(value) || (isNumber(value) && choices[key].some(isNumber));
  const given = [...query].filter(([key]) => Object.hasOwn(choices, key));
  return {
    set: { name: shortened(tidied(query.get("name") ?? "")), preset, changes: Object.fromEntries(given.filter(fits)) },
    short: query.get("short") === "1",
    faulty: given.filter((each) => !fits(each)).map((each) => shortened(each.join("="))),
  };
}

/** @param {RuleSet} set @param {boolean} short whether "Short deal" is ticked */
export const searchFor = ({ name, preset, changes }, short) =>
  `?${new URLSearchParams({ rules: preset, ...changes, ...(short && { short: "1" }), ...(name && { name }) })}`;
