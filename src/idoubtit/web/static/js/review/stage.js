/** The table at one step, with every card face up. */
import { numberOf, rankOf } from "../common/ranks.js";
import { dealtCard } from "../common/dealt-card.js";
import { byId, el, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { put, say, sentences } from "../common/words.js";

/** @import { Game, Step } from "./game.js" */

const MOST_LAID_OUT = 4;

/** Cards of one rank overlap, so that a hand of fifty fits. @param {Game} game @param {string[]} faces */
function grouped(game, faces) {
  const groups = [...new Set(faces.map(rankOf))].map((name) => {
    const [alike, rank] = [faces.filter((each) => rankOf(each) === name), numberOf(name)];
    const label = say(name === game.wild ? "review_wild" : "phrase", { count: alike.length, rank });
    return el(
      "span",
      { class: "group run", role: "img", "aria-label": label },
      ...alike.map((each) => dealtCard(each, game.wild)),
    );
  });
  return el("div", { class: "groups" }, ...groups);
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
    el("p", { class: "step-name" }, stepName(game, at)),
    el("p", { class: "said" }, said),
    el("p", {}, sentences(...rest)),
  ];
}

/** @param {Game} game @param {number} at */
function played(game, at) {
  const step = game.steps[at];
  const { cards } = step;
  if (!cards.length) return [];
  const stamp = step.kind === "discard" ? "discarded" : step.rank !== null && (step.bluff ? "bluff" : "true");
  return [
    cards.length > MOST_LAID_OUT
      ? grouped(game, cards)
      : el("div", { class: "laid" }, ...cards.map((each) => dealtCard(each, game.wild))),
    stamp && el("span", { class: `stamp ${stamp}` }, say(`review_${stamp}`)),
  ];
}

/** @param {Step} step @param {number} seat @param {number} cards @returns {import("../common/faces.js").Mood} */
function moodOf({ kind, seat: mover, caller, bluff }, seat, cards) {
  if (kind === "reveal" && (seat === mover || seat === caller)) return bluff === (seat === mover) ? "glum" : "glad";
  return kind === "claim" && seat === mover && bluff ? "sly" : cards ? "calm" : "glad";
}

/** @param {Game} game @param {number} at @param {number} seat */
function hand(game, at, seat) {
  const step = game.steps[at];
  const cards = game.hands[seat][at];
  const name = game.players[seat];
  const place = at === game.steps.length - 1 && game.places?.[seat];
  const proof = game.letGo?.[seat].get(at);
  return el(
    "li",
    { "aria-current": seat === (step.caller ?? step.seat) && "true" },
    el(
      "div",
      { class: "who" },
      face(game.company[seat].avatar, moodOf(step, seat, cards.length)),
      el("bdi", {}, name),
      seat === game.me && el("span", {}, say("you")),
      el("span", {}, cards.length ? say("cards", { count: cards.length }) : say("review_no_cards")),
      place ? el("span", { class: "stamp place" }, say("place", { place })) : null,
    ),
    grouped(game, cards),
    proof &&
      el("p", { class: "proof" }, el("b", {}, say("review_could", { name })), " ", say("quoted", { text: proof })),
  );
}

/** @param {Game} game @param {string} key its heading @param {string[]} cards */
const heap = (game, key, cards) => [
  el("div", { class: "who" }, say(key, { count: cards.length })),
  grouped(game, cards),
];

/** @param {Game} game @param {number} at */
function pile(game, at) {
  const step = game.steps[at];
  const covered = step.kind === "claim" || (step.kind === "reveal" && step.caller === null && !step.bluff);
  if (!step.pile.length) return heap(game, covered ? "review_nothing_beneath" : "review_pile_empty", []);
  return heap(game, covered ? "review_beneath" : "review_pile", step.pile);
}

/** The stock, the discards and whatever else is in no hand nor the pile. @param {Game} game @param {number} at */
const elsewhere = (game, at) =>
  [...game.elsewhere].map(
    ([place, cards]) =>
      cards[at].length > 0 && el("div", { id: `in-${place}` }, ...heap(game, `review_in_${place}`, cards[at])),
  );

/** @param {Game} game @param {number} at */
export function showStep(game, at) {
  fill(byId("story"), ...story(game, at));
  fill(byId("played"), ...played(game, at));
  fill(byId("hands"), ...game.players.map((_, seat) => hand(game, at, seat)));
  fill(byId("pile"), ...pile(game, at));
  fill(byId("elsewhere"), ...elsewhere(game, at));
}
