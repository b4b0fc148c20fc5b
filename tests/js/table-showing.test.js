import assert from "node:assert/strict";
import { test } from "node:test";
import { forKids } from "../../src/idoubtit/web/static/js/table/state/state.js";
import { ANN, BEN, CY, PIP, Page, REX, family, member, table } from "./table-page.js";

const revealing = () => new Page().hearClaim(1).hearCatch(2, 1);
const claims = (count) => Array.from({ length: count }, () => ({ type: "claims", seat: 1 }));

test("a reveal plays over the old position, beat by beat, and the next claim waits for it", () => {
  const page = revealing();
  const beats = [[page.sounds, page.wanted("after")[0].ms]];
  page.hearClaim(1);
  for (let left = 2; left--;) beats.push([page.do("beat").sounds, page.wanted("after")[0].ms]);
  assert.deepEqual(beats, [
    [["call"], 160],
    [["flip"], 200],
    [["lie"], 580],
  ]);
  assert.equal(page.state.game.prompt, 2);
  assert.deepEqual([page.do("beat").sounds, page.state.game.prompt, page.state.showing], [["take", "claim"], 4, null]);
});

test("a tap, a second move behind it or a new connection ends a moment, and its timer then does nothing", () => {
  const ways = [
    (page) => page.do("skipMoment"),
    (page) => page.hearClaim(1).hearTurn(2),
    (page) => page.hear({}, { first: true }),
  ];
  for (const end of ways) {
    const { state } = end(revealing());
    assert.deepEqual([state.beats, state.queue, state.showing], [[], [], null]);
  }
  assert.deepEqual(revealing().do("skipMoment").do("beat").effects, []);
  assert.equal(revealing().hearClaim(1).hear({ table: table() }).state.beats.length, 4);
});

test("what came out of sight, all at once or with a new connection is shown with no moment", () => {
  const out = { type: "out", seat: 1 };
  const pages = [
    new Page({}, { hidden: true }).hear({ events: [out] }),
    new Page().hear({ events: [...claims(2), out] }),
    new Page().hear({ events: [out] }, { first: true }),
  ];
  for (const page of pages)
    assert.deepEqual([page.state.events.at(-1).type, page.sounds, page.state.beats], ["out", [], []]);
});

test("discards at the deal show over the new table, each player's together, and places count on", () => {
  const events = [...["9", "3"].map((rank) => ({ type: "discards", seat: 1, rank })), { type: "out", seat: 1 }];
  const { state } = new Page({ events, game: { out: [1] } });
  assert.deepEqual(
    [state.screen, ...state.beats.map(({ moment }) => moment.ranks ?? moment.place)],
    ["game", ["9", "3"], 1],
  );
  assert.equal(new Page({ game: { out: [2] } }).hear({ events: events.slice(-1) }).state.beats[0].moment.place, 2);
});

test("events are never kept twice, nor joined across a gap, nor kept without limit", () => {
  const page = new Page({ events: claims(2) }).hear({ events: [{ n: 1 }, { n: 2 }] });
  assert.deepEqual(
    page.state.events.map(({ n }) => n),
    [0, 1, 2],
  );
  assert.deepEqual(
    [page.hear({ events: [{ n: 900 }], earlier: true }).state.events.length, page.state.earlier],
    [1, true],
  );
  const { state } = new Page({ events: claims(2001) });
  assert.deepEqual([state.events.length, state.earlier], [2000, true]);
});

test("the recap has what I have not seen of this game, whether I was away or out of sight", () => {
  const recapped = (page) => page.wanted("recap").map(({ events }) => events.map(({ n }) => n));
  const page = new Page({ events: claims(2) });
  const seen = page.wanted("remember").find(({ key }) => key === "seen").value;
  assert.deepEqual(page.do("visibility", { hidden: true }).hearClaim(1).wanted("remember"), []);
  assert.deepEqual(recapped(page.do("visibility", { hidden: false, seen })), [[2]]);
  assert.deepEqual(recapped(page.hear({ events: claims(2) }, { first: true, seen })), [[3, 4]]);
  assert.deepEqual(recapped(page.hear({ game: { number: 2 } }, { first: true, seen })), []);
});

test("only my own turn buzzes, and on a shared device every turn is called but none buzzes", () => {
  const cues = (page) => [page.wanted("cue").length, page.wanted("buzz").length];
  const page = new Page();
  assert.deepEqual(
    [cues(page.hearClaim(1)), cues(page.hearTurn(2)), cues(page.hearTurn(0)), cues(page.hear())],
    [
      [0, 0],
      [0, 0],
      [1, 1],
      [0, 0],
    ],
  );
  assert.deepEqual(cues(new Page({ table: family() }).hearTurn(1)), [1, 0]);
});

test("a deal is greeted, and says why that player begins if the cards chose", () => {
  const page = new Page({ table: table({ lineup: [ANN, PIP, REX], round: { why_first: "ace-of-spades" } }) });
  assert.deepEqual([page.wanted("talk").map(({ seat }) => seat), page.wanted("sayWhyFirst").length], [[2, 1], 1]);
  assert.deepEqual(new Page().wanted("sayWhyFirst"), []);
});

test("each gloat and sulk knows how many came before it, so that none is repeated", () => {
  const page = new Page({ table: table({ lineup: [ANN, PIP, REX] }) });
  const said = (caller) => page.hearClaim(0).hearCatch(caller, 0).do("skipMoment").wanted("talk")[0];
  assert.deepEqual(
    [1, 2, 1].map(said).map(({ seat, occasion, earlier }) => `${seat} ${occasion} ${earlier}`),
    ["1 right 0", "2 right 0", "1 right 1"],
  );
});

test("rivals take turns to answer a reaction, which is a toast away from the game and nothing to the muted", () => {
  const reaction = { member: 0, reaction: "wow" };
  const page = new Page({ table: table({ lineup: [ANN, PIP, REX] }) }).hear({ reaction });
  assert.equal(page.wanted("after")[0].action.type, "reply");
  assert.deepEqual(
    [1, 2, 3].map(() => page.do("reply").wanted("talk")[0]).map(({ seat, earlier }) => [seat, earlier]),
    [
      [1, 0],
      [2, 0],
      [1, 1],
    ],
  );
  assert.deepEqual(page.do("goTo", { detour: "lobby" }).hear({ reaction }).toasts, ["labelled"]);
  page.do("prefer", { name: "talk", on: false });
  assert.deepEqual(
    [page.hear({ reaction }).toasts, page.hearClaim(1, {}, { remark: "honest" }).wanted("talk")],
    [[], []],
  );
});

test("comings and goings are told, but never my own", () => {
  const told = (before, after) => new Page({ me: 1, table: table(before) }).hear({ table: table(after) }).toasts;
  assert.deepEqual(told({}, { lineup: [BEN, CY], host: 1 }), ["has_left", "new_host"]);
  assert.deepEqual(told({}, { lineup: [ANN, BEN], removed: [2] }), ["was_removed"]);
  assert.deepEqual(told({}, { lineup: [ANN, CY] }), []);
  assert.deepEqual(told({ lineup: [ANN, BEN, PIP] }, {}), ["replaces_bot"]);
  const round = { seats: [ANN, BEN, CY] };
  assert.deepEqual(told({}, { lineup: [ANN, BEN, CY, member(3, "Di")], round }), ["joining"]);
  const watchers = [{ id: 7, present: true, was: null }];
  assert.deepEqual([told({}, { watchers }), told({ host: 1 }, { host: 1, watchers })], [[], ["is_watching"]]);
});

test("children's mode waits for the end of the game", () => {
  const page = new Page().hear({ table: table({ settings: { kids: true } }) });
  assert.deepEqual([forKids(page.state), forKids(page.hear({ game: { over: true } }).state)], [false, true]);
});

test("the countdown runs only while a person is awaited, and starts afresh when the clock is put right", () => {
  const spans = (page) => page.wanted("countdown").map(({ span }) => span?.until);
  const page = new Page({ table: table({ lineup: [ANN, PIP, REX] }) });
  assert.deepEqual(
    [spans(page.hearClaim(1, { until: 40 })), spans(page.hear()), spans(page.do("clockSet"))],
    [[40], [], [40]],
  );
  assert.deepEqual([spans(page.do("answer", { move: "call" })), spans(page.hearTurn(2))], [[undefined], []]);
});
