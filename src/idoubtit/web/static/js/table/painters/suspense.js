/** The mood of the whole table, and the note that is for my eyes alone. */
import { card } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { put, say } from "../../common/words.js";
import { pointAtStake } from "../state/stakes.js";
import { animalAt, hide, mark, write } from "./parts.js";

/** @import { Play } from "../state/state.js" */

const MOST_CARDS = 4;

/** @param {Play} now */
function drawSecret(now) {
  const { secret, you } = now;
  hide("secret", !secret);
  redraw(byId("secret"), secret, () => {
    if (!secret || !you) return [];
    const { cards, lie, bluffs } = secret;
    const words = el(
      "span",
      { class: "grow" },
      el("b", {}, say(lie ? "secret_bluff" : "secret_truth")),
      el("small", {}, bluffs > 1 ? say("secret_bluffs", { count: bluffs }) : say("secret_mine")),
    );
    const laid = el("span", { class: "laid" }, ...cards.slice(0, MOST_CARDS).map(card));
    return [animalAt(now, you.seat, lie ? "sly" : "calm"), words, laid];
  });
}

/** @param {Play} now */
export function paintSuspense(now) {
  const { game } = now;
  const point = pointAtStake(now, game);
  const banner = point ? put(point) : game.showdown ? say("showdown") : "";
  mark("screen-game", { "match-point": banner, showdown: game.showdown });
  mark("felt", { hushed: game.looks && game.stakes, tense: game.looks && (game.stakes ?? 0) > 1 });
  hide("at-stake", !banner);
  write("at-stake", banner);
  drawSecret(now);
}
