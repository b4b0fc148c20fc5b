import assert from "node:assert/strict";
import { test } from "node:test";
import { withNames } from "../../src/idoubtit/web/static/js/table/state/people.js";

const member = (id, name, avatar, named = true) => ({ id, name, avatar, named });
const english = (avatar) => ({ whale: "Whale", tiger: "Tiger" })[avatar];
const names = (members) => members.map(({ name }) => name);

test("the nameless go by their animals in the reader's language, unless somebody is called that", () => {
  const lineup = [member(1, "tiger", "fox"), member(2, "Кит", "whale", false), member(3, "Тигр", "tiger", false)];
  const table = withNames({ lineup, round: { seats: lineup }, watchers: [] }, english);
  for (const members of [table.lineup, table.round.seats]) assert.deepEqual(names(members), ["tiger", "Whale", "Тигр"]);
});

test("a seat has its player's latest name and face, even once they have gone", () => {
  const seats = [
    { ...member(7, "Cat", "cat"), now: { name: "Kitty", avatar: "lion", named: true } },
    member(2, "Кит", "whale", false),
  ];
  const table = withNames({ lineup: [], round: { seats }, watchers: [{ id: 2, was: seats[1] }] }, english);
  assert.deepEqual(
    table.round.seats.map(({ name, avatar }) => `${name} ${avatar}`),
    ["Kitty lion", "Whale whale"],
  );
  assert.equal(table.watchers[0].was.name, "Whale");
});
