import assert from "node:assert/strict";
import { test } from "node:test";
import { firstFault } from "../../src/idoubtit/web/static/js/games/json-faults.js";

const SAMPLE = JSON.stringify({ a: [1, -2.5e-30, { b: null }, []], "c\n": { d: 'é "x" \\', e: {} }, f: true }, null, 1);

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test("it finds a fault exactly where there is one, after any one slip", () => {
  for (let at = 0; at <= SAMPLE.length; at += 1) {
    const [before, after] = [SAMPLE.slice(0, at), SAMPLE.slice(at)];
    for (const text of [
      before,
      before + after.slice(1),
      ...[...',:"{}[]\\0x\n'].map((slip) => before + slip + after),
    ]) {
      assert.equal(firstFault(text) === null, parses(text), text);
    }
  }
});

test("it gives the place, and tells a slip from a file that was cut short", () => {
  assert.deepEqual(firstFault('{\n "a": [1,,2]\n}'), { line: 2, column: 10, ended: false });
  assert.deepEqual(firstFault('{\n "a": 1,\n}'), { line: 3, column: 1, ended: false });
  assert.deepEqual(firstFault('{\n "a": "one, tw'), { line: 2, column: 15, ended: true });
});
