/** The Review page: getting a record to the server, and moving through what comes back. */
import { Failure, ask } from "../api.js";
import { byId, fill, stillMotion } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showProblem } from "../problem.js";
import { put, say, sentences } from "../words.js";
import { drawChart, moveCursor, stepUnder } from "./chart.js";
import { withCards } from "./game.js";
import { showScores } from "./scores.js";
import { showStep, stepName } from "./stage.js";

/** @import { Game } from "./game.js" */

const form = byId("opening", HTMLFormElement);
const file = byId("file", HTMLInputElement);
const text = byId("text", HTMLTextAreaElement);
const slider = byId("step", HTMLInputElement);
const chart = byId("chart");
const query = new URLSearchParams(location.search);
const limit = Number(form.dataset.limit);

/** @type {Game | null} */
let game = null;
let at = 0;
let latestRequest = 0;

/** A review can take a worker this long. */
const PATIENCE_MS = 40_000;
const KEPT = `review${location.search}`;
/** What this tab had open, for a reload. */
const kept = recall(KEPT, { text: "", opened: false, at: 0 }, "sessionStorage");

/** @param {Partial<typeof kept>} change */
const keep = (change) => remember(KEPT, Object.assign(kept, change), "sessionStorage");
/** @param {string} key @param {Record<string, number>} [values] */
const failure = (key, values) => new Failure({ message: say(key, values) });

/** A file goes as bytes, so that the server can work out its encoding. @param {() => Promise<Blob>} source */
async function open(source, step = 0) {
  const request = ++latestRequest;
  showForm();
  fill(byId("working"), say("review_working"));
  try {
    const record = await source();
    if (!record.size) throw failure("review_empty");
    if (record.size > limit) throw failure("review_too_large", { size: limit / 1e6 });
    const body = await record.arrayBuffer().catch(() => Promise.reject(failure("review_unreadable")));
    const review = await ask("/page/review", body, PATIENCE_MS);
    if (request !== latestRequest) return;
    // Somebody who never typed a name needs telling which animal they were.
    const me = request === 1 && query.has("me") ? Number(query.get("me")) : -1;
    if (me in review.players) review.players[me] = say("review_me", { name: review.players[me] });
    keep({ text: review.text, opened: true });
    showGame(withCards(review), step);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (request === latestRequest) showFault(error, () => open(source, step));
  }
  if (request === latestRequest) fill(byId("working"));
}

/** @param {Failure} error @param {() => void} again */
function showFault({ answer: { code, line, message, text: record }, status }, again) {
  const place = byId("problem");
  if (!line) return showProblem(place, message, message === say("no_server") || status >= 429 ? [{ label: say("try_again"), apply: again }] : []);
  // A file's text comes back to be mended. What was typed stays as it is.
  if (record != null && record !== text.value.trimEnd()) text.value = record;
  keep({ text: text.value });
  if (code === "one-seat") return showProblem(place, say("review_one_seat"), [{ label: say("review_to_tracker"), apply: handToTracker }]);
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
  location.assign("/tracker");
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
  drawChart(game);
  showScores(game, visit);
  go(step);
  byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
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
  fill(byId("readout"), say("labelled", { label: stepName(game, at), text: sentences(...game.steps[at].says.map(put)) }));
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

/** @param {string} url */
const openFrom = (url, step = 0) => open(() => ask(url), step);
const openTyped = (step = 0) => open(async () => new Blob([text.value.trimEnd()]), step);

const clicks = {
  first: () => go(0),
  back: () => go(at - 1),
  next: () => go(at + 1),
  last: () => go(Infinity),
  "next-bluff": () => go(Math.max(at, nextBluff())),
  example: () => openFrom("/static/example-game.txt"),
  another() {
    showForm();
    byId("opening-title").focus();
  },
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);

slider.addEventListener("input", () => go(slider.valueAsNumber));
chart.addEventListener("click", (event) => game && go(stepUnder(game, event)));
chart.addEventListener("pointermove", (event) => game && event.buttons === 1 && go(stepUnder(game, event)));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && game && event.target !== slider && !event.altKey && !event.metaKey) go(at + by);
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
  openTyped();
});
text.addEventListener("input", () => keep({ text: text.value }));
addEventListener("pagehide", () => keep({ at }));
file.addEventListener("change", () => {
  const chosen = file.files?.[0];
  // Or choosing the same file again, once it has been mended, would do nothing.
  file.value = "";
  if (chosen) open(async () => chosen);
});
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const dropped = event.dataTransfer?.files[0];
  if (!dropped) return;
  event.preventDefault();
  open(async () => dropped);
});

const table = query.get("table");
text.value = table ? "" : kept.text;
if (table) {
  byId("to-table", HTMLAnchorElement).href = `/t/${encodeURIComponent(table)}`;
  [byId("to-table").hidden, byId("another").hidden] = [false, true];
  openFrom(`/api/tables/${encodeURIComponent(table)}/games/${Math.max(1, parseInt(query.get("game") ?? "") || 1)}/record`, kept.at);
} else if (kept.opened) {
  openTyped(kept.at);
}
