/** The ladder's page. */
import { tableLink } from "../common/addresses.js";
import { ANIMALS } from "../common/animals.js";
import { byId, el, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plain } from "../common/figures.js";
import { collectOwed } from "../common/progress/keeping.js";
import { FIRST_RATING, ratingsAfter } from "../common/progress/rating.js";
import { myIdentity } from "../common/identity.js";
import { myTables, onRemembered, recall, remember } from "../common/local-storage.js";
import { openTable } from "../common/opening.js";
import { showProblem } from "../common/problem.js";
import { cast, ratings } from "../common/rivals.js";
import { all, keepDrawn } from "../common/indexed-db.js";
import { say } from "../common/words.js";
import { SETTINGS, STEPS, nextStep, titleOf } from "../common/progress/ladder.js";

/** @import { Step } from "../common/progress/ladder.js" */

/** @param {Step} step @param {Element} problem */
function begin(step, problem) {
  const { name, avatar } = myIdentity();
  // The same stand-in each time, when a rival has my animal.
  const spare = ANIMALS.find((animal) => Object.values(cast).every((rival) => rival.avatar !== animal));
  const mine = { name, avatar: step.bots.some((bot) => cast[bot]?.avatar === avatar) ? spare : avatar };
  const { pace, window, shout } =
    recall("setup", /** @type {{settings?: Record<string, unknown>}} */ ({})).settings ?? {};
  return openTable("solo", [mine, ...step.bots.map((bot) => ({ bot }))], { ...SETTINGS, pace, window, shout }, problem);
}

/** The way into this step's match: back to it, if one is under way. @param {Step} step @param {boolean} again @param {Element} problem */
function door(step, again, problem) {
  const style = again ? "button" : "button gold big";
  const code = recall(`ladder.${step.id}`, "");
  if (myTables().some((table) => table.code === code))
    return el("a", { class: style, href: tableLink(code) }, say("ladder_carry_on"));
  const button = el("button", { class: style }, say(again ? "ladder_again" : "ladder_play", { name: titleOf(step) }));
  button.onclick = () => begin(step, problem).then((opened) => opened && remember(`ladder.${step.id}`, opened));
  return button;
}

/** @param {Step} step @param {"beaten" | "next" | "later"} state */
function rung(step, state) {
  const problem = el("p", { class: "notice", role: "alert" });
  const company = step.id in cast ? say("ladder_company", { name: cast[step.bots[1]].name }) : "";
  return el(
    "li",
    { class: `rung ${state} ${state === "next" ? "felt" : "panel"}`, id: `step-${step.id}` },
    face(step.avatar, state === "beaten" ? "glum" : state === "next" ? "sly" : "calm"),
    el(
      "div",
      { class: "grow" },
      el("h2", {}, titleOf(step), " ", el("small", {}, say("ladder_rated", { rating: plain(ratings[step.bots[0]]) }))),
      state === "beaten" && el("p", {}, el("b", {}, say("ladder_beaten")), " ", say(`ladder_secret_${step.id}`)),
      state === "next" &&
        el(
          "p",
          {},
          say(step.id in cast ? "ladder_find_out" : "ladder_experts.about", { name: titleOf(step) }),
          " ",
          company,
        ),
    ),
    state !== "later" && door(step, state === "beaten", problem),
    problem,
  );
}

/** @param {Error} fault */
const showFault = (fault) => showProblem(byId("problem"), fault.message);

async function draw() {
  const [beaten, games] = (await Promise.all([all("ladder"), all("games")]).catch(showFault)) ?? [[], []];
  const next = nextStep(beaten);
  const won = STEPS.filter((step) => beaten.some(({ id }) => id === step.id));
  fill(byId("rating"), say("ladder_my_rating", { rating: plain(ratingsAfter(games).at(-1)?.rating ?? FIRST_RATING) }));
  fill(byId("climbed"), say(next ? "ladder_climbed" : "ladder_top", { count: won.length, of: STEPS.length }));
  // What there is to do comes first, however far up it is.
  fill(
    byId("ahead"),
    ...STEPS.filter((step) => !won.includes(step)).map((step) => rung(step, step === next ? "next" : "later")),
  );
  fill(byId("behind"), ...won.reverse().map((step) => rung(step, "beaten")));
}

await keepDrawn(draw);
onRemembered("unfinished", draw);
collectOwed().catch(showFault);
