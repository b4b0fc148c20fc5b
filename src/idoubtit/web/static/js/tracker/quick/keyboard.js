/** The quick count by keyboard: which of its keys a typed one stands for. */
import { meantBy, plainKey } from "../../common/keyboard.js";
import { RANKS, numberOf } from "../../common/ranks.js";
import { Deck } from "../deck.js";
import { followers } from "../position.js";
import { countIn, rankDue } from "./taps.js";

/** @type {Record<string, string>} */
const NAMED = {
  M: "mine",
  I: "took",
  X: "pile",
  H: "hand",
  W: "own-up",
  U: "undo",
  BACKSPACE: "undo",
  "+": "add",
  "=": "add",
  "-": "remove",
};
/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "down", ArrowDown: "down", ArrowRight: "up", ArrowUp: "up" };

/** The ids that it may mean, the likeliest first. @param {KeyboardEvent} event @param {import("./taps.js").Game} game */
export function keysMeant(event, game) {
  const [key, meant, { mode, count }] = [plainKey(event), meantBy(event), game.pad];
  const claiming = mode === "claim" || mode === "mine";
  if (key === "ENTER") return ["done", "truth"];
  if (claiming && ARROWS[event.key]) {
    const { rules, last } = countIn(game);
    const { ranks } = new Deck(rules);
    const from = rankDue(game) ?? last;
    return [`rank-${from ? followers(from, ARROWS[event.key], ranks)[0] : ranks[0]}`];
  }
  // As it is spoken: the number, and then the rank where there is a choice.
  if (claiming && !count && /^\d$/.test(key)) return [`count-${key === "0" ? 10 : key}`];
  if (RANKS.includes(meant)) return [`rank-${numberOf(meant)}`];
  return [NAMED[key], NAMED[key] === "add" && "more"].filter(Boolean);
}
