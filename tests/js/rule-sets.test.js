import assert from "node:assert/strict";
import { test } from "node:test";
import { placeFor, without } from "../../src/idoubtit/web/static/js/common/setup/rule-sets.js";
import { readLink, searchFor } from "../../src/idoubtit/web/static/js/common/setup/rules-link.js";

const set = (/** @type {string} */ name, changes = {}) => ({ name, preset: "classic", changes });
const CHOICES = { order: ["up", "down"], "max-cards": ["any", "1", "4"] };

test("a new set takes the first free number after a name in use", () => {
  const sets = [set("Ours", { pack: "36" }), set("ours 2", { pack: "40" })];
  assert.deepEqual(placeFor(sets, set("OURS")), { set: set("OURS 3"), isNew: true, namesake: sets[0] });
  assert.deepEqual(placeFor(sets, set("Theirs")), { set: set("Theirs"), isNew: true, namesake: undefined });
  assert.equal(placeFor([set("🦊".repeat(40), { pack: "36" })], set("🦊".repeat(40))).set.name, `${"🦊".repeat(38)} 2`);
});

test("the same rules under the same name are saved once", () => {
  const sets = [set("Ours", { pack: 36, wild: "jokers" })];
  assert.deepEqual(placeFor(sets, set("Ours", { wild: "jokers", pack: "36" })), {
    set: sets[0],
    isNew: false,
    namesake: undefined,
  });
});

test("forgetting a set leaves its namesake", () => {
  assert.deepEqual(without([set("Ours"), set("Ours", { pack: "36" })], set("Ours")), [set("Ours", { pack: "36" })]);
});

test("a link gives back what it was made from", () => {
  const ours = set("Gran’s & שרה #1", { order: "down", "max-cards": "12" });
  for (const short of [false, true])
    assert.deepEqual(readLink(searchFor(ours, short), ["classic"], CHOICES), { set: ours, short, faulty: [] });
});

test("a link's faults are named, and what others add to it is not", () => {
  assert.deepEqual(readLink("?rules=classic&order=5&utm_source=x", ["classic"], CHOICES), {
    set: set(""),
    short: false,
    faulty: ["order=5"],
  });
  assert.deepEqual(readLink("?rules=snap", ["classic"], CHOICES).faulty, ["rules=snap"]);
  assert.deepEqual(readLink("?fbclid=1", ["classic"], CHOICES), { set: null, short: false, faulty: [] });
});
