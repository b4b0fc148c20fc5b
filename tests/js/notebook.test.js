import assert from "node:assert/strict";
import { test } from "node:test";

import { evidenceOn, notesIn } from "../../src/idoubtit/web/static/js/common/progress/notes.js";
import { ANN, PIP, Page, REX, table } from "./table-page.js";

const GIGGLE = { rival: "pip", line: 3, pile: 1, bluff: true };
const seated = (round) => table({ lineup: [ANN, PIP, REX], round: { dealt_at: 77, ...round } });

/** All that is written while Rex's claim stands and Pip's is then caught. */
function written(page) {
  const effects = [];
  const steps = [
    () => page.hearClaim(2, {}, { remark: "rex-1" }),
    () => page.hearTurn(1),
    () => page.hearClaim(1, {}, { remark: "pip-3" }),
    () => page.hearCatch(0, 1),
    () => page.do("skipMoment"),
    () => page.hearClaim(1),
  ];
  for (const step of steps) effects.push(...step().wanted("writeNotes"));
  return effects.map(({ game, notes }) => [game, notes]);
}

test("a game under way adds only what was turned over, once", () => {
  const notes = [{ ...GIGGLE, pile: 2 }];
  assert.deepEqual(written(new Page({ table: seated() })), [["a-b.1.77", notes]]);
});

test("a second try, a practice round and a game that I only watch add nothing", () => {
  for (const round of [{ second_try: true }, { practice: true }])
    assert.deepEqual(written(new Page({ table: seated(round) })), []);
  assert.deepEqual(written(new Page({ table: seated(), me: null, you: null })), []);
});

test("it is read when it is opened", () => {
  const page = new Page({ table: seated() });
  assert.equal(page.wanted("readNotes").length, 0);
  assert.equal(page.do("dialog", { id: "notebook" }).wanted("readNotes").length, 1);
});

test("a finished game takes the place of its own reveals, and of no others", () => {
  const silent = { ...GIGGLE, line: 0, bluff: false };
  const rows = [
    { id: "reveals.a.1.5", notes: [GIGGLE] },
    { id: "notes.a.1.5", notes: [GIGGLE, silent, { ...GIGGLE, rival: "rex" }] },
    { id: "reveals.a.2.9", notes: [GIGGLE] },
  ];
  const { all, lines } = evidenceOn(notesIn(rows), "pip");
  assert.deepEqual(all, { bluffs: 2, truths: 1 });
  assert.deepEqual(Object.fromEntries(lines), { 0: { bluffs: 0, truths: 1 }, 3: { bluffs: 2, truths: 0 } });
});
