/** The story of a finished game, in a few moments. */
import { phrase } from "./cards.js";
import { numberOf, rankOf } from "./ranks.js";
import { dealtCard } from "./dealt-card.js";
import { el } from "./dom.js";
import { face } from "./faces.js";
import { quotation, say, sentences } from "./words.js";

/**
 * @typedef {{kind: string, seat: number, caller: number | null, rank: string, count: number, cards: string[], pile: number,
 *   remark?: string}} Highlight
 * @typedef {{seats: {name: string, avatar: string}[], wild: string | null}} Played the game that it comes from
 */

const MOST_CARDS = 4;

/** Whose moment it was. @param {Highlight} highlight */
export const heroOf = ({ kind, seat, caller }) => (kind === "catch" && caller !== null ? caller : seat);

/** The false ones first and then the wild, since they are the story. @param {Highlight} highlight @param {Played} played */
export function cardsOf({ cards, rank }, { wild }) {
  const plainness = (/** @type {string} */ each) => [wild, rank].indexOf(rankOf(each));
  return [...cards].sort((a, b) => plainness(a) - plainness(b)).slice(0, MOST_CARDS);
}

/** @param {Highlight} highlight @param {Played} played @param {number} [me] the seat that is "you" */
export function highlightText({ kind, seat, caller, count, rank, cards, pile }, { seats, wild }, me) {
  const attribute = seat === me ? "mine" : caller === me ? "caller" : "text";
  const names = { name: seats[seat].name, caller: caller === null ? "" : seats[caller].name };
  const wilds = cards.filter((each) => rankOf(each) === wild).length;
  const key = kind === "trap" && wilds ? "highlight_wild_trap" : `highlight_${kind}`;
  const said = say(`${key}.${attribute}`, {
    ...names,
    claim: phrase(count, rank),
    pile,
    wilds,
    wild: numberOf(wild ?? ""),
  });
  return sentences(said, cards.length > count && say("highlight_extras", { count: cards.length }));
}

/** @param {Highlight} highlight @param {Played} played @param {number} [me] @param {string | false} [remark] */
export const highlightParts = (highlight, played, me, remark) => [
  face(played.seats[heroOf(highlight)].avatar, highlight.kind === "bluff" ? "sly" : "glad"),
  el(
    "span",
    { class: "grow" },
    el("b", {}, say(`highlight_${highlight.kind}`)),
    highlightText(highlight, played, me),
    remark ? quotation(remark) : null,
  ),
  el("span", { class: "laid" }, ...cardsOf(highlight, played).map((each) => dealtCard(each, played.wild))),
];
