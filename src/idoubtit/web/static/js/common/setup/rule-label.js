/** One rule, in words. */
import { say } from "../words.js";

/** As in "Wild cards: Twos". @param {[string, string | number]} change */
export function labelOf([name, value]) {
  const choice = /^\d+$/.test(String(value))
    ? say(`rule_${name}_number`, { count: Number(value) })
    : say(`rule_${name}_${value}`);
  return say("labelled", { label: say(`rule_${name}`), text: choice });
}
