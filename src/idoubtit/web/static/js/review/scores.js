/** Each player's bluffs and calls, and the bluffs that they could have proved. */
import { byId, el, fill } from "../dom.js";
import { say } from "../words.js";

/** @import { Game } from "./game.js" */
/** @typedef {{at: number, reason: import("../words.js").Message}} LetGo */

const AT_A_TIME = 25;

/** @param {Game} game @param {number} seat @returns {LetGo[]} */
const letGo = (game, seat) =>
  game.steps.flatMap((step, at) => step.proofs.filter((proof) => proof.seat === seat).map(({ reason }) => ({ at, reason })));

/** @param {Game} game @param {number} seat @param {number} missed */
function row(game, seat, missed) {
  const { bluffs, got_away, caught, calls_right, calls_wrong } = game.tallies[seat];
  const place = game.places && el("small", {}, say("place", { place: game.places[seat] }));
  const counts = [bluffs, got_away, caught, calls_right, calls_wrong, missed].map((count) => el("td", {}, count));
  return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, game.players[seat]), " ", place), ...counts);
}

/** @param {Game} game @param {number} seat @param {LetGo[]} missed @param {(at: number) => void} visit */
function proofs(game, seat, missed, visit) {
  const list = el("ul");
  const more = el("button", { type: "button" }, say("review_proofs_more"));
  const extend = () => {
    const items = missed.slice(list.children.length, list.children.length + AT_A_TIME).map(({ at, reason }) => {
      const { seat: bluffer, count, rank } = game.steps[at];
      const heading = say("review_proof", { at, name: game.players[bluffer], count, rank: Number(rank) });
      const button = el("button", { type: "button" }, el("b", {}, heading), el("span", {}, say("quoted", { text: reason })));
      button.addEventListener("click", () => visit(at));
      list.append(el("li", {}, button));
      return button;
    });
    more.hidden = list.children.length === missed.length;
    return items[0];
  };
  extend();
  more.addEventListener("click", () => extend().focus());
  const summary = say("review_proofs_of", { name: game.players[seat], count: missed.length });
  return el("details", {}, el("summary", {}, summary), list, more);
}

/** @param {Game} game @param {(at: number) => void} visit */
export function showScores(game, visit) {
  const missed = game.players.map((_, seat) => letGo(game, seat));
  const seats = [...game.players.keys()].sort((one, other) => (game.places?.[one] ?? 0) - (game.places?.[other] ?? 0));
  fill(byId("scores"), ...seats.map((seat) => row(game, seat, missed[seat].length)));
  const lists = seats.filter((seat) => missed[seat].length).map((seat) => proofs(game, seat, missed[seat], visit));
  fill(byId("proofs"), ...lists, !lists.length && game.proved_to === null && el("p", {}, say("review_no_proofs")));
  fill(byId("proved-to"), game.proved_to !== null && say("review_proved_to", { at: game.proved_to }));
}
