import assert from "node:assert/strict";
import { test } from "node:test";
import { ANN, DONE, LATE, OFFLINE, PIP, Page, REX, table, you } from "./table-page.js";

const solo = (more) => table({ lineup: [ANN, PIP, REX], locked: true, ...more });
const lobby = (more) => new Page({ table: table({ round: null, ...more }), game: null, you: null });
const [PAUSE, GO_ON] = [true, false].map((on) => [["pause", { on }]]);

test("alone, the game waits behind the menu and its questions, and then goes on", () => {
  for (const asking of ["askLeave", "askLastRound"]) {
    const page = new Page({ table: solo() }).do("dialog", { id: "menu" });
    assert.deepEqual(page.asked, PAUSE);
    assert.deepEqual(
      page
        .answer(DONE)
        .hear({ table: solo({ paused: true }) })
        .do(asking).asked,
      [],
    );
    assert.deepEqual(page.do("dialog", { id: null }).asked, GO_ON);
  }
});

test("but not with friends, for a part of my move, or past a pause that I asked for", () => {
  assert.deepEqual(new Page().do("dialog", { id: "menu" }).asked, []);
  assert.deepEqual(new Page({ table: solo() }).do("dialog", { id: "rank-choice" }).asked, []);
  const page = new Page({ table: solo() }).do("dialog", { id: "menu" }).answer(DONE);
  assert.deepEqual(page.hear({ table: solo({ paused: true }) }).do("pause").asked, PAUSE);
  assert.deepEqual(page.answer(DONE).asked, []);
});

test("a pause for reading outlasts neither a reload nor a lost line", () => {
  const page = new Page({ table: solo() }).do("dialog", { id: "menu" }).answer(DONE).do("leavePage");
  const reloaded = new Page({ table: solo({ paused: true }) }, { holding: page.wanted("remember")[0].value });
  assert.deepEqual(reloaded.asked, GO_ON);
  const [lost] = reloaded.requests;
  assert.deepEqual(reloaded.do("status", { online: false }).answer(OFFLINE, lost).asked, []);
  assert.deepEqual(reloaded.do("status", { online: true }).asked, GO_ON);
});

test("a pace brings its window, unless one was chosen, and is pending until it is on screen", () => {
  const changed = (window, windowChosen) =>
    new Page({ table: table({ settings: { window } }) }, { windows: { normal: 4, fast: 2 } }).do("change", {
      name: "pace",
      value: "fast",
      windowChosen,
    });
  assert.deepEqual(
    [changed(4), changed(20), changed(4, true)].map(({ asked }) => asked[0][1].settings.window),
    [2, 20, 4],
  );
  const page = changed(20);
  const [request] = page.requests;
  assert.deepEqual(page.hearClaim(1).hearCatch(2, 1).answer(DONE, request).state.changing, { pace: "fast" });
  assert.deepEqual(page.do("skipMoment").state.changing, {});
});

test("bots are added one at a time, and a clash is not shown under the finger", () => {
  const page = lobby();
  const [{ draft }] = page.wanted("tryRules");
  const added = (type) => page.do(type).wanted("addBot").length;
  assert.deepEqual(["addBot", "addBot", "botAdded", "botAdded"].map(added), [1, 0, 1, 0]);
  assert.deepEqual(page.do("tried", { draft, clash: { remedies: [] } }).wanted("clash"), []);
  assert.deepEqual(page.do("stopAdding").wanted("clash")[0].clash, { remedies: [] });
  assert.equal(page.hear({ table: solo({ round: null, lineup: [ANN] }), game: null }).wanted("clash")[0].clash, null);
});

test("a TV is let past a lock once, and the next has another link", () => {
  const page = lobby({ locked: true, watchers: [{ id: 7, tv: true }] });
  assert.deepEqual(page.do("learn", { facts: { tvToken: "t" } }).asked, [["watch", { token: "t" }]]);
  assert.deepEqual(page.answer(DONE).do("sendAway", { member: 7 }).answer(LATE).effects, []);
  assert.deepEqual(
    page
      .do("sendAway", { member: 7 })
      .answer(DONE)
      .effects.map(({ type }) => type),
    ["remember", "makeTvToken"],
  );
});

test("a blip is not told of, and a lost line is until it is back", () => {
  const page = new Page().do("status", { online: false });
  const [{ action }] = page.wanted("after");
  assert.deepEqual(page.do("status", { online: false }).wanted("after"), []);
  assert.equal(page.do(action.type, action).state.outage.said.key, "offline");
  assert.equal(page.do("status", { online: true }).do(action.type, action).state.outage, null);
});

test("a game of mine is owed from the deal and kept once at its end, and no other is", () => {
  const page = new Page({ table: solo() });
  assert.deepEqual(page.wanted("owe"), [{ type: "owe", game: 1, owed: { me: 0, alone: true } }]);
  assert.deepEqual(
    [1, 2].map(() => page.hear({ game: { over: true } }).wanted("keep").length),
    [1, 0],
  );
  assert.equal(page.hear({ game: { number: 2, over: false } }).do("kept", { game: 1, kept: {} }).state.kept, null);
  for (const other of [{ you: null }, { table: solo({ round: { practice: true } }) }])
    assert.deepEqual(new Page({ ...other, game: { over: true } }).wanted("keep"), []);
});

test("the way back is to a game under way or a table with a score, until I leave", () => {
  const noted = (page) => page.wanted("noteTable").at(-1).facts;
  assert.equal(noted(new Page({ table: solo() })).cards, you().hand.length);
  assert.equal(noted(new Page({ table: solo(), game: { over: true } })), null);
  assert.equal(noted(new Page({ game: { over: true } })).mode, "friends");
  const page = new Page().do("askLeave").do("decide", { yes: true }).answer(DONE);
  assert.deepEqual([noted(page), page.wanted("owe")[0].owed, page.effects.at(-1).type], [null, null, "goHome"]);
});

test("the history keeps up with the game, and drops earlier lines that were asked for another", () => {
  const page = new Page({ events: [{ n: 50 }], earlier: true }).do("dialog", { id: "history" }).do("listEarlier");
  const [request] = page.requests;
  assert.deepEqual([request.fields, page.do("listEarlier").asked], [{ game: 1, before: 50 }, []]);
  const listed = () => page.answer({ events: [{ n: 49 }], more: true }, request).state.history.events.map(({ n }) => n);
  page.hear({ events: [{ n: 51 }] });
  assert.deepEqual(listed(), [49, 50, 51]);
  page.hear({ game: { number: 2 }, events: [{ n: 0 }] });
  assert.deepEqual(listed(), [0]);
});

test("a link to a seat only asks until it is tapped, and a lost answer does not lose the seat", () => {
  const page = new Page().do("arrive", { secret: "s" });
  const next = (...action) => page.do(...action).effects.at(-1);
  assert.equal(page.effects.at(-1).sure, false);
  assert.equal(next("seatFound", { who: { name: "Ann" } }), undefined);
  assert.equal(next("takeSeat").sure, true);
  page.do("seatRefused", { status: 0 });
  assert.equal(next("takeSeat").sure, true);
  assert.equal(next("seatRefused", { code: "seated", status: 409 }).type, "connect");
  page.do("arrive", { secret: "s" }).do("seatRefused", { status: 404 });
  assert.equal(next("takeSeat").type, "connect");
});

test("my own seat's link expires by the server's clock", () => {
  const page = new Page().do("offerSeat").do("offered", { offer: { expiry: 70 } });
  const [{ time, action }] = page.do("clockSet").wanted("at");
  assert.deepEqual([time, page.do(action.type).state.seatOffer, page.wanted("offerAgain").length], [70, null, 1]);
});
