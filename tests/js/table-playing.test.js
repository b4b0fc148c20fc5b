import assert from "node:assert/strict";
import { test } from "node:test";
import { draft } from "../../src/idoubtit/web/static/js/table/state/draft.js";
import { live } from "../../src/idoubtit/web/static/js/table/state/state.js";
import { DONE, LATE, OFFLINE, Page, family, table, you } from "./table-page.js";

const HAND = { type: "hand", you: you() };
const uncovered = (more) => new Page({ table: family(more) }).do("peek").answer(HAND);

test("a rank's key picks its cards one by one, twins too, and then puts them back", () => {
  const page = new Page();
  const picks = [1, 2, 3].map(() => draft(page.pick("5").state).cards);
  assert.deepEqual(picks, [["5D"], ["5D", "5D"], []]);
});

test("only the counts that the server offers can be played, whatever the rule behind them", () => {
  const page = new Page({ you: you({ counts: [2, 4] }) });
  const tried = ["A", "A", "2", "5"].map((key) => [draft(page.pick(key).state).lacking, draft(page.state).hideable]);
  assert.deepEqual(tried, [
    [1, []],
    [0, [0]],
    [1, []],
    [0, [0]],
  ]);
  assert.deepEqual(page.pick("5D 0").toasts, ["too_many"]);
  assert.deepEqual(page.pick("2").do("play").asked, []);
  assert.equal(page.pick("2").do("play").asked[0][1].count, 4);
});

test("cards picked ahead are not played if the counts have changed by my turn", () => {
  const page = new Page({ game: { turn: 2 } }).pick("A").hear({ game: { turn: 0 }, you: you({ counts: [3, 4] }) });
  assert.deepEqual([page.do("play").asked, draft(page.state).lacking], [[], 2]);
});

test("hidden extras never take a claim outside the counts, and picking them makes no sound", () => {
  const page = new Page({ you: you({ counts: [2, 3], extras: 2 }) }).pick("A", "A", "2", "5");
  assert.deepEqual(page.sounds, []);
  assert.deepEqual(
    [1, 2, 3].map(() => draft(page.do("cycleExtras").state).count),
    [2, 3, 2],
  );
  assert.equal(draft(page.pick("5").state).count, 3);
  assert.deepEqual(new Page().pick("A").sounds, ["pick"]);
});

test("the coach is asked one question at a time, and its hint picks the cards, the rank and the extras", () => {
  const page = new Page({
    table: table({ settings: { coach: true } }),
    you: you({ extras: 1 }),
    game: { ranks: ["A", "2"] },
  });
  const [first] = page.requests;
  assert.deepEqual(page.hearTurn(0).asked, []);
  assert.deepEqual(page.answer(LATE, first).asked, [["coach", { prompt: 2 }]]);
  page.answer({ advice: { hint: { rank: "2", count: 2, cards: ["5", "A", "5"] } } }).do("pickHint");
  assert.deepEqual(page.do("play").asked, [
    ["claim", { prompt: 2, rank: "2", cards: ["AS", "5D", "5D"], count: 2, remark: undefined }],
  ]);
});

test("the rank is the commonest picked, unless one is chosen, which lapses with its turn or its fellows", () => {
  const chosen = () => new Page({ game: { ranks: ["A", "2", "K"] } }).do("chooseRank", { rank: "K" }).pick("2");
  assert.equal(draft(chosen().state).rank, "K");
  assert.equal(draft(chosen().hear({ game: { ranks: ["2", "3", "K"] } }).state).rank, "2");
  assert.equal(
    draft(
      chosen()
        .hearTurn(1, [{ type: "draws", seat: 0 }])
        .hearTurn(0)
        .pick("2").state,
    ).rank,
    "2",
  );
});

test("a lesson lets only its own card be picked, and only one", () => {
  const page = new Page({ game: { turn: 1 } }).pick("2", "5", "5");
  page.hearTurn(0, [], { lesson: { play: { rank: "A", card: "5" } } });
  assert.deepEqual(page.pick("A").toasts, ["lesson_card"]);
  assert.deepEqual([draft(page.state).cards, draft(page.state).rank], [["5D"], "A"]);
});

test("a false last play that is turned over is asked about, and the answer counts only for its prompt", () => {
  const asking = (hand) =>
    new Page({ table: table({ round: { rules: { "last-play": "face-up" } } }), you: you({ hand }) })
      .pick("A", "5")
      .do("play");
  assert.equal(asking(["AS"]).asked.length, 1);
  assert.deepEqual([asking(["5D"]).state.dialog, asking(["5D"]).asked], ["confirm", []]);
  assert.equal(asking(["5D"]).do("decide", { yes: true }).asked.length, 1);
  assert.deepEqual(asking(["5D"]).do("decide", { yes: false }).asked, []);
  assert.deepEqual(asking(["5D"]).hearTurn(0).do("decide", { yes: true }).asked, []);
});

test("a move is pending until it is saved or taken back, and the cards stay picked", () => {
  const page = new Page().pick("5").do("play");
  const [claim] = page.requests;
  assert.deepEqual([live(page.state), page.pick("A").state.picked], [false, ["5D 1"]]);
  assert.deepEqual(page.answer(LATE, claim).toasts, ["taken_back"]);
  assert.deepEqual([live(page.state), page.state.picked, page.state.bluffs[0]], [true, ["5D 1"], null]);
  assert.deepEqual([page.do("play").answer(DONE).state.answer.saved, live(page.state)], [true, false]);
});

test("a late call is told of, a late letting go is not, and neither disturbs a later answer", () => {
  const page = new Page().hearClaim(1);
  assert.deepEqual(page.do("answer", { move: "let-go" }).answer(LATE).toasts, []);
  const [call] = page.do("answer", { move: "call" }).requests;
  page.hearClaim(2).do("answer", { move: "let-go" });
  assert.deepEqual([page.answer(LATE, call).toasts, page.state.answer.move], [["call_too_late"], "let-go"]);
});

test("letting them go answers each claim once, stops for a last play, and lasts until my turn", () => {
  const page = new Page().hearClaim(1).do("letAllGo");
  assert.deepEqual(page.asked, [["let-go", { prompt: 2 }]]);
  assert.deepEqual(page.answer(LATE).asked, []);
  assert.deepEqual(page.hearClaim(2).asked, [["let-go", { prompt: 3 }]]);
  assert.deepEqual(page.hearClaim(1, { sizes: [5, 0, 5] }).asked, []);
  assert.deepEqual(page.hearTurn(0, [], { sizes: [5, 5, 5] }).hearClaim(1).asked, []);
});

test("a shared device's hand goes at once, with what was picked from it and said of it", () => {
  const ways = [
    ["cover"],
    ["leavePage"],
    ["visibility", { hidden: true }],
    ["visibility", { hidden: false }],
    ["dialog", { id: "menu" }],
    ["play"],
    ["pass"],
  ];
  for (const way of ways) {
    const page = uncovered()
      .pick("A")
      .do(...way);
    assert.deepEqual([page.state.you, page.state.picked, page.wanted("dropToast").length], [null, [], 1], way[0]);
  }
  assert.equal(uncovered().do("dialog", { id: "coach" }).do("cover").state.dialog, null);
  assert.equal(uncovered().hearTurn(1).state.you, null);
  assert.equal(uncovered().hear({ table: family({ paused: true }) }).state.you, null);
  assert.deepEqual(uncovered().hear({ table: family() }).state.you, you());
});

test("a hand that was on its way when the cover fell, or the turn passed, is never shown", () => {
  for (const meanwhile of [(page) => page.do("cover"), (page) => page.hearTurn(1)]) {
    const page = new Page({ table: family() }).do("peek");
    const [peek] = page.requests;
    assert.equal(meanwhile(page).answer(HAND, peek).state.you, null);
  }
});

test("a tap on the cover counts even if the browser says only afterwards that the page is back in sight", () => {
  const page = new Page({ table: family() }).do("visibility", { hidden: true }).do("peek");
  const [peek] = page.requests;
  assert.deepEqual(page.do("visibility", { hidden: false }).answer(HAND, peek).state.you, you());
});

test("face up, the hand on turn comes unasked, again after a pause, and a refusal starts no loop", () => {
  const round = { face_up: true };
  const page = new Page({ table: family({ round }) });
  assert.deepEqual(page.answer(HAND).do("cover").state.you, you());
  assert.deepEqual(page.hear({ table: family({ round, paused: true }) }).asked, []);
  assert.deepEqual(page.hear({ table: family({ round }) }).asked, [["peek", { prompt: 1 }]]);
  assert.deepEqual([page.answer(OFFLINE).asked, page.toasts], [[], []]);
});

test("those who doubt on a shared device can take it back, call together, and are forgotten at the next claim", () => {
  const page = new Page({ table: family() }).hearClaim(0);
  for (const seat of [1, 2, 1, 1]) page.do("doubt", { seat });
  assert.deepEqual(page.do("turnOver").asked, [["call", { prompt: 2, seat: 2, tied: [1] }]]);
  assert.deepEqual(page.hearClaim(1).state.doubters, []);
});
