/** One rule, in words. */
import { put, say, sentences } from "../words.js";

/** As in "Wild cards: Twos". @param {[string, string | number]} change */
export function labelOf([name, value]) {
  const choice = /^\d+$/.test(String(value))
    ? say(`rule_${name}_number`, { count: Number(value) })
    : say(`rule_${name}_${value}`);
  return say("labelled", { label: say(`rule_${name}`), text: choice });
}

/** What the rules for two change, and what the box beside them does. @param {import("../words.js").Message} offer @param {boolean} ticked */
export const forTwoHint = (offer, ticked) =>
  sentences(put(offer), say(ticked ? `${offer.key}.untick` : "for_two_endless"));
