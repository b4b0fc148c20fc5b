/** The Review page: getting a record to the server, and moving through what comes back. */
import { Failure, ask } from "../api.js";
import { byId, fill, stillMotion } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showProblem } from "../problem.js";
import { StorageFault, one } from "../store.js";
import { put, say, sentences } from "../words.js";
import { drawChart, moveCursor, stepUnder } from "./chart.js";
import { withCards } from "./game.js";
import { showScores } from "./scores.js";
import { showStep, stepName } from "./stage.js";
import { showSummary } from "./summary.js";

/** @import { Game } from "./game.js" */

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

/** A whole class may ask at once, and wait in one queue. */
const PATIENCE_MS = 85_000;
const KEPT = `review${location.search}`;
/** What this tab had open, for a reload. */
const kept = recall(KEPT, { text: "", opened: false, at: 0, me: /** @type {number | undefined} */ (undefined) }, "sessionStorage");

/** @param {Partial<typeof kept>} change */
const keep = (change) => remember(KEPT, Object.assign(kept, change), "sessionStorage");
/** @param {string} key @param {Record<string, number>} [values] */
const failure = (key, values) => new Failure({ message: say(key, values) });

/** @typedef {{record: Blob, me?: number | null, company?: import("./game.js").Sitter[]}} Source */

/** A file goes as bytes, so that the server can work out its encoding. @param {() => Promise<Source>} source @param {number} [me] */
async function open(source, step = 0, me) {
  const request = ++latestRequest;
  if (!game || me === undefined) showForm();
  fill(byId("working"), say("review_working"));
  try {
    const { record, company, ...played } = await source();
    if (!record.size) throw failure("review_empty");
    if (record.size > limit) throw failure("review_too_large", { size: limit / 1e6 });
    const body = await record.arrayBuffer().catch(() => Promise.reject(failure("review_unreadable")));
    const review = await ask(`/page/review?me=${me ?? played.me ?? 0}`, body, PATIENCE_MS);
    if (request !== latestRequest) return;
    keep({ text: review.text, opened: true, me: review.me });
    showGame(withCards(review, company), step);
  } catch (error) {
    if (!(error instanceof Failure || error instanceof StorageFault)) throw error;
    if (request !== latestRequest) return;
    showForm();
    showFault(error instanceof Failure ? error : new Failure(error), () => open(source, step, me));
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
  showSummary(game, visit);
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

const typed = async () => ({ record: new Blob([text.value.trimEnd()]) });

/** @param {string} code */
async function fromTable(code) {
  const { record, players } = await ask(`/page/tables/${encodeURIComponent(code)}/games/${Math.min(Math.max(1, parseInt(query.get("game") ?? "") || 1), 999_999)}`);
  return { record: new Blob([record]), company: players, me: parseInt(query.get("me") ?? "") || 0 };
}

/** @param {string} id */
async function fromMyGames(id) {
  const [mine, record] = await Promise.all([one("games", id), one("records", id)]);
  if (!mine || !record) throw failure("review_not_mine");
  return { record: new Blob([record.text]), company: mine.players, me: mine.me };
}

byId("whose", HTMLSelectElement).onchange = () => {
  const shown = game;
  if (shown) open(async () => ({ record: new Blob([shown.text]), company: shown.company }), at, Number(byId("whose", HTMLSelectElement).value));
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
    byId("opening-title").focus();
  },
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);

slider.addEventListener("input", () => go(slider.valueAsNumber));
chart.addEventListener("click", (event) => game && go(stepUnder(game, event)));
chart.addEventListener("pointermove", (event) => game && event.buttons === 1 && go(stepUnder(game, event)));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && game && event.target !== slider && event.target !== byId("whose") && !event.altKey && !event.metaKey) go(at + by);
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
  open(async () => ({ record: dropped }));
});

const [table, mine] = [query.get("table"), query.get("kept")];
text.value = table || mine ? "" : kept.text;
if (table || mine) {
  const way = byId("to-table", HTMLAnchorElement);
  Object.assign(way, table ? { href: `/t/${encodeURIComponent(table)}` } : { href: "/games", textContent: say("review_to_games") });
  [way.hidden, byId("another").hidden] = [false, true];
  open(() => (table ? fromTable(table) : fromMyGames(mine ?? "")), kept.at, kept.me);
} else if (kept.opened) {
  open(typed, kept.at, kept.me);
}
