import assert from "node:assert/strict";
import { test } from "node:test";
import { mayVote, myVote, votesOnShow, wasRight } from "../../src/idoubtit/web/static/js/table/state/voting.js";
import { LATE, Page, table } from "./table-page.js";

const watcher = (device) => new Page({ me: 7, you: null }, device);
const count = { game: 1, n: 2, was: "bluff", truth: 1, bluff: 2, you: { vote: "bluff", right: 1, votes: 1 } };

test("those who watch or are out may vote, but not a player, a TV, or anybody who can see the cards", () => {
  const faceUp = new Page({ me: 7, you: null, table: table({ round: { face_up: true } }) });
  const pages = [watcher(), new Page({ game: { out: [0] } }), new Page(), watcher({ onTv: true }), faceUp];
  assert.deepEqual(
    pages.map(({ state }) => mayVote(state)),
    [true, true, false, false, false],
  );
});

test("a vote is sent once, and a change that comes too late leaves the one before it", () => {
  const page = watcher();
  assert.deepEqual(page.do("vote", { vote: "truth" }).asked, []);
  assert.deepEqual(page.hearClaim(0).do("vote", { vote: "truth" }).asked, [["vote", { prompt: 2, vote: "truth" }]]);
  assert.deepEqual(page.do("vote", { vote: "truth" }).asked, []);
  page.do("vote", { vote: "bluff" }).answer(LATE);
  assert.deepEqual([myVote(page.state), page.toasts], ["truth", ["late"]]);
  assert.equal(myVote(page.hearTurn(1).hearClaim(1).state), null);
});

test("a vote is sent again on each new connection, while its claim is open", () => {
  const page = watcher().hearClaim(0).do("vote", { vote: "bluff" });
  const reconnect = () => page.do("status", { online: false }).do("status", { online: true }).asked;
  assert.deepEqual(reconnect(), [["vote", { prompt: 2, vote: "bluff" }]]);
  page.hearTurn(1);
  assert.deepEqual(reconnect(), []);
});

test("the count shows with the reveal, and whether I was right only from its verdict until the next claim", () => {
  const page = watcher().hearClaim(0).hearCatch(1, 0).do("votes", count);
  assert.equal(votesOnShow(page.state).bluff, 2);
  assert.deepEqual([wasRight(page.do("beat").state), wasRight(page.do("beat").state)], [null, true]);
  assert.deepEqual([wasRight(page.do("beat").state), votesOnShow(page.state)], [true, null]);
  assert.equal(wasRight(page.hearClaim(0).state), null);
});

test("muting the crowd silences watchers and those who are out, and no player", () => {
  const page = new Page({ game: { out: [2] } });
  assert.deepEqual(page.do("reactions", { counts: { wow: 3 } }).state.cheers, { wow: 3 });
  page.do("hush").do("prefer", { name: "crowd", on: false });
  assert.deepEqual(page.do("reactions", { counts: { wow: 3 } }).state.cheers, {});
  const heard = (member) => page.hear({ reaction: { member, reaction: "wow" } }).wanted("talk").length;
  assert.deepEqual([heard(2), heard(1)], [0, 1]);
});
