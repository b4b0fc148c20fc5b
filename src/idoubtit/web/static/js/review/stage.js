/** The table at one step, with every card face up. */
import { JOKER, RANKS, card } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { put, say, sentences } from "../words.js";

/** @import { Game, Step } from "./game.js" */

const MOST_LAID_OUT = 4;

/** @param {Game} game @param {number} rank */
function face(game, rank) {
  const drawn = card(RANKS[rank - 1]);
  drawn.classList.toggle("wild", rank === game.wild);
  return drawn;
}

/** Cards of one rank are stacked and counted, so that a hand of fifty fits. @param {Game} game @param {number[]} ranks */
function grouped(game, ranks) {
  const groups = [...new Set(ranks)].map((rank) => {
    const count = ranks.filter((each) => each === rank).length;
    const label = say(rank === game.wild ? "review_wild" : "phrase", { count, rank });
    return el("span", { class: "group", role: "img", "aria-label": label }, face(game, rank), count > 1 && `×${count}`);
  });
  return el("div", { class: "groups" }, ...groups);
}

/** With no suit to draw, the index stands in both corners. @param {Game} game @param {number} rank */
function large(game, rank) {
  const drawn = face(game, rank);
  if (RANKS[rank - 1] !== JOKER) drawn.dataset.index = RANKS[rank - 1];
  return drawn;
}

/** @param {Game} game @param {number} at */
export const stepName = (game, at) => (at ? say("review_at", { at, last: game.steps.length - 1 }) : say("review_deal"));

/** @param {Game} game @param {number} at */
function story(game, at) {
  const step = game.steps[at];
  const last = at === game.steps.length - 1;
  const [said, ...then] = step.says.map(put);
  const stands = step.kind === "claim" && game.steps[at + 1]?.kind !== "reveal";
  const rest = [stands && say("review_stands"), ...then, last && say(game.places ? "review_over" : "review_stops")];
  return [
    el("p", { class: "count" }, stepName(game, at)),
    el("p", { class: "said" }, said),
    el("p", {}, sentences(...rest)),
  ];
}

/** @param {Game} game @param {Step} step */
function played(game, step) {
  const { cards } = step;
  if (!cards.length) return [];
  const stamp = step.kind === "discard" ? "discarded" : step.rank !== null && (step.bluff ? "bluff" : "true");
  return [
    cards.length > MOST_LAID_OUT ? grouped(game, cards) : el("div", { class: "laid" }, ...cards.map((rank) => large(game, rank))),
    stamp && el("span", { class: `stamp ${stamp}` }, say(`review_${stamp}`)),
  ];
}

/** @param {Game} game @param {number} at @param {number} seat */
function hand(game, at, seat) {
  const step = game.steps[at];
  const cards = game.hands[seat][at];
  const name = game.players[seat];
  const place = at === game.steps.length - 1 && game.places?.[seat];
  const proof = step.proofs.find((each) => each.seat === seat);
  return el(
    "li",
    { "aria-current": seat === (step.caller ?? step.seat) && "true" },
    el(
      "div",
      { class: "who" },
      el("bdi", {}, name),
      el("span", {}, cards.length ? say("cards", { count: cards.length }) : say("review_no_cards")),
      place ? el("span", { class: "stamp place" }, say("place", { place })) : null,
    ),
    grouped(game, cards),
    proof && el("p", { class: "proof" }, el("b", {}, say("review_could", { name })), " ", say("quoted", { text: proof.reason })),
  );
}

/** @param {Game} game @param {string} key its heading @param {number[]} cards */
const heap = (game, key, cards) => [el("div", { class: "who" }, say(key, { count: cards.length })), grouped(game, cards)];

/** @param {Game} game @param {Step} step */
function pile(game, step) {
  const covered = step.kind === "claim" || (step.kind === "reveal" && step.caller === null && !step.bluff);
  if (!step.pile.length) return heap(game, covered ? "review_nothing_beneath" : "review_pile_empty", []);
  return heap(game, covered ? "review_beneath" : "review_pile", step.pile);
}

/** The stock, the discards and whatever else is in no hand nor the pile. @param {Game} game @param {number} at */
const elsewhere = (game, at) =>
  [...game.elsewhere].map(([place, cards]) => cards[at].length > 0 && el("div", { id: `in-${place}` }, ...heap(game, `review_in_${place}`, cards[at])));

/** @param {Game} game @param {number} at */
export function showStep(game, at) {
  fill(byId("story"), ...story(game, at));
  fill(byId("played"), ...played(game, game.steps[at]));
  fill(byId("hands"), ...game.players.map((_, seat) => hand(game, at, seat)));
  fill(byId("pile"), ...pile(game, game.steps[at]));
  fill(byId("elsewhere"), ...elsewhere(game, at));
}
