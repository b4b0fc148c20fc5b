import assert from "node:assert/strict";
import { test } from "node:test";
import { LATE, Page, family, table, you } from "./table-page.js";

const HAND = { type: "hand", you: you({ seat: 1, hand: ["KD", "QC"] }), count: null };
const hasHand = (page) => JSON.stringify(page.state).includes("KD");
const claimed = () => new Page({ table: family() }).hearClaim(0);
/** Lets the page's own timer run out. */
const later = (page, { action } = page.wanted("after").at(-1)) => page.do(action.type, action);
const holding = () => later(claimed().do("look", { seat: 1 }));

const ENDINGS = {
  release: (page) => page.do("lookAway", { released: true }),
  "another name": (page) => page.do("look", { seat: 2 }),
  "a hidden tab": (page) => page.do("visibility", { hidden: true }),
  "a dialog": (page) => page.do("dialog", { id: "history" }),
  "a lost line": (page) => page.do("status", { online: false }),
  "a pause": (page) => page.hear({ table: family({ paused: true }) }),
  "an answer": (page) => page.do("answer", { move: "let-go" }),
  "a reveal": (page) => page.hearCatch(1, 0),
  "the next claim": (page) => page.hearClaim(2),
};

for (const [name, end] of Object.entries(ENDINGS)) {
  test(`${name} covers the hand, and an answer that comes after it shows nothing`, () => {
    const shown = holding().answer(HAND);
    assert.ok(hasHand(shown));
    assert.ok(!hasHand(end(shown)));
    const slow = holding();
    const [peek] = slow.requests;
    assert.equal(end(slow).wanted("withdrawPeek").length, 1);
    assert.ok(!hasHand(slow.answer(HAND, peek)));
  });
}

test("a hold asks for that seat, and a tap asks for nothing and calls nobody", () => {
  assert.deepEqual(holding().asked, [["peek", { prompt: 2, seat: 1 }]]);
  const page = claimed().do("look", { seat: 1 });
  const [timer] = page.wanted("after");
  assert.deepEqual(page.do("lookAway", { released: true }).toasts, ["peek_keep_holding"]);
  assert.deepEqual([later(page, timer).asked, page.state.doubters], [[], []]);
});

test("nobody looks between claims or at a table of their own, and a refusal is shown", () => {
  for (const page of [new Page({ table: family() }), new Page().hearClaim(1)])
    assert.equal(page.do("look", { seat: 1 }).state.looking, null);
  assert.deepEqual(holding().answer(LATE).toasts, ["late"]);
});

test("the lobby asks again while its link may change, and after a restart", () => {
  const invitation = { link: "http://127.0.0.1:1/t/a-b", reach: "here" };
  const page = new Page({ table: table({ round: null }), game: null });
  assert.equal(page.wanted("invite").length, 1);
  later(page.do("invited", { invitation: { ...invitation, may_change: true } }));
  assert.equal(page.wanted("invite").length, 1);
  assert.deepEqual(page.do("invited", { invitation }).effects, []);
  assert.equal(page.do("status", { online: false }).do("status", { online: true }).wanted("invite").length, 1);
});

test("a seat's link is made afresh when the site's address changes under it", () => {
  const [here, wifi] = ["127.0.0.1", "192.168.1.7"].map((host) => ({ link: `http://${host}:1/t/a-b` }));
  const page = new Page().do("offerSeat").do("offered", { offer: here });
  assert.equal(page.do("invited", { invitation: here }).wanted("offerSeat").length, 0);
  assert.equal(page.do("invited", { invitation: wifi }).wanted("offerSeat").length, 1);
});
