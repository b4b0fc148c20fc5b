/** The list of a family's saved rules. Nothing here takes a set away unless it is the one asked for. */

/**
 * @typedef {Record<string, string | number>} Rules
 * @typedef {{name: string, preset: string, changes: Rules}} RuleSet
 */

export const MOST_SETS = 20;
const LONGEST_NAME = 40;

/** By whole characters, so that no emoji is cut in half. @param {string} name */
export const shortened = (name, most = LONGEST_NAME) => [...name].slice(0, most).join("").trim();

/** @param {RuleSet} set */
const essence = ({ preset, changes }) => JSON.stringify([preset, ...Object.entries(changes).map(String).sort()]);
/** @param {string} name */
const nameKey = (name) => name.normalize("NFKC").toLowerCase();

/** @param {RuleSet} one @param {RuleSet} other */
export const sameSet = (one, other) => one.name === other.name && essence(one) === essence(other);

/** @param {RuleSet[]} sets @param {...RuleSet} unwanted */
export const without = (sets, ...unwanted) => sets.filter((set) => !unwanted.some((each) => sameSet(set, each)));

/**
 * Where a new set goes: under its name, or the first free number after that. Saved again, it stays where it is.
 * @param {RuleSet[]} sets @param {RuleSet} wanted
 * @returns {{set: RuleSet, isNew: boolean, namesake: RuleSet | undefined}} `namesake` has the name that it wanted
 */
export function placeFor(sets, wanted) {
  const called = (/** @type {string} */ name) => sets.filter((set) => nameKey(set.name) === nameKey(name));
  for (let number = 1; ; number += 1) {
    const name = number === 1 ? wanted.name : `${shortened(wanted.name, LONGEST_NAME - ` ${number}`.length)} ${number}`;
    const twin = called(name).find((set) => essence(set) === essence(wanted));
    if (twin || !called(name).length)
      return {
        set: twin ?? { ...wanted, name },
        isNew: !twin,
        namesake: number > 1 ? called(wanted.name)[0] : undefined,
      };
  }
}
