import assert from "node:assert/strict";
import { test } from "node:test";
import { looksSoFar, pointAtStake, unasked } from "../../src/idoubtit/web/static/js/table/state/stakes.js";
import { ANN, BEN, DONE, PIP, Page, REX, family, table, you } from "./table-page.js";

const SMALL = { unasked: { move: "let-go", ms: 1700, reading_ms: 900 }, waiting: [0] };
const SHOWDOWN = { unasked: { move: "call", ms: 3400, reading_ms: 0 }, showdown: true, match_point: 1 };
const alone = (device, settings) =>
  new Page({ table: table({ lineup: [ANN, PIP, REX], settings: { window: 0, ...settings } }) }, device);
const timeGiven = (page) => page.wanted("after").find(({ action }) => action.type === "unasked")?.ms;
const moves = (page) => page.wanted("move").map(({ name }) => name);

test("a small claim is let go after its time, and a remark adds time to read", () => {
  const page = alone().hearClaim(1, SMALL);
  assert.equal(timeGiven(page), 1700);
  assert.deepEqual(moves(page.do("unasked")), ["let-go"]);
  assert.deepEqual(moves(page.do("unasked")), []);
  assert.equal(timeGiven(page.hearClaim(2, SMALL, { remark: "rex-1" })), 2600);
});

test("a touch, a hidden tab, a tray, a lost line or a reload holds that claim for good, and not the next", () => {
  for (const interrupt of [
    (page) => page.do("touch", { onControl: true }),
    (page) => page.do("visibility", { hidden: true }).do("visibility", { hidden: false }),
    (page) => page.do("dialog", { id: "reactions" }).do("dialog", { id: null }),
    (page) => page.do("status", { online: false }).do("status", { online: true }),
    (page) => page.hear({}, { first: true }),
  ]) {
    const page = interrupt(alone().hearClaim(1, SMALL));
    assert.deepEqual(moves(page.do("unasked")), []);
    assert.deepEqual(moves(page.do("answer", { move: "call" })), ["call"]);
    assert.equal(timeGiven(page.hearClaim(2, SMALL)), 1700);
  }
});

test("a screen reader is told how to hold a claim, and which claims wait", () => {
  const told = (page) => page.wanted("announce").map(({ said }) => said.key);
  const page = alone().hearClaim(1, SMALL);
  assert.deepEqual(told(page), ["brisk_how"]);
  assert.deepEqual(told(page.hearClaim(2, SMALL)), []);
  assert.deepEqual(told(page.hearClaim(1, { unasked: undefined, waiting: [0] })), ["held"]);
});

test("a touch on the felt between two claims holds the second", () => {
  const between = (onControl) => alone().hearTurn(1).do("touch", { onControl }).hearClaim(1, SMALL);
  assert.deepEqual([timeGiven(between(false)), timeGiven(between(true))], [undefined, 1700]);
});

test("in a first game nothing passes unless I ask, and in the second it does", () => {
  const first = () => alone({ newcomer: true }).hearClaim(1, SMALL);
  assert.equal(unasked(first().state), null);
  assert.equal(unasked(first().hearClaim(1, SHOWDOWN).state), null);
  assert.equal(timeGiven(first().do("goBrisk")), 1700);
  const second = first().hear({ game: { over: true, open: false, waiting: [] } });
  assert.equal(timeGiven(second.hear({ game: { number: 2, over: false } }).hearClaim(1, SMALL)), 1700);
  assert.equal(unasked(alone().do("prefer", { name: "brisk", on: false }).hearClaim(1, SMALL).state), null);
});

test("a claim waits for the coach, and stays if the coach would call", () => {
  const advised = (move) => {
    const page = alone({}, { coach: true }).answer({ advice: null }, { sequel: { type: "advised", question: "" } });
    page.hearClaim(1, SMALL);
    assert.equal(unasked(page.state), null);
    return page.answer({ advice: { hint: { move } } }, { sequel: { type: "advised", question: "2 0 undefined" } });
  };
  assert.deepEqual([timeGiven(advised("believe")), timeGiven(advised("call"))], [1700, undefined]);
});

test("playing over the claim before my turn lets it go, and lays my cards only if it stands", () => {
  const playedOn = () =>
    alone()
      .hear({ you: you({ up_next: true }) })
      .hearClaim(2, { waiting: [0] })
      .pick("A")
      .do("play");
  assert.deepEqual(moves(playedOn()), ["let-go"]);
  assert.deepEqual(moves(playedOn().answer(DONE).hearTurn(0)), ["claim"]);
  const called = playedOn().answer(DONE).hearCatch(1, 0).do("skipMoment");
  assert.deepEqual([moves(called), called.state.picked.length], [[], 1]);
});

test("a showdown is called by the nearest first, whatever I touch, and has one button round one device", () => {
  const friends = (waiting) => new Page().hearClaim(1, { ...SHOWDOWN, waiting, until: 8000 });
  assert.deepEqual([timeGiven(friends([0, 2])), timeGiven(friends([2, 0]))], [3400, 4100]);
  const page = alone().hearClaim(1, { ...SHOWDOWN, waiting: [0] });
  assert.equal(pointAtStake(page.state, page.state.game).key, "point_match");
  assert.deepEqual(moves(page.do("touch", { onControl: false }).do("unasked")), ["call"]);
  const shared = new Page({ table: family(), you: null }).hearClaim(1, { showdown: true, waiting: [2, 0] });
  assert.equal(shared.do("turnOver").asked[0][1].seat, 2);
});

const LOOKS = [
  { seat: 1, at: 300, act: "dare" },
  { seat: 2, at: 1600, act: "look" },
  { seat: 2, at: 2000, act: "waver" },
];
/** Everything that is done from my claim until it has stood. */
function staged(page, cards) {
  const effects = [...page.hearClaim(0, { looks: LOOKS, since: 50, waiting: [] }, { cards }).effects];
  for (const look of LOOKS) {
    assert.equal(page.wanted("at")[0].time, 50 + look.at);
    effects.push(...page.do("glance").effects);
    assert.equal(looksSoFar(page.state).at(-1), look);
  }
  return [...effects, ...page.hearTurn(1, undefined, { looks: undefined }).effects];
}

test("the rivals act as the table says, and the waverer gives in", () => {
  const page = alone();
  const said = page.wanted("talk", staged(page, ["5D"])).map(({ seat, retort }) => `${seat} ${retort}`);
  assert.deepEqual(said, ["1 dare", "2 waver", "2 relent"]);
});

test("in company a bluff that gets through does nothing that the truth does not, but for my own note", () => {
  const [bluff, truth] = [0, 1].map(() => new Page({ table: table({ lineup: [ANN, BEN, REX] }) }));
  const outward = (effects) => effects.map((effect) => ({ ...effect, events: effect.events?.length }));
  assert.deepEqual(outward(staged(bluff, ["5D"])), outward(staged(truth, ["AS"])));
  assert.deepEqual(bluff.state.secret, { cards: ["5D"], lie: true, bluffs: 1 });
  assert.equal(truth.state.secret.lie, false);
  assert.equal(bluff.do("forgetSecret").state.secret, null);
});

test("a shared screen and a TV never have the note", () => {
  for (const page of [new Page({ table: family() }), new Page({}, { onTv: true })]) {
    staged(page, ["5D"]);
    assert.equal(page.state.secret, null);
  }
});
