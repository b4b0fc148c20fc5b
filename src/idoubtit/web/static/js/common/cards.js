/** Drawing and naming cards. A face is a rank and a suit, such as "10H"; a rank alone draws with no suit. */
import { el, symbol } from "./dom.js";
import { JOKER, numberOf, rankOf } from "./ranks.js";
import { say } from "./words.js";

/** @param {string} rank */
export const rankName = (rank) => say("rank", { rank: numberOf(rank) });
/** @param {string} rank */
export const plural = (rank) => say("ranks", { rank: numberOf(rank) });
/** "two Aces". @param {number} count @param {string} rank */
export const phrase = (count, rank) => say("phrase", { count, rank: numberOf(rank) });
/** @param {string} face */
export const cardName = (face) =>
  say("card_name", { rank: numberOf(rankOf(face)), suit: face.slice(rankOf(face).length) });

/** As in the card's corner. @param {string} face */
export const shortName = (face) => say("card_index", { rank: numberOf(rankOf(face)) });

/** The same as an element, since a translator would take "A" for a word. @param {string} face */
export const cardIndex = (face) => el("b", { translate: "no" }, shortName(face));

/** Holds the parts for every size, and cards.css shows those that fit. @param {string} face */
export function card(face) {
  const rank = rankOf(face);
  const suit = face.slice(rank.length);
  const court = "JQK".includes(rank);
  return el(
    "span",
    { class: `card suit-${suit || "none"} rank-${rank}`, role: "img", "aria-label": cardName(face) },
    rank === JOKER ? symbol("jester", "jester") : !suit && symbol("claim-frame", "frame"),
    court ? symbol(`court-${rank}`, "court") : suit && symbol(`pips-${rank}`, "pips"),
    cardIndex(face),
    suit && symbol(`suit-${suit}`, "corner"),
    suit && symbol(`suit-${suit}`, "pip"),
  );
}

export const back = () => el("span", { class: "card back" });

const MOST_IN_A_FAN = 16;

/** The backs of a hand, as seats.css draws them. @param {number} size */
export function fan(size) {
  const shown = Math.min(size, MOST_IN_A_FAN);
  const backs = Array.from({ length: shown }, (_, at) => {
    const edge = el("i");
    edge.style.setProperty("--turn", String((at - (shown - 1) / 2) / Math.sqrt(shown + 2)));
    return edge;
  });
  return el("span", { class: "held" }, ...backs);
}
