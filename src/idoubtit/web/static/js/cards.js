/** Drawing and naming cards. A face is a rank and a suit, such as "10H"; a rank alone draws with no suit. */
import { el, symbol } from "./dom.js";
import { nth, say } from "./words.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = "SHCD";

/** @param {string} face */
export const rankOf = (face) => face.replace(/[SHCD]$/, "");
/** @param {string} rank */
export const rankName = (rank) => nth("ranks", RANKS.indexOf(rank));
/** @param {string} rank */
export const plural = (rank) => nth("ranks_plural", RANKS.indexOf(rank));
/** "two Aces". @param {number} count @param {string} rank */
export const phrase = (count, rank) => `${nth("counts", count)} ${count === 1 ? rankName(rank) : plural(rank)}`;

/** @param {string} face */
export function cardName(face) {
  const rank = rankName(rankOf(face));
  return rankOf(face) === face ? rank : say("card_name", { rank, suit: nth("suits", SUITS.indexOf(face.slice(-1))) });
}

/** @param {string} face */
export function card(face) {
  const rank = rankOf(face);
  const suit = face.slice(rank.length);
  return el(
    "span",
    { class: `card suit-${suit}`, role: "img", "aria-label": cardName(face) },
    el("b", {}, rank),
    suit && symbol(`suit-${suit}`, "corner"),
    "JQK".includes(rank) && symbol(`court-${rank}`, "court"),
    suit && symbol(`suit-${suit}`, "pip"),
  );
}

export const back = () => el("span", { class: "card back" });
