import assert from "node:assert/strict";
import { test } from "node:test";
import { whatBars } from "../../src/idoubtit/web/static/js/common/progress/judging.js";

const WANTED = { preset: "classic", rules: { "last-call": "free" } };
const FAIR = { changes: { "last-call": "free" }, last_round: false, match_helped: false, match_steady: true };

test("only a match played as the ladder deals it earns a rung", () => {
  for (const [game, match, bar] of [
    [{}, {}, undefined],
    [{}, { changes: {} }, undefined],
    [{}, { match_helped: true }, "helped"],
    [{ stand_in: true }, {}, "stand_in"],
    [{ preset: "verish" }, {}, "rules"],
    [{}, { changes: { "hand-size": 3 } }, "rules"],
    [{}, { match_steady: false }, "rules"],
    [{}, { last_round: true }, "rules"],
  ]) {
    assert.equal(whatBars({ preset: "classic", ...game }, { ...FAIR, ...match }, WANTED), bar);
  }
});
