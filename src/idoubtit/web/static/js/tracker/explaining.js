/** Finding the entry that is why my hand is not as entered. */
import { SET, setOf } from "./deck.js";
import { dealSizes } from "./position.js";
import { cardsOf, isCarried, laidRightly, revise } from "./revising.js";
import { withCards } from "./saved.js";
import { countOf, sorted, without } from "./ranks.js";
import { Table, tableAfter } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Setup} Setup
 * @typedef {{at: number, entries: Entry[]}} Explanation The game with the entry at `at` corrected.
 * @typedef {{lost: number[], found: number[], plain: boolean}} Difference `plain` if no discard has a part in it.
 */

/**
 * The entries that could each, alone, be why my hand is `hand` and not as entered; the latest first. They are
 * `beyondDoubt` if there is one, and no other entry could have had a part in it. The `called` plays of mine could
 * have too, but other cards there would change who took the pile, so they must be entered again.
 * @param {Setup} setup @param {Entry[]} entries @param {number[]} hand
 * @returns {{explanations: Explanation[], called: number[], beyondDoubt: boolean}}
 */
export function explain(setup, entries, hand) {
  // A gap that left my hand as it was hides nothing about it.
  const start = entries.findLastIndex(
    (entry, at) =>
      (entry.type === "holds" && !isCarried(entry)) || (entry.type === "missed" && !isCarried(entries[at + 1])),
  );
  if (entries[start]?.type !== "holds") return { explanations: [], called: [], beyondDoubt: false };
  const table = tableAfter(setup, entries);
  const kept = without(hand, table.setsIn(hand).flatMap(setOf));
  const differences = differencesFrom(table, entries.slice(start), hand);
  // Until play begins, a hand may be put right to any size.
  const anySize = table.dealing ? differences.filter(({ plain }) => plain) : [];
  const before = new Table(setup);

  /** @param {number} at @param {Difference} difference @param {boolean} sized */
  function mend(at, { lost, found }, sized) {
    const [entry, entered] = [entries[at], cardsOf(entries[at])];
    const [wrong, right] = entry.type === "claims" ? [found, lost] : [lost, found];
    const known = entered ?? (entry.type === "takes" ? before.seenInPile : []);
    const cards = sorted([...without(known, wrong), ...right]);
    if (without(wrong, entered ?? []).length || (sized && !sizeFits(before, entry, cards))) return [];
    const resized = entry.type === "claims" && !laidRightly(before, entry.count, cards);
    const revised = revise(setup, entries, { at, drop: 1 }, [
      withCards(resized ? { ...entry, count: cards.length } : entry, cards),
    ]);
    const then = !revised.misfit && tableAfter(setup, revised.entries);
    return then && then.handKnown && [kept, hand].map(String).includes(String(then.hand))
      ? [{ ...revised, resized }]
      : [];
  }

  /** @type {Explanation[]} */
  const explanations = [];
  /** @type {number[]} */
  const called = [];
  let suspects = 0;
  for (const [at, entry] of entries.entries()) {
    const wrong = differences.flatMap(({ lost, found }) => (entry.type === "claims" ? found : lost));
    const suspect = wrong.some((card) => cardsOf(entry)?.includes(card));
    const mine = at >= start && movesMyHand(entry, setup.me);
    if (mine && entries[at + 1]?.type === "calls" && entry.type === "claims") {
      if (suspect) called.unshift(at);
    } else if (mine) {
      const [mended] = [
        ...differences.flatMap((each) => mend(at, each, true)),
        ...anySize.flatMap((each) => mend(at, each, false)),
      ];
      if (mended) explanations.unshift({ at, entries: mended.entries });
      if (mended || (table.handKnown && suspect)) suspects += 1;
      // A play of another size than was entered is too much to assume.
      if (mended?.resized) suspects += 1;
    }
    before.see(entry);
  }
  return { explanations, called, beyondDoubt: explanations.length === 1 && suspects === 1 && !called.length };
}

/**
 * How the hand differs from what was entered, the smallest difference first. One wrong card can also have made a
 * four that I never had, or hidden one that I discarded.
 * @param {Table} table @param {Entry[]} since @param {number[]} hand @returns {Difference[]}
 */
function differencesFrom({ likely, deck, rules }, since, hand) {
  const implied = since.flatMap((entry) => (entry.type === "discards" && entry.implied ? [setOf(entry.rank)] : []));
  const differences = [[], ...implied].flatMap((neverHad) => {
    const entered = [...likely, ...neverHad];
    const nearly = deck.ranks.filter((rank) => countOf(without(likely, hand), rank) >= SET - 1);
    return [[], ...(rules.discard === "none" ? [] : nearly.map(setOf))].map((discarded) => {
      const held = [...hand, ...discarded];
      return {
        lost: without(entered, held),
        found: without(held, entered),
        plain: !neverHad.length && !discarded.length,
      };
    });
  });
  return differences.sort((a, b) => a.lost.length + a.found.length - b.lost.length - b.found.length);
}

/** @param {Entry} entry @param {number} me */
const movesMyHand = (entry, me) =>
  "seat" in entry &&
  entry.seat === me &&
  ["holds", "claims", "takes", "draws"].includes(entry.type) &&
  !isCarried(entry);

/** @param {Table} before @param {Entry} entry @param {number[]} cards */
function sizeFits(before, entry, cards) {
  if (entry.type === "claims" || cards.length === cardsOf(entry)?.length) return true;
  if (entry.type === "takes") return cards.length === before.pileSize || !before.pileCounted;
  if (entry.type === "draws") return cards.length === 1;
  return cards.length === (before.dealing ? dealSizes(before.setup)[before.me] : before.sizes[before.me]);
}
