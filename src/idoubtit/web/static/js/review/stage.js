/** The table at one step, with every card face up. */
import { RANKS, card, phrase } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { say } from "../words.js";

/** @import { Game, Step } from "./game.js" */

/** Cards of one rank are stacked and counted, so that a hand of fifty fits. @param {number[]} ranks */
function grouped(ranks) {
  const groups = [...new Set(ranks)].map((rank) => {
    const count = ranks.filter((each) => each === rank).length;
    const label = phrase(count, RANKS[rank - 1]);
    return el("span", { class: "group", role: "img", "aria-label": label }, card(RANKS[rank - 1]), count > 1 && `×${count}`);
  });
  return el("div", { class: "groups" }, ...groups);
}

/** With no suit to draw, the index stands in both corners. @param {number} rank */
function large(rank) {
  const face = card(RANKS[rank - 1]);
  face.dataset.index = RANKS[rank - 1];
  return face;
}

/** @param {Game} game @param {number} at */
export const stepName = (game, at) => (at ? say("review_at", { at, last: game.steps.length - 1 }) : say("review_deal"));

/** @param {Game} game @param {number} at */
function story(game, at) {
  const step = game.steps[at];
  const last = at === game.steps.length - 1;
  const [said, ...then] = step.says;
  const stands = step.kind === "claim" && game.steps[at + 1]?.kind !== "reveal";
  const rest = [stands && say("review_stands"), ...then, last && say(game.places ? "review_over" : "review_stops")];
  return [
    el("p", { class: "count" }, stepName(game, at)),
    el("p", { class: "said" }, said),
    el("p", {}, rest.filter(Boolean).join(" ")),
  ];
}

/** @param {Step} step */
function played(step) {
  if (!step.cards.length) return [];
  const verdict = step.bluff ? "bluff" : "true";
  return [
    step.cards.length > 4 ? grouped(step.cards) : el("div", { class: "laid" }, ...step.cards.map(large)),
    step.rank !== null && el("span", { class: `stamp ${verdict}` }, say(`review_${verdict}`)),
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
      place ? el("span", { class: "stamp place" }, say("place", { place: place })) : null,
    ),
    grouped(cards),
    proof && el("p", { class: "proof" }, el("b", {}, say("review_could", { name })), ` “${proof.reason}”`),
  );
}

/** @param {Step} step */
function pile(step) {
  const covered = step.kind === "claim" || (step.kind === "reveal" && step.caller === null && !step.bluff);
  const cards = say("cards", { count: step.pile.length });
  if (!step.pile.length) return [el("div", { class: "who" }, say(covered ? "review_nothing_beneath" : "review_pile_empty"))];
  return [el("div", { class: "who" }, say(covered ? "review_beneath" : "review_pile", { cards })), grouped(step.pile)];
}

/** @param {Game} game @param {number} at */
export function showStep(game, at) {
  fill(byId("story"), ...story(game, at));
  fill(byId("played"), ...played(game.steps[at]));
  fill(byId("hands"), ...game.players.map((_, seat) => hand(game, at, seat)));
  fill(byId("pile"), ...pile(game.steps[at]));
}
