import assert from "node:assert/strict";
import { test } from "node:test";
import { isolated, tidied, withPlainDigits } from "../../src/idoubtit/web/static/js/common/typed.js";

test("what came along unseen with a paste is dropped, and joiners stay", () => {
  assert.equal(tidied("\u202aשרה\u202c\u200f \u00a0 Lee\ufeff\n"), "שרה Lee");
  assert.equal(tidied("\u200e\u200b"), "");
  assert.equal(tidied("علی\u200cرضا 👩\u200d👧"), "علی\u200cرضا 👩\u200d👧");
});

test("only right-to-left text is isolated, and only once", () => {
  for (const plain of ["Ann", "Gran’s", "小明", "Бабушка 🦊"]) assert.equal(isolated(plain), plain);
  for (const name of ["שרה", "علي 2", "𞤀𞤣"]) {
    assert.equal(isolated(name), `\u2068${name}\u2069`);
    assert.equal(isolated(`${isolated(name)}: 1`), `\u2068${name}\u2069: 1`);
  }
});

test("every script's digits are read", () => {
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem")) {
    const written = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false }).format(1234567890);
    if (/^\p{Nd}+$/u.test(written)) assert.equal(withPlainDigits(`a ${written}`), "a 1234567890", numberingSystem);
  }
  assert.equal(withPlainDigits("４８２ ٩١٥ ०३७"), "482 915 037");
});
