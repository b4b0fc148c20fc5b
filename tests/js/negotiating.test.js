import assert from "node:assert/strict";
import { test } from "node:test";
import { negotiated } from "../../src/idoubtit/web/static/js/offline/negotiating.js";

test("a browser gets the first of its languages that we have, and else English", () => {
  const offered = ["de", "en", "es", "pt-BR"];
  assert.equal(negotiated(["it", "es-MX", "en"], offered), "es");
  assert.equal(negotiated(["en-US", "de"], offered), "en");
  assert.equal(negotiated(["pt-br"], offered), "pt-BR");
  assert.equal(negotiated(["ja"], offered), "en");
});
