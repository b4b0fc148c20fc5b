/** Why a button is grey, from what the server has said of the position. Empty where no word is needed. */
import { say } from "../common/words.js";
import { myAnswer, sayOf, scene } from "./scene.js";

/** @typedef {import("./scene.js").Play} Play @typedef {import("./scene.js").You} You */

/** Why nothing at all can be pressed. */
export function whyHeld() {
  if (scene.table?.paused) return say("why_paused");
  if (myAnswer()) return say(myAnswer()?.saved ? "why_answered" : "why_sending");
  return scene.busy ? say("why_reveal") : "";
}

/** @param {Play} now @param {You} you */
export const whyWait = ({ game }, you) => whyHeld() || (game.turn === you.seat ? "" : say("why_not_turn"));

/** On my turn, why I cannot draw or pass though the rules have it. @param {Play} now @param {You} you */
export function whyMustPlay({ round, game }, you) {
  if (round.rules.passing === "no" || you.may_draw || you.may_pass) return "";
  return say(game.lesson ? "why_lesson" : round.rules.passing === "draw" ? "why_no_stock" : "why_leading");
}

/** @param {Play} now @param {{seat: number}} you */
export function whyNotCall({ round, game }, you) {
  const claimer = game.claims.at(-1)?.[0];
  if (whyHeld()) return whyHeld();
  if (!game.open || claimer === undefined) return say("why_no_claim");
  if (claimer === you.seat) return sayOf("why_own_claim", claimer);
  if (game.lesson) return say("why_lesson");
  return say(round.rules.callers === "next" ? "why_next_calls" : "why_answered");
}
