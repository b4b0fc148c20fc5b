import assert from "node:assert/strict";
import { test } from "node:test";

Object.assign(globalThis, {
  document: { getElementById: () => ({ textContent: JSON.stringify({ ratings: { mabel: 1100 } }) }) },
  MutationObserver: class {
    observe() {}
  },
});
const { ratingsAfter } = await import("../../src/idoubtit/web/static/js/common/progress/rating.js");

test("a rating settles at the strength that the results show", () => {
  const players = [{ bot: null }, ...Array(3).fill({ bot: "mabel" })];
  const games = Array.from({ length: 400 }, (_, number) => ({
    me: 0,
    helped: false,
    players,
    places: number % 4 === 1 ? [1, 2, 3, 4] : [2, 1, 3, 4],
  }));
  assert.ok(Math.abs(ratingsAfter(games).at(-1).rating - 1100) <= 25);
});

test("a rung or a daily deal does not move it", () => {
  const game = { me: 0, helped: false, players: [{ bot: null }, { bot: "mabel" }], places: [1, 2] };
  assert.equal(ratingsAfter([game, { ...game, challenge: { id: "daily-2027-03-01", met: true } }]).length, 1);
});
