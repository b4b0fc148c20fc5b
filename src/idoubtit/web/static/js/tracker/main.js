/** The tracker page: one saved game, drawn afresh from its entries after every tap and every answer. */
import { byId, el } from "../dom.js";
import { keepAwake } from "../awake.js";
import { opensOffline } from "../offline.js";
import { say } from "../words.js";
import * as board from "./board.js";
import { count } from "./counting.js";
import { askGap, askSize } from "./fixes.js";
import { offerImport } from "./importing.js";
import { drawControls } from "./keys.js";
import { describeUndo, drawLog, shownLine } from "./log.js";
import { write } from "./record.js";
import { revise } from "./revising.js";
import { KEY, entriesOf, load, newGame, save, stepBetween, stepsOf } from "./saved.js";
import { Prover } from "./server.js";
import { offerSetup } from "./setup.js";
import * as steps from "./steps.js";
import { show } from "./wording.js";

/** @typedef {import("./saved.js").Game} Game @typedef {import("./table.js").Entry} Entry */

const prover = new Prover(draw);
let game = load();
let settingUp = !game || new URLSearchParams(location.search).has("rules");
let stored = true;
/** What came of the last tap. @type {{refused?: string, undid?: import("./saved.js").Step}} */
let outcome = {};
/** @type {steps.Session} */
let session;

/** @param {Partial<Game>} changes @param {typeof outcome} [result] */
function update(changes, result = {}) {
  if (!game) return;
  [game, outcome] = [{ ...game, ...changes }, result];
  stored = save(game);
  draw();
}

const NOTHING_ASKED = { question: null, changing: null };

/** @param {Game} game @param {Entry[]} all @returns {Pick<steps.Session, "add" | "replace" | "ask" | "refuse">} */
function actionsOn({ setup, steps: made, changing }, all) {
  /** @param {string} refused */
  const refuse = (refused) => update({}, { refused });
  /** @param {Entry[]} entries */
  const replace = (entries) => {
    const step = stepBetween(all, entries);
    update(step ? { ...NOTHING_ASKED, steps: [...made, step], undone: [] } : NOTHING_ASKED);
  };
  return {
    refuse,
    replace,
    ask: (question, span = changing) => update({ question, changing: span }),
    add(put, span = changing ?? { at: all.length, drop: 0 }) {
      const { entries, misfit } = revise(setup, all, span, put);
      if (misfit) refuse(say("track_not_changed", { entry: shownLine(session, misfit) }));
      else replace(entries);
      return !misfit;
    },
  };
}

/** @param {Game} game @returns {import("./keys.js").History} */
function historyOf({ steps: made, undone, question, changing }) {
  const [last, next] = [made.slice(-1), undone.slice(-1)];
  return {
    back: Boolean(question || changing) && (() => update(NOTHING_ASKED)),
    undo:
      made.length > 0 && (() => update({ steps: made.slice(0, -1), undone: [...undone, ...last] }, { undid: last[0] })),
    redo: undone.length > 0 && (() => update({ steps: [...made, ...next], undone: undone.slice(0, -1) })),
  };
}

function draw() {
  byId("start-screen").hidden = !settingUp;
  for (const id of ["resume", "replaces", "import-replaces"]) byId(id).hidden = !game;
  byId("game").hidden = settingUp;
  document.body.classList.toggle("tracking", !settingUp);
  keepAwake(!settingUp);
  if (!game || settingUp) return;

  const { setup, hidden, changing } = game;
  const all = entriesOf(game.steps);
  const record = write(setup, all);
  prover.want(record);
  const { answer, server } = prover;
  const { analysis: deep, refusal } = answer.record === record ? answer : { analysis: null, refusal: null };
  const source = deep ? "server" : refusal || server === "busy" || server === "offline" ? "page" : "asking";
  byId("source").dataset.source = source;
  byId("source").textContent = say(`track_source_${refusal ? "busy" : deep ? "answering" : server}`);

  const entries = all.slice(0, changing?.at);
  const { table, after, analysis: counted } = count(setup, entries, prover.contradictionIn(record));
  const analysis = changing ? counted : (deep ?? counted);
  session = { entries, all, changing, table, after, analysis, hidden, ...actionsOn(game, all) };

  const question = game.question ?? steps.due(session);
  const unsaved = !stored && say("track_unsaved");
  const fragile = server === "offline" && !opensOffline() && say("track_do_not_reload");
  // While an answer is on its way, the last one's deductions stay up rather than blink.
  const elsewhere = (source === "asking" && !changing ? (answer.analysis ?? analysis) : analysis).ranks;
  board.drawSeats(session);
  board.drawRanks(
    session,
    analysis.ranks.map((row) => ({ ...row, elsewhere: elsewhere.find(({ rank }) => rank === row.rank)?.elsewhere ?? 0 })),
  );
  board.drawWord(session, question, unsaved || refusal || fragile || null);
  board.drawTray(session, question);
  show(byId("undid"), outcome.undid ? describeUndo(session, outcome.undid) : "");
  drawControls(session, question, historyOf(game), outcome.refused);
  drawLog(session);
  board.makeRoom();
  byId("hide").textContent = say(hidden ? "track_show_hand" : "track_hide_hand");
  byId("add-discard").hidden = setup.settings.discard === "none";
  for (const id of ["missed", "other-rank"]) byId(id, HTMLButtonElement).disabled = table.over;
}

/** @param {import("./table.js").Setup} setup @param {Entry[]} entries */
function begin(setup, entries) {
  game = newGame(setup, stepsOf(entries), game?.hidden ?? false);
  resume();
}

function resume() {
  settingUp = false;
  history.replaceState(null, "", location.pathname);
  update({});
  byId("pad").focus();
}

function exportRecord() {
  const record = write(session.table.setup, session.all);
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain;charset=utf-8" }));
  el("a", { href, download: `cheat-${new Date().toLocaleDateString("sv")}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The menu speaks of the game as it is now, so it ends a change to an earlier entry.
 * @param {(session: steps.Session) => void} command
 */
const fromNow = (command) => () => {
  if (game?.changing) update(NOTHING_ASKED);
  command(session);
};

const menu = byId("menu", HTMLDialogElement);
/** @type {Record<string, () => void>} */
const commands = {
  "open-menu": () => menu.showModal(),
  "open-entries": () => {
    byId("entries", HTMLDialogElement).showModal();
    drawLog(session);
    byId("entries-log").querySelector("small")?.scrollIntoView({ block: "center" });
  },
  hide: () => update({ hidden: !game?.hidden }),
  "edit-hand": fromNow(steps.editHand),
  missed: fromNow((now) => askGap(now, false)),
  "other-rank": fromNow((now) => askGap(now, true)),
  "count-hand": fromNow(askSize),
  "add-discard": fromNow((now) => now.ask({ kind: "discarder" }, null)),
  export: exportRecord,
  resume,
  "new-game": () => {
    settingUp = true;
    draw();
    byId("start").focus();
  },
};
for (const [id, command] of Object.entries(commands)) {
  byId(id).addEventListener("click", () => {
    menu.close();
    command();
  });
}
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

// Another tab of the same game: follow it, or this one would write over its entries.
window.addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  [game, outcome] = [load() ?? game, {}];
  for (const id of ["gap", "size"]) byId(id, HTMLDialogElement).close();
  draw();
});
window.addEventListener("resize", board.makeRoom);

draw();
offerImport(begin);
await offerSetup((setup) => {
  begin(setup, []);
  steps.editHand(session);
});
byId("no-reload").hidden = "serviceWorker" in navigator;
