/** The Review page: getting a record to the server, and moving through what comes back. */
import { link, tableLink } from "../common/addresses.js";
import { Failure, ask } from "../common/api.js";
import { byId, el, fill, stillMotion } from "../common/dom.js";
import { recall, remember } from "../common/local-storage.js";
import { showProblem } from "../common/problem.js";
import { StorageFault, keepDrawn } from "../common/indexed-db.js";
import { put, say, sentences } from "../common/words.js";
import { PATIENCE_MS, latePart, showRefusal } from "./asking.js";
import { drawChart, moveCursor, stepUnder } from "./chart.js";
import { bluffsLetGo, gameFrom } from "./game.js";
import { showRecent } from "./lesson.js";
import { showScores } from "./scores.js";
import { GONE, fromMyGames, fromTable } from "./sources.js";
import { showStep, stepName } from "./stage.js";
import { redrawRecent, showSummary } from "./summary.js";

/** @import { Game, Proofs } from "./game.js" */

const form = byId("opening", HTMLFormElement);
const file = byId("file", HTMLInputElement);
byId("choose-file").onclick = () => file.click();
const text = byId("text", HTMLTextAreaElement);
const slider = byId("step", HTMLInputElement);
const chart = byId("chart");
const query = new URLSearchParams(location.search);
const limit = Number(form.dataset.limit);

/** @type {Game | null} */
let game = null;
let at = 0;
let latestRequest = 0;

const KEPT = `review${location.search}`;
/** What this tab had open, for a reload. */
const kept = recall(
  KEPT,
  { text: "", opened: false, at: 0, me: /** @type {number | undefined} */ (undefined) },
  "sessionStorage",
);

/** @param {Partial<typeof kept>} change */
const keep = (change) => remember(KEPT, Object.assign(kept, change), "sessionStorage");
/** @param {string} key @param {Record<string, number>} [values] */
const failure = (key, values) => new Failure({ message: say(key, values) });

const [table, mine] = [query.get("table"), query.get("kept")];
const playedHere = Boolean(table || mine);
const toMyGames = { href: link("/games"), textContent: say("review_to_games") };
const askForProofs = latePart(byId("proved-to"));

/** A file goes as bytes, so that the server can work out its encoding. @param {() => Promise<import("./sources.js").Source>} source @param {number} [me] */
async function open(source, step = 0, me) {
  const request = ++latestRequest;
  showForm();
  fill(byId("working"), say("review_working"));
  try {
    const found = await source();
    if (!found.record.size) throw failure("review_empty");
    if (found.record.size > limit) throw failure("review_too_large", { size: limit / 1e6 });
    const body = await found.record.arrayBuffer().catch(() => Promise.reject(failure("review_unreadable")));
    const review = await ask("/page/review", body, PATIENCE_MS);
    if (request !== latestRequest) return;
    const opened = gameFrom(review, found, me);
    keep({ text: playedHere ? "" : review.text, opened: true, me: opened.me });
    showGame(opened, step);
  } catch (error) {
    if (!(error instanceof Failure || error instanceof StorageFault)) throw error;
    if (request !== latestRequest) return;
    showFault(error instanceof Failure ? error : new Failure(error), () => open(source, step, me));
  }
  if (request === latestRequest) fill(byId("working"));
}

/** @param {Failure} error @param {() => void} again */
function showFault(error, again) {
  const [place, { code, line, message, text: record }] = [byId("problem"), error.answer];
  if (playedHere && GONE.includes(error.status)) Object.assign(byId("way-back"), toMyGames);
  if (!line || playedHere) return showRefusal(place, error, again);
  // A file's text comes back to be mended. What was typed stays as it is.
  if (record != null && record !== text.value.trimEnd()) text.value = record;
  keep({ text: text.value });
  if (code === "one-seat")
    return showProblem(place, say("review_one_seat"), [{ label: say("review_to_tracker"), apply: handToTracker }]);
  const quote = record?.split("\n")[line - 1]?.trim().slice(0, 200);
  const said = sentences(say("review_line", { line, cause: message }), quote && say("review_quote", { quote }));
  showProblem(place, said, quote ? [{ label: say("review_mend", { line }), apply: () => selectLine(line) }] : []);
}

/** @param {number} line */
function selectLine(line) {
  const lines = text.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  text.focus();
  text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  text.scrollTop = (text.scrollHeight * (line - 0.5)) / lines.length - text.clientHeight / 2;
}

function handToTracker() {
  remember("handed-record", text.value, "sessionStorage");
  location.assign(link("/tracker"));
}

function showForm() {
  game = null;
  keep({ opened: false });
  fill(byId("problem"));
  byId("review").hidden = true;
  form.hidden = false;
}

/** @param {Game} opened @param {number} step */
function showGame(opened, step) {
  game = opened;
  form.hidden = true;
  byId("review").hidden = false;
  fill(byId("title"), say("review_heading", { game: say("game"), title: game.title }));
  fill(byId("rules"), put(game.rules));
  slider.max = String(game.steps.length - 1);
  fill(byId("whose"), ...game.players.map((name, seat) => el("option", { value: seat, translate: "no" }, name)));
  showSummary(game, visit);
  drawChart(game);
  showScores(game, visit);
  askForProofs(game, `proofs/${game.players.length}`, say("review_proving"), (proofs) => showProofs(opened, proofs));
  go(step);
  byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Game} proved @param {Proofs[]} proofs */
function showProofs(proved, proofs) {
  proved.letGo = proofs.map((each) => bluffsLetGo(proved, each));
  const stops = proofs.flatMap(({ stopped_at: move }) => (move === null ? [] : [proved.moves[move]]));
  showScores(proved, visit, stops.length ? Math.min(...stops) : null);
  if (proved === game && proved.letGo.some((missed) => missed.has(at))) showStep(proved, at);
}

const nextBluff = () => game?.steps.findIndex((step, index) => index > at && step.kind === "claim" && step.bluff) ?? -1;

/** @param {number} wanted */
function go(wanted) {
  if (!game) return;
  const last = game.steps.length - 1;
  at = Math.max(0, Math.min(last, wanted));
  showStep(game, at);
  moveCursor(game, at);
  slider.value = String(at);
  slider.style.setProperty("--done", String(at / Math.max(1, last)));
  slider.setAttribute("aria-valuetext", stepName(game, at));
  fill(
    byId("readout"),
    say("labelled", { label: stepName(game, at), text: sentences(...game.steps[at].says.map(put)) }),
  );
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const stuck = { first: !at, back: !at, next: at === last, last: at === last, "next-bluff": nextBluff() < 0 };
  for (const [id, value] of Object.entries(stuck)) byId(id).setAttribute("aria-disabled", String(value));
}

/** @param {number} wanted */
function visit(wanted) {
  go(wanted);
  byId("stage").focus({ preventScroll: true });
  byId("stage").scrollIntoView({ behavior: stillMotion() ? "auto" : "smooth", block: "start" });
}

const drawRecent = () => (game ? redrawRecent() : showRecent(byId("recent-alone"), null));
const typed = async () => ({ record: new Blob([text.value.trimEnd()]) });

byId("whose", HTMLSelectElement).onchange = () => {
  if (!game) return;
  game.me = Number(byId("whose", HTMLSelectElement).value);
  keep({ me: game.me });
  showSummary(game, visit);
  go(at);
};

const clicks = {
  first: () => go(0),
  back: () => go(at - 1),
  next: () => go(at + 1),
  last: () => go(Infinity),
  "next-bluff": () => go(Math.max(at, nextBluff())),
  example: () => open(async () => ({ record: await ask(new URL("../../example-game.txt", import.meta.url).href) })),
  another() {
    showForm();
    drawRecent();
    byId("opening-title").focus();
  },
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);

slider.addEventListener("input", () => go(slider.valueAsNumber));
chart.addEventListener("click", (event) => game && go(stepUnder(game, event)));
chart.addEventListener("pointermove", (event) => game && event.buttons === 1 && go(stepUnder(game, event)));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && game && event.target !== slider && event.target !== byId("whose") && !event.altKey && !event.metaKey)
    go(at + by);
});

let chartWidth = 0;
new ResizeObserver(() => {
  if (!game || chart.clientWidth === chartWidth) return;
  chartWidth = chart.clientWidth;
  drawChart(game);
  moveCursor(game, at);
}).observe(chart);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  open(typed);
});
text.addEventListener("input", () => keep({ text: text.value }));
addEventListener("pagehide", () => keep({ at }));
file.addEventListener("change", () => {
  const chosen = file.files?.[0];
  // Or choosing the same file again, once it has been mended, would do nothing.
  file.value = "";
  if (chosen) open(async () => ({ record: chosen }));
});
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const dropped = event.dataTransfer?.files[0];
  if (!dropped) return;
  event.preventDefault();
  if (!playedHere) open(async () => ({ record: dropped }));
});

text.value = kept.text;
if (playedHere) {
  const back = table ? { href: tableLink(table) } : toMyGames;
  for (const id of ["to-table", "way-back"]) Object.assign(byId(id), back, { hidden: false });
  [byId("another").hidden, byId("choosing").hidden, byId("open-buttons").hidden, byId("lead").hidden] = [
    true,
    true,
    true,
    true,
  ];
  const [number, me] = [
    Math.min(Math.max(1, parseInt(query.get("game") ?? "") || 1), 999_999),
    parseInt(query.get("me") ?? "") || 0,
  ];
  open(() => (table ? fromTable(table, number, me) : fromMyGames(mine ?? "")), kept.at, kept.me);
} else if (kept.opened) {
  open(typed, kept.at, kept.me);
}
// Not while a story is on its way, which must not wait for it.
keepDrawn(() => void (byId("working").textContent || (playedHere && !game) || drawRecent()));
