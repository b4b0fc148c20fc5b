/** The story of a finished game, in a few moments. */
import { card, phrase, rankOf } from "./cards.js";
import { el, isolated } from "./dom.js";
import { face } from "./faces.js";
import { quotation, say } from "./words.js";

/**
 * @typedef {{kind: string, seat: number, caller: number | null, rank: string, count: number, cards: string[], pile: number,
 *   remark?: string}} Highlight
 * @typedef {{seats: {name: string, avatar: string}[], wild: string | null}} Played the game that it comes from
 */

const MOST_CARDS = 4;

/** Whose moment it was. @param {Highlight} highlight */
export const heroOf = ({ kind, seat, caller }) => (kind === "catch" && caller !== null ? caller : seat);

/** The false ones first, since they are the story. @param {Highlight} highlight @param {Played} played */
export function cardsOf({ cards, rank }, { wild }) {
  const isTrue = (/** @type {string} */ each) => Number([rank, wild].includes(rankOf(each)));
  return [...cards].sort((a, b) => isTrue(a) - isTrue(b)).slice(0, MOST_CARDS);
}

/** @param {Highlight} highlight @param {Played} played @param {number} [me] the seat that is "you" */
export function highlightText({ kind, seat, caller, count, rank, pile }, { seats }, me) {
  const attribute = seat === me ? "mine" : caller === me ? "caller" : "text";
  const names = { name: isolated(seats[seat].name), caller: caller === null ? "" : isolated(seats[caller].name) };
  return say(`highlight_${kind}.${attribute}`, { ...names, claim: phrase(count, rank), pile });
}

/** @param {Highlight} highlight @param {Played} played @param {number} [me] @param {string | false} [remark] */
export const highlightParts = (highlight, played, me, remark) => [
  face(played.seats[heroOf(highlight)].avatar, highlight.kind === "bluff" ? "sly" : "glad"),
  el("span", { class: "grow" }, el("b", {}, say(`highlight_${highlight.kind}`)), highlightText(highlight, played, me), remark ? quotation(remark) : null),
  el("span", { class: "laid" }, ...cardsOf(highlight, played).map(card)),
];
