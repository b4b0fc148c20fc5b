import assert from "node:assert/strict";
import { test } from "node:test";
import { levelFor } from "../../src/idoubtit/web/static/js/common/progress/answers.js";

test("puzzles grow harder while they are got right, and easier again when they are not", () => {
  const answers = [];
  for (let asked = 0; asked < 32; asked++)
    answers.push({ kind: "claim", level: levelFor(answers, "claim"), right: asked < 24 });
  const levels = answers.map(({ level }) => level);
  assert.deepEqual(levels.slice(0, 24), levels.slice(0, 24).sort());
  assert.deepEqual([levels[0], levels[23], levels.at(-1)], [1, 5, 1]);
});
