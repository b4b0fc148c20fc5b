/** What Review opens on: the game's story, and my turning points. */
import { RANKS } from "../cards.js";
import { byId, el, fill, isolated } from "../dom.js";
import { highlightParts } from "../highlights.js";
import { openBy } from "../opening.js";
import { position } from "../position.js";
import { listing, put, say, sentences } from "../words.js";

/** @import { Game, Point } from "./game.js" */

/** A worker reads the record again. */
const PATIENCE_MS = 20_000;

/** @param {Game} game */
const seatsOf = ({ players, company }) => players.map((name, seat) => ({ name, avatar: company[seat].avatar }));

/** @param {Game} game */
function ending({ players, places, moves, me }) {
  if (!places) return say("review_unfinished");
  const winners = players.filter((_, seat) => places[seat] === 1);
  const you = places[me] === 1 && winners.length === 1;
  return sentences(say("review_won", { names: listing(winners.map(isolated)), count: moves.length, you }), !you && say("review_my_place", { place: places[me] }));
}

/** @param {Game} game @param {Game["highlights"][number]} highlight @param {(at: number) => void} visit */
function highlightRow(game, { kind, step, caller, pile }, visit) {
  const { seat, rank, count } = game.steps[step];
  const highlight = { kind, seat, caller, pile, count, rank: RANKS[(rank ?? 1) - 1], cards: game.played[step] };
  const button = el("button", { type: "button" }, ...highlightParts(highlight, { seats: seatsOf(game), wild: RANKS[(game.wild ?? 0) - 1] }, game.me));
  button.onclick = () => visit(step);
  return el("li", {}, button);
}

/** @param {Game} game @param {Point} point @param {(at: number) => void} visit */
function pointCard(game, { move, fact, seen, did, better, why, proved }, visit) {
  const problem = el("p", { class: "notice", role: "alert" });
  const again = el("button", { type: "button", class: `again ${better ? "gold" : ""}` }, say("try_again"));
  const players = game.company.map(({ avatar, bot }) => ({ avatar, bot }));
  again.onclick = () => openBy("/page/second-try", { record: game.text, me: game.me, fact, players, kids: "kids" in document.body.dataset }, problem, PATIENCE_MS);
  const look = el("button", { type: "button" }, say("point_look"));
  look.onclick = () => visit(game.moves[move]);
  return el(
    "li",
    { class: `panel point ${better ? "mistake" : "good"}` },
    el("h3", {}, say(better ? "point_mistake" : "point_good"), " ", el("small", {}, say("point_at", { number: move + 1 }))),
    position(seen, seatsOf(game), { suited: game.hands[game.me][game.moves[move] - 1] }),
    el("p", {}, put(did), better && el("b", {}, put(better))),
    el("p", { class: "why" }, el("span", { class: `basis ${proved ? "proved" : ""}` }, say(proved ? "point_proved" : "point_guess")), " ", sentences(...why.map(put))),
    problem,
    el("div", { class: "pair" }, again, look),
  );
}

/** @param {Game} game @param {(at: number) => void} visit */
export function showSummary(game, visit) {
  const { players, points, me } = game;
  fill(byId("whose"), ...players.map((name, seat) => el("option", { value: seat, selected: seat === me }, name)));
  fill(byId("ending"), ending(game));
  fill(byId("highlights"), ...game.highlights.map((highlight) => highlightRow(game, highlight, visit)));
  const flawless = game.proved_to === null && points.every(({ better }) => !better);
  fill(byId("praise"), flawless && sentences(say("review_well_played"), points.length && say("review_best_moments")));
  fill(byId("points"), ...points.map((point) => pointCard(game, point, visit)));
  byId("points-hint").hidden = !points.length;
}
