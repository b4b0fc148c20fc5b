/** What Review opens on: the lesson, the game's story, and my turning points. */
import { RANKS } from "../common/ranks.js";
import { byId, el, fill } from "../common/dom.js";
import { highlightParts } from "../common/highlights.js";
import { openBy } from "../common/opening.js";
import { position } from "../common/position-picture.js";
import { listing, put, say, sentences } from "../common/words.js";
import { PATIENCE_MS, latePart } from "./asking.js";
import { showLesson, showRecent } from "./lesson.js";

/** @import { Critique, Game, Point } from "./game.js" */

const MOST_POINTS = 3;
const askForPoints = latePart(byId("judging"));
/** The seat whose lesson is on screen. @type {{game: Game, critique: Critique} | null} */
let judged = null;

/** For when my games have changed. */
export const redrawRecent = () => judged && showRecent(byId("recent"), judged);

/** @param {Game} game */
const seatsOf = ({ players, company }) => players.map((name, seat) => ({ name, avatar: company[seat].avatar }));

/** @param {Game} game */
function ending({ players, places, moves, me }) {
  if (!places) return say("review_unfinished");
  const winners = players.filter((_, seat) => places[seat] === 1);
  const you = places[me] === 1 && winners.length === 1;
  return sentences(
    say("review_won", { names: listing(winners), count: moves.length, you }),
    !you && say("review_my_place", { place: places[me] }),
  );
}

/** @param {Game} game @param {Game["highlights"][number]} highlight @param {(at: number) => void} visit */
function highlightRow(game, { kind, step, caller, pile }, visit) {
  const { seat, rank, count, cards } = game.steps[step];
  const highlight = { kind, seat, caller, pile, count, rank: RANKS[(rank ?? 1) - 1], cards };
  const button = el(
    "button",
    { type: "button" },
    ...highlightParts(highlight, { seats: seatsOf(game), wild: game.wild }, game.me),
  );
  button.onclick = () => visit(step);
  return el("li", {}, button);
}

/** @param {Game} game @param {Point} point @param {(at: number) => void} visit */
function pointCard(game, { move, fact, seen, did, better, why, proved, cost, wins }, visit) {
  const problem = el("p", { class: "notice", role: "alert" });
  const again = el("button", { type: "button", class: `again ${better ? "gold" : ""}` }, say("try_again"));
  const players = game.company.map(({ avatar, bot, named }) => ({ avatar, bot, named }));
  again.onclick = () =>
    openBy(
      "/page/second-try",
      { record: game.text, me: game.me, fact, players, kids: "kids" in document.body.dataset },
      problem,
      PATIENCE_MS,
    );
  const look = el("button", { type: "button" }, say("point_look"));
  look.onclick = () => visit(game.moves[move]);
  return el(
    "li",
    { class: `panel point ${better ? "mistake" : "good"}` },
    el(
      "h3",
      {},
      say(better ? "point_mistake" : "point_good"),
      " ",
      el("small", {}, say("point_at", { number: move + 1 })),
    ),
    better &&
      el("p", { class: "cost" }, wins ? say("point_cost_game") : say("point_cost", { count: Math.round(cost) })),
    position(seen, seatsOf(game), { suited: game.hands[game.me][game.moves[move] - 1], wild: game.wild }),
    el("p", {}, put(did), better && el("b", {}, put(better))),
    el(
      "p",
      { class: "why" },
      el("span", { class: `basis ${proved ? "proved" : ""}` }, say(proved ? "point_proved" : "point_guess")),
      " ",
      sentences(...why.map(put)),
    ),
    problem,
    el("div", { class: "pair" }, again, look),
  );
}

/** @param {Game} game @param {Critique} critique */
function verdict({ stoodIn, me }, { points, decisions, habit, stopped_at: stoppedAt }) {
  const flawless = decisions > 0 && !habit && stoppedAt === null && points.every(({ better }) => !better);
  return sentences(
    stoodIn[me] && say("review_stood_in"),
    stoppedAt !== null && say("review_judged_to", { number: stoppedAt + 1 }),
    flawless && say("review_well_played"),
    flawless && points.length && say("review_best_moments"),
  );
}

/** @param {Game} game @param {(at: number) => void} visit */
export function showSummary(game, visit) {
  byId("whose", HTMLSelectElement).value = String(game.me);
  fill(byId("ending"), ending(game));
  fill(byId("highlights"), ...game.highlights.map((highlight) => highlightRow(game, highlight, visit)));
  // Empty cards hold the points' place, so that what is beneath them hardly moves when they come.
  fill(
    byId("points"),
    ...game.moves.slice(0, MOST_POINTS).map(() => el("li", { class: "panel awaited", "aria-hidden": "true" })),
  );
  byId("points-hint").hidden = !game.moves.length;
  fill(byId("praise"));
  judged = null;
  showLesson(game, null);
  askForPoints(game, `points/${game.me}`, say("review_thinking"), (/** @type {Critique} */ critique) => {
    judged = { game, critique };
    showLesson(game, critique);
    redrawRecent();
    fill(byId("praise"), verdict(game, critique) || null);
    fill(byId("points"), ...critique.points.map((point) => pointCard(game, point, visit)));
    byId("points-hint").hidden = !critique.points.length;
  });
}
