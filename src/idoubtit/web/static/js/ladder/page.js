/** The ladder's page: the road up, and the rung that is chosen on it. */
import { link } from "../common/addresses.js";
import { onNewDay } from "../common/clock.js";
import { byId, el, fill, redraw, stillMotion, svg } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plain } from "../common/figures.js";
import { all, keepDrawn } from "../common/indexed-db.js";
import { onRemembered } from "../common/local-storage.js";
import { showProblem } from "../common/problem.js";
import { collectOwed } from "../common/progress/keeping.js";
import { RUNGS, STEPS, nextStep, numberOf, stepOf, taughtRivals } from "../common/progress/ladder.js";
import { FIRST_RATING, ratingsAfter } from "../common/progress/rating.js";
import { cast } from "../common/rivals.js";
import { say } from "../common/words.js";
import { drawDaily } from "./daily-card.js";
import { openRung, underWayAt } from "./opening.js";
import { goalText } from "./wording.js";

/**
 * @import { Rows } from "../common/indexed-db.js"
 * @import { Step } from "../common/progress/ladder.js"
 * @typedef {"beaten" | "next" | "later"} Stage
 */

/** @type {Record<string, {preset: string, rivals: string[], goal: import("../table/state/protocol.js").Goal}>} */
const OUTLINES = JSON.parse(byId("rungs").textContent ?? "");
const MOODS = /** @type {const} */ ({ beaten: "glum", next: "sly", later: "calm" });
const [TICK, CROWN] = ["m5 12.5 5 5 9-10", "M4 18h16l1-11-5 4-4-7-4 7-5-4z"];

/** @type {Rows["ladder"][]} */
let rows = [];
/** By a tap on the road. Otherwise it is the next. @type {Step | undefined} */
let chosen;

/** @param {Step} step @returns {Stage} */
const stageOf = (step) =>
  rows.some(({ id }) => id === step.id) ? "beaten" : step === nextStep(rows) ? "next" : "later";

/** @param {string} d */
const icon = (d) => svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d }));

/** @param {Step} step @param {Step} shown */
function stop(step, shown) {
  const stage = stageOf(step);
  const mark = stage === "beaten" ? icon(TICK) : step.number > RUNGS ? icon(CROWN) : step.number;
  const button = el(
    "button",
    { "data-key": step.id, "aria-pressed": String(step === shown), "aria-current": stage === "next" && "step" },
    el("span", { class: "medal", "aria-hidden": "true" }, face(step.avatar, MOODS[stage]), el("i", {}, mark)),
    el("span", { class: "sr-only" }, numberOf(step), " "),
    el("b", {}, say(`rung_${step.id}`)),
    stage === "beaten" && el("span", { class: "sr-only" }, " ", say("ladder_beaten")),
  );
  button.onclick = () => {
    chosen = step;
    drawLadder();
    byId("rung-title").focus({ preventScroll: true });
    byId("chosen").scrollIntoView({ block: "nearest", behavior: stillMotion() ? "auto" : "smooth" });
  };
  return el("li", { class: `rung ${stage}`, id: `step-${step.id}` }, button);
}

/** @param {Step} step @param {Stage} stage @param {boolean} begun */
function door(step, stage, begun) {
  if (stage === "later" && !begun) return el("p", { class: "shut" }, say("ladder_shut"));
  const label = say(begun ? "ladder_carry_on" : stage === "beaten" ? "ladder_again" : "ladder_play");
  const button = el("button", { class: "gold big", "data-key": "play" }, label);
  button.onclick = () => openRung(step.id, byId("problem"));
  return button;
}

/** @param {Step} step @param {Stage} stage @param {boolean} begun */
function card(step, stage, begun) {
  const { preset, rivals, goal } = OUTLINES[step.id];
  const facts = [numberOf(step), say(`preset_${preset}`), stage === "beaten" && say("ladder_beaten")];
  const name = goal.rival ? cast[rivals[goal.rival - 1]].name : "";
  return [
    el(
      "header",
      {},
      face(step.avatar, MOODS[stage]),
      el(
        "div",
        { class: "grow" },
        el("small", {}, facts.filter(Boolean).join(" · ")),
        el("h2", { id: "rung-title", tabindex: -1 }, say(`rung_${step.id}`)),
      ),
    ),
    el("p", {}, say(`rung_${step.id}.lesson`)),
    el("p", { class: "aim" }, el("small", {}, say("goal_title")), el("b", {}, goalText(goal, name))),
    door(step, stage, begun),
    stage === "beaten" &&
      step.id in cast &&
      el("a", { href: link(`/notebook#${step.id}`) }, say("ladder_notes_on", { name: cast[step.id].name })),
  ];
}

function drawLadder() {
  const [next, stages] = [nextStep(rows), STEPS.map(stageOf)];
  const shown = chosen ?? next ?? STEPS[RUNGS];
  const [stage, begun] = [stageOf(shown), Boolean(underWayAt(shown.id))];
  fill(byId("climbed"), say(next ? "ladder_climbed" : "ladder_top", { count: taughtRivals(rows).length, of: RUNGS }));
  redraw(byId("chosen"), [shown, stage, begun], () => card(shown, stage, begun));
  redraw(byId("road"), [shown, stages], () => STEPS.map((step) => stop(step, shown)));
}

/** @param {Error} fault */
const showFault = (fault) => showProblem(byId("problem"), fault.message);

async function draw() {
  const [kept, games] = (await Promise.all([all("ladder"), all("games")]).catch(showFault)) ?? [[], []];
  rows = kept;
  fill(byId("rating"), say("ladder_my_rating", { rating: plain(ratingsAfter(games).at(-1)?.rating ?? FIRST_RATING) }));
  drawLadder();
  drawDaily(rows);
}

chosen = stepOf(location.hash.slice(1));
// Coming back from a rung, the next is wanted.
addEventListener("pagehide", () => (chosen = undefined));
await keepDrawn(draw);
// What is above it was empty when the browser went there.
if (location.hash === "#daily") byId("daily").scrollIntoView({ block: "center" });
onRemembered("unfinished", draw);
onNewDay(draw);
collectOwed().catch(showFault);
