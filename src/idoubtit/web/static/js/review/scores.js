/** Each player's bluffs and calls, and the bluffs that they could have proved. */
import { byId, el, fill } from "../common/dom.js";
import { say } from "../common/words.js";

/** @import { Game } from "./game.js" */
/** @typedef {[number, import("../common/words.js").Message]} LetGo a step, and the proof */

const AT_A_TIME = 25;

/** @param {Game} game @param {number} seat */
function row(game, seat) {
  const { bluffs, got_away, caught, calls_right, calls_wrong } = game.tallies[seat];
  const place = game.places && el("small", {}, say("place", { place: game.places[seat] }));
  const counts = [bluffs, got_away, caught, calls_right, calls_wrong, game.letGo?.[seat].size ?? "…"].map((count) =>
    el("td", {}, count),
  );
  return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, game.players[seat]), " ", place), ...counts);
}

/** @param {Game} game @param {number} seat @param {LetGo[]} missed @param {(at: number) => void} visit */
function proofs(game, seat, missed, visit) {
  const list = el("ul");
  const more = el("button", { type: "button" }, say("review_proofs_more"));
  const extend = () => {
    const items = missed.slice(list.children.length, list.children.length + AT_A_TIME).map(([at, reason]) => {
      const { seat: bluffer, count, rank } = game.steps[at];
      const heading = say("review_proof", { at, name: game.players[bluffer], count, rank: Number(rank) });
      const button = el(
        "button",
        { type: "button" },
        el("b", {}, heading),
        el("span", {}, say("quoted", { text: reason })),
      );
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

/** @param {Game} game @param {(at: number) => void} visit @param {number | null} [provedTo] the step at which time for proofs ran out */
export function showScores(game, visit, provedTo = null) {
  const { letGo, places } = game;
  const seats = [...game.players.keys()].sort((one, other) => (places?.[one] ?? 0) - (places?.[other] ?? 0));
  fill(byId("scores"), ...seats.map((seat) => row(game, seat)));
  const lists = letGo
    ? seats.filter((seat) => letGo[seat].size).map((seat) => proofs(game, seat, [...letGo[seat]], visit))
    : [];
  fill(byId("proofs"), ...lists, letGo && !lists.length && provedTo === null && el("p", {}, say("review_no_proofs")));
  if (provedTo !== null) fill(byId("proved-to"), say("review_proved_to", { at: provedTo }));
}
