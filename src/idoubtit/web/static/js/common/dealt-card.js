/** A card that somebody held, in a game that is looked back on. */
import { card } from "./cards.js";
import { rankOf } from "./ranks.js";

/** With no suit it keeps its index in the corner, unlike a claim, so that it reads in a fan. @param {string} face @param {string | null} [wild] */
export function dealtCard(face, wild) {
  const picture = card(face);
  picture.toggleAttribute("data-index", face === rankOf(face));
  picture.classList.toggle("wild", rankOf(face) === wild);
  return picture;
}
