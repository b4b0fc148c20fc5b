/** The tracker page: one saved game, drawn afresh from its entries after every tap and every answer. */
import { canKeepAwake } from "../common/awake.js";
import { today } from "../common/clock.js";
import { byId, download } from "../common/dom.js";
import { onRemembered } from "../common/local-storage.js";
import { opensOffline } from "../common/offline.js";
import { say } from "../common/words.js";
import * as board from "./board.js";
import { EARLIER, drawEarlier, putAside } from "./earlier.js";
import { askGap, askSize } from "./fixes.js";
import { offerImport } from "./importing.js";
import { drawControls } from "./keys.js";
import { drawLog } from "./log.js";
import { write } from "./record.js";
import { KEY, load, newGame, save, setupOf } from "./saved.js";
import { screenOf } from "./screen.js";
import { Prover } from "./server.js";
import { NOTHING_ASKED, enteredIn, recordToProve, sessionOf } from "./session.js";
import { checkSetup, offerSetup, showSetup } from "./setup.js";
import * as steps from "./steps.js";
import { drawView, offerViews, showsFull } from "./views.js";
import { show } from "./wording.js";

/** @typedef {import("./saved.js").Game} Game @typedef {import("./session.js").Session} Session */

const prover = new Prover(draw);
let game = load();
const linked = new URLSearchParams(location.search).has("rules");
/** What the set-up form is shown for, if it is. @type {"new" | "correction" | null} */
let settingUp = !game || linked ? "new" : null;
let stored = true;
/** @type {import("./session.js").Outcome} */
let outcome = {};
/** @type {Session} */
let session;

/** @param {Partial<Game>} changes @param {typeof outcome} [result] */
function update(changes, result = {}) {
  if (!game) return;
  [game, outcome] = [{ ...game, ...changes }, result];
  stored = save(game);
  draw();
}

function draw() {
  drawView(!settingUp);
  if (!showsFull()) return;
  byId("start-screen").hidden = !settingUp;
  byId("resume").hidden = !game;
  for (const id of ["replaces", "import-replaces"]) byId(id).hidden = !game?.steps.length || settingUp === "correction";
  byId("open-import").hidden = settingUp === "correction";
  byId("start-label").textContent = say(settingUp === "correction" ? "track_keep_entries" : "track_start");
  byId("game").hidden = Boolean(settingUp);
  const { fault, server, percent } = prover;
  const wait = fault ? say(`device_fault_${fault}`) : server === "loading" && say("track_loading", { percent });
  for (const note of document.querySelectorAll("[data-python]")) show(note, wait || "");
  if (settingUp) drawEarlier(takeUp);
  if (game && settingUp !== "new") drawGame(game);
}

/** @param {Game} game */
function drawGame(game) {
  const entered = enteredIn(game);
  const record = recordToProve(entered, game.hidden);
  prover.want(record);
  const { answer, server } = prover;
  const { analysis: deep, refusal } = answer.record === record ? answer : { analysis: null, refusal: null };
  const source = deep ? "server" : refusal || !["untried", "answering"].includes(server) ? "page" : "asking";
  byId("source").dataset.source = source;
  byId("source").textContent = say(`track_source_${refusal ? "busy" : deep ? "answering" : server}`, {
    percent: prover.percent,
  });

  session = sessionOf(game, entered, { update, run }, { deep, doubt: prover.contradictionIn(record) });
  // While an answer is on its way, the last one's deductions stay up rather than blink.
  const screen = screenOf(session, outcome, source === "asking" && !game.changing ? answer.analysis?.ranks : undefined);
  const unsaved = !stored && say("track_unsaved");
  const fragile = server === "offline" && !opensOffline() && say("track_do_not_reload");
  board.drawSeats(screen);
  board.drawRanks(screen.ranks);
  board.drawWord(screen, unsaved || (!game.hidden && refusal) || fragile || null);
  board.drawTray(screen.tray, (card) => steps.putBack(session, card));
  show(byId("undid"), screen.notice);
  drawControls(screen.controls, (key) => steps.tap(session, key));
  drawLog(screen.log, (at) => steps.change(session, at));
  board.makeRoom();
  byId("hide").textContent = say(game.hidden ? "track_show_hand" : "track_hide_hand");
  byId("add-discard").hidden = entered.setup.settings.discard === "none";
}

/** Another game takes the place of this one, which is kept. It is saved first, since that frees the room. @param {Game} another */
function takeUp(another) {
  const before = game;
  [game, outcome] = [{ ...another, hidden: another.hidden || Boolean(before?.hidden) }, {}];
  resume();
  if (before) putAside(before);
}

function resume() {
  settingUp = null;
  history.replaceState(history.state, "", location.pathname);
  update({}, outcome.followed ? outcome : {});
  byId("pad").focus();
}

/** @param {"new" | "correction"} purpose */
function setUp(purpose) {
  settingUp = purpose;
  draw();
  showSetup(session.table.setup);
  byId("start").focus();
}

/**
 * The menu speaks of the game as it is now, so it ends a change to an earlier entry.
 * @param {(session: Session, seat?: number) => void} command
 */
const fromNow = (command) => (/** @type {number | undefined} */ seat) => {
  if (game?.changing) update(NOTHING_ASKED);
  command(session, seat);
};

/** @param {boolean} onlyRank */
const resumeWith = (onlyRank) =>
  fromNow((now) => {
    if (now.table.over) now.refuse({ why: say("track_over") });
    else if (onlyRank && now.table.starterDue) now.refuse({ why: say("track_starter_first") });
    else askGap(now, onlyRank);
  });

const menu = byId("menu", HTMLDialogElement);
/** @type {Record<string, (seat?: number) => void>} */
const commands = {
  "open-menu": () => menu.showModal(),
  "open-entries": () => {
    byId("entries", HTMLDialogElement).showModal();
    draw();
    byId("entries-log").querySelector("small")?.scrollIntoView({ block: "center" });
  },
  hide: () => update({ hidden: !game?.hidden }),
  "edit-hand": fromNow(steps.editHand),
  missed: resumeWith(false),
  "other-rank": resumeWith(true),
  "count-hand": fromNow(askSize),
  "who-starts": () => steps.askFirst(session),
  "add-discard": () => session.ask({ kind: "discarder" }, null),
  export: () =>
    download(
      new File([write(session.table.setup, session.all)], `cheat-${today()}.txt`, { type: "text/plain;charset=utf-8" }),
    ),
  resume,
  "new-game": () => setUp("new"),
  "correct-set-up": () => setUp("correction"),
};

/** @param {string} command @param {number} [seat] */
function run(command, seat) {
  menu.close();
  commands[command](seat);
}

for (const id of Object.keys(commands)) byId(id).addEventListener("click", () => run(id));
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

/** Another tab has gone on with the game: follow it, or this one would write over its entries. */
function catchUp() {
  [game, outcome] = [load() ?? game, {}];
  for (const id of ["gap", "size"]) byId(id, HTMLDialogElement).close();
  draw();
}
window.addEventListener("storage", ({ key }) => key === KEY && catchUp());
// A page that Back brings out of the cache has heard nothing meanwhile.
window.addEventListener("pageshow", ({ persisted }) => persisted && stored && catchUp());
onRemembered(EARLIER, draw);
window.addEventListener("resize", board.makeRoom);

for (const note of document.querySelectorAll("[data-no-reload]"))
  note.toggleAttribute("hidden", "serviceWorker" in navigator);
for (const note of document.querySelectorAll("[data-may-sleep]")) note.toggleAttribute("hidden", canKeepAwake);
const handed = offerImport((setup, entries) => takeUp(newGame(setup, entries)));
offerSetup(game && setupOf(game), resume, (setup) => {
  if (settingUp === "correction") return session.setUpAgain(setup);
  takeUp(newGame(setup, []));
  steps.editHand(session);
  return null;
});
offerViews({ asked: linked || handed, underWay: Boolean(game) }, () => {
  draw();
  checkSetup();
});
