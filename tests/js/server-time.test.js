import assert from "node:assert/strict";
import { test } from "node:test";
import { hearTime, serverNow } from "../../src/idoubtit/web/static/js/table/effects/server-time.js";

const HOUR = 3_600_000;

test("the server's clock is followed across a sleep and a step back, but not for a slow message", (context) => {
  let stopwatch = 500;
  context.mock.method(globalThis.performance, "now", () => stopwatch);
  assert.ok(hearTime(10 * HOUR));
  stopwatch += 2000;
  assert.ok(!hearTime(10 * HOUR + 1800));
  assert.equal(serverNow(), 10 * HOUR + 2000);
  for (const now of [11 * HOUR, 9 * HOUR]) {
    assert.ok(hearTime(now));
    assert.equal(serverNow(), now);
  }
});
