/** The tracker page: one saved game, drawn afresh after every tap and every answer from the server. */
import { byId, el } from "../dom.js";
import * as board from "./board.js";
import { count } from "./counting.js";
import { keepAwake, keepForOffline } from "./device.js";
import { askGap, askSize } from "./fixes.js";
import { actionsFor, drawKeys, padFor } from "./keys.js";
import { write } from "./record.js";
import { KEY, entriesOf, load, save, stepsOf } from "./saved.js";
import { Prover, Refused, ask } from "./server.js";
import { offerSetup } from "./setup.js";
import * as steps from "./steps.js";
import { isLie } from "./table.js";

/** @typedef {import("./steps.js").Question} Question @typedef {import("./saved.js").Game} Game */

const preset = new URLSearchParams(location.search).get("rules");
const prover = new Prover(draw);
let game = load();
let settingUp = !game || preset !== null;
let stored = true;
/** @type {Question | null} */
let asked = null;
/** @type {steps.Session} */
let session;
/** @type {{record: string, entries: number, contradiction: import("./counting.js").Contradiction} | null} */
let serverDoubt = null;

/** @param {(game: Game) => void} change */
function update(change) {
  if (!game) return;
  change(game);
  stored = save(game);
  asked = null;
  draw();
}

/** @param {import("./saved.js").Step} step */
function add(step) {
  update(({ setup, steps: all }) => {
    all.push(step);
    // My own face-up last play needs no question: I have just said what it was.
    const { open, faceUp, caller } = count(setup, entriesOf(all)).table;
    if (!open?.cards || !faceUp || caller !== null || !Array.isArray(step)) return;
    const lie = isLie(open, open.cards);
    step.push({ type: "shows", seat: open.seat, cards: open.cards, lie });
    if (lie) step.push({ type: "takes", seat: open.seat, cards: null });
  });
}

/** @param {Question | null} question */
function pose(question) {
  asked = question;
  draw();
}

/** What must be answered before play can go on. @returns {Question | null} */
function due() {
  if (session.table.starterDue) return steps.starter(session);
  return session.after.open ? { kind: "result", caller: null } : null;
}

function draw() {
  byId("start-screen").hidden = !settingUp;
  byId("resume").hidden = byId("replaces").hidden = !game;
  byId("game").hidden = settingUp;
  document.body.classList.toggle("tracking", !settingUp);
  keepAwake(!settingUp);
  if (!game || settingUp) return;

  const { setup, hidden } = game;
  const entries = entriesOf(game.steps);
  const record = write(setup, entries);
  prover.want(record);
  const { answer, reachable } = prover;
  const deep = answer.record === record ? answer.analysis : null;
  const contradiction = deep?.paused && deep.contradictions.at(-1);
  if (contradiction) serverDoubt = { record, entries: entries.length, contradiction };
  const {
    table,
    after,
    analysis: counted,
  } = count(setup, entries, serverDoubt && record.startsWith(serverDoubt.record) ? serverDoubt : null);
  session = { entries, table, after, add, ask: pose };
  const analysis = deep ?? counted;
  const refusal = answer.record === record ? answer.refusal : null;
  const source = deep ? "server" : reachable && !refusal ? "asking" : "page";
  byId("source").dataset.source = source;
  byId("source").textContent =
    source === "page" ? (refusal ? "Counting only" : "Offline: counting only") : "Full proofs";

  // While an answer is on its way, the last one's deductions stay up rather than blink.
  const elsewhere = (source === "asking" ? (answer.analysis ?? analysis) : analysis).ranks;
  board.drawSeats(session);
  board.drawRanks(
    session,
    analysis.ranks.map((row, at) => ({ ...row, elsewhere: elsewhere[at].elsewhere })),
    hidden,
  );
  board.drawWord(
    session,
    analysis,
    hidden,
    stored ? refusal : "This browser is not saving the game. Export it before you leave.",
  );
  board.drawLog(session, hidden);
  drawControls(analysis, game);
}

/** @param {import("./counting.js").Analysis} analysis @param {Game} game */
function drawControls(analysis, { hidden, steps: all }) {
  const question = asked ?? due();
  const picking = question?.kind === "cards" ? question : null;
  byId("tray").hidden = !picking;
  byId("word").hidden = Boolean(picking);
  if (picking) board.drawTray(session, picking);
  const offers = question ? [] : steps.offers(session);
  if (
    !question &&
    !session.table.over &&
    (analysis.paused ||
      (session.table.dealing && analysis.contradictions.length > 0) ||
      (!offers.length && !session.table.open && !session.table.handKnown))
  ) {
    offers.push({ label: "Enter my hand", open: () => steps.editHand(session) });
  }
  drawKeys(
    byId("offers"),
    offers.map(({ label, open }, at) => ({ id: `${at}-${label}`, text: label, press: open })),
  );

  const pad = padFor(session, question, analysis, hidden);
  if (byId("ahead").textContent !== pad.title) byId("ahead").textContent = pad.title;
  byId("ahead").classList.toggle("warns", Boolean(pad.warns));
  byId("pad").className = `pad ${pad.shape}`;
  byId("pad").style.setProperty("--columns", String(pad.columns));
  drawKeys(byId("pad"), pad.keys);
  const undo = asked ? () => pose(null) : all.length > 0 && (() => update(() => all.pop()));
  drawKeys(byId("actions"), actionsFor(session, question, undo));
  byId("hide").textContent = hidden ? "Show my hand" : "Hide my hand";
  for (const id of ["missed", "other-rank"]) byId(id, HTMLButtonElement).disabled = session.table.over;
  byId("count-hand", HTMLButtonElement).disabled = session.table.over || session.after.open !== null;
}

/** @param {import("./table.js").Setup} setup @param {import("./saved.js").Step[]} all */
function begin(setup, all) {
  game = { version: 1, setup, steps: all, hidden: game?.hidden ?? false };
  stored = save(game);
  resume();
}

function resume() {
  settingUp = false;
  history.replaceState(null, "", location.pathname);
  pose(null);
  byId("pad").focus();
}

async function importRecord() {
  const input = byId("import", HTMLInputElement);
  const file = input.files?.[0];
  if (!file) return;
  try {
    const { setup, entries } = await ask("import", file);
    byId("setup-error").textContent = "";
    begin(setup, stepsOf(entries));
  } catch (error) {
    const why =
      error instanceof Refused ? error.message : "Reading a record needs the server, which cannot be reached just now.";
    byId("setup-error").textContent = `Not imported. ${why}`;
  }
  input.value = "";
}

function exportRecord() {
  if (!game) return;
  const href = URL.createObjectURL(
    new Blob([write(game.setup, session.entries)], { type: "text/plain;charset=utf-8" }),
  );
  el("a", { href, download: `cheat-${new Date().toLocaleDateString("sv")}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const menu = byId("menu", HTMLDialogElement);
/** @type {Record<string, () => void>} */
const commands = {
  "open-menu": () => menu.showModal(),
  hide: () => update((each) => (each.hidden = !each.hidden)),
  "edit-hand": () => steps.editHand(session),
  missed: () => askGap(session, false),
  "other-rank": () => askGap(session, true),
  "count-hand": () => askSize(session),
  export: exportRecord,
  "choose-file": () => byId("import").click(),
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
byId("import").addEventListener("change", importRecord);

// Typed keys act only while the keypad has the focus, so they never take a screen reader's keys.
byId("controls").addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || !/^(\w|Backspace)$/.test(key)) return;
  const card = { t: "10", 0: "10", 1: "A" }[key] ?? key.toUpperCase();
  const single = byId("pad").classList.contains("counts") && `claim-0-${key}`;
  const ids = [single, `card-${card}`, { u: "undo", c: "call", Backspace: "erase" }[key]].filter(Boolean);
  const button = byId("controls").querySelector(ids.map((id) => `[data-key="${id}"]`).join());
  if (button instanceof HTMLElement) button.click();
});

// Another tab of the same game: follow it, or this one would write over its entries.
window.addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  game = load() ?? game;
  pose(null);
});

draw();
try {
  offerSetup(await ask("presets"), preset, (setup) => {
    begin(setup, []);
    steps.editHand(session);
  });
} catch {
  byId("setup-error").textContent = "A new game needs the server once. Connect, and reload this page.";
}
keepForOffline();
