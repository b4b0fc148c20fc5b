import assert from "node:assert/strict";
import { test } from "node:test";

const rivals = { pip: 464, dozy: 713, dumpling: 762, rex: 838, hopper: 909, biscuit: 925, bongo: 951 };
Object.assign(rivals, { duchess: 989, pebble: 998, mabel: 1040, vesper: 1217, athena: 1488 });
const [order, usual] = [Object.keys(rivals), ["hopper", "bongo", "duchess"]];
const ratings = { ...rivals, sharp: 1217, expert: 1488 };
const cast = Object.fromEntries(order.map((id) => [id, { avatar: `${id}'s animal` }]));
Object.assign(globalThis, {
  document: {
    getElementById: () => ({
      textContent: JSON.stringify({ cast, order, usual, gentle: order.slice(0, 10), ratings }),
    }),
  },
  MutationObserver: class {
    observe() {}
  },
});
const { rivalsNear } = await import("../../src/idoubtit/web/static/js/common/progress/matching.js");

/** The games of somebody who wins just as often as this strength deserves. */
function career(strength, length, count = 3, kids = false, animals = []) {
  const games = [];
  for (let owed = 0; games.length < length;) {
    const bots = rivalsNear(games, count, kids, animals);
    owed += 1 / bots.reduce((sum, bot) => sum + 10 ** ((ratings[bot] - strength) / 400), 1);
    const won = owed >= 1;
    owed -= Number(won);
    const places = [won ? 1 : 2, ...bots.map((_, seat) => (won || seat ? 2 : 1))];
    games.push({ at: games.length * 1e6, me: 0, players: [null, ...bots].map((bot) => ({ bot })), places, bots, won });
  }
  return games;
}

test("a player of any strength comes to win a fair share, against changing company", () => {
  for (const strength of [700, 850, 1000, 1120, 1250, 1350, 1480]) {
    const games = career(strength, 120).slice(60);
    const share = games.filter(({ won }) => won).length / games.length;
    assert.ok(share > 0.19 && share < 0.34, `${strength} wins ${share}`);
    if (strength < 1400) assert.ok(new Set(games.map(({ bots }) => String(bots.toSorted()))).size > 2, `${strength}`);
  }
});

test("a newcomer meets the usual three, and no expert even after five wins", () => {
  const games = career(3000, 6);
  assert.deepEqual(games[0].bots, usual);
  assert.ok(games.every(({ bots }) => !bots.includes("athena") && !bots.includes("expert")));
});

test("the same games give the same table", () => {
  const games = career(1000, 12);
  assert.deepEqual(rivalsNear(games.slice(0, -1), 3, false, []), games.at(-1).bots);
});

test("every seat is filled, with no rival twice, none with my animal, and no card sharp for children", () => {
  for (const [count, strength, kids] of [1, 2, 5, 9].flatMap((n) => [
    [n, 500, false],
    [n, 1600, false],
    [n, 1600, true],
  ]))
    for (const { bots } of career(strength, 20, count, kids, ["mabel's animal"])) {
      const named = bots.filter((bot) => bot in cast);
      assert.deepEqual([bots.length, new Set(named).size], [count, named.length]);
      assert.ok(!bots.includes("mabel") && !(kids && bots.some((bot) => ratings[bot] > ratings.mabel)), `${bots}`);
    }
});
