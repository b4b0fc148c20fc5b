import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import { dayToPlay, streakOf } from "../../src/idoubtit/web/static/js/common/progress/answers.js";
import { today, zone } from "../../src/idoubtit/web/static/js/common/clock.js";

function be(t, place, time) {
  process.env.TZ = place;
  t.mock.method(Date, "now", () => new Date(time).getTime());
}

function play(answers, count = 5, known = { zone: zone() }) {
  const day = dayToPlay(answers);
  const done = answers.filter((answer) => answer.day === day).length;
  for (let level = done + 1; level <= done + count; level += 1) answers.push({ day, level, at: Date.now(), ...known });
  return day;
}

test("a set begun before midnight can be finished after it, and keeps the streak", (t) => {
  const answers = [];
  be(t, "Europe/Paris", "2027-03-01T12:00");
  play(answers);
  be(t, "Europe/Paris", "2027-03-02T23:58");
  play(answers, 4);
  be(t, "Europe/Paris", "2027-03-03T00:01");
  assert.equal(streakOf(answers), 1);
  assert.equal(play(answers, 1), "2027-03-02");
  assert.deepEqual([streakOf(answers), play(answers), streakOf(answers)], [2, "2027-03-03", 3]);
});

test("a set left overnight gives way to today's, and a missed day ends the streak", (t) => {
  const answers = [];
  be(t, "UTC", "2027-03-01T12:00");
  play(answers);
  be(t, "UTC", "2027-03-02T20:00");
  play(answers, 2);
  be(t, "UTC", "2027-03-03T08:00");
  assert.deepEqual([streakOf(answers), play(answers), streakOf(answers)], [0, "2027-03-03", 1]);
});

for (const [name, first, later, known, streak] of [
  [
    "east over the date line",
    ["Pacific/Honolulu", "2027-03-01T08:00"],
    ["Pacific/Auckland", "2027-03-03T22:00"],
    undefined,
    2,
  ],
  [
    "the same, with no zone kept",
    ["Pacific/Honolulu", "2027-03-01T20:00"],
    ["Pacific/Auckland", "2027-03-03T07:00"],
    {},
    2,
  ],
  [
    "west over the date line",
    ["Pacific/Auckland", "2027-03-03T00:30"],
    ["Pacific/Honolulu", "2027-03-02T08:00"],
    undefined,
    2,
  ],
  [
    "east, and two days missed",
    ["Pacific/Honolulu", "2027-03-01T08:00"],
    ["Pacific/Auckland", "2027-03-04T07:00"],
    undefined,
    1,
  ],
  [
    "summer time, and a day missed",
    ["Europe/Paris", "2027-03-27T23:50"],
    ["Europe/Paris", "2027-03-29T00:10"],
    undefined,
    1,
  ],
  ["a clock that was a year fast", ["UTC", "2028-03-01T12:00"], ["UTC", "2027-03-01T12:00"], undefined, 1],
]) {
  test(`${name}: a streak of ${streak}`, (t) => {
    const answers = [];
    be(t, ...first);
    play(answers, 5, known);
    be(t, ...later);
    assert.equal(streakOf(answers), streak - 1);
    assert.equal(play(answers), today());
    assert.equal(streakOf(answers), streak);
  });
}
