/** The story of a finished game, in a few moments. */
import { card, phrase } from "../cards.js";
import { el } from "../dom.js";
import { say } from "../words.js";
import { remarkText } from "./banter.js";
import { isMe, matches, memberAt, nameOf } from "./scene.js";
import { animalAt } from "./seats.js";
import { preferences } from "./sound.js";

/** @typedef {import("./scene.js").Highlight} Highlight */

const MOST_CARDS = 4;

/** Whose moment it was. @param {Highlight} highlight */
export const heroOf = ({ kind, seat, caller }) => (kind === "catch" && caller !== null ? caller : seat);

/** The false ones first, since they are the story. @param {Highlight} highlight */
export const cardsOf = ({ cards, rank }) => [...cards].sort((a, b) => Number(matches(a, rank)) - Number(matches(b, rank))).slice(0, MOST_CARDS);

/** @param {Highlight} highlight @param {boolean} toMe whether the reader is "you" */
export function highlightText({ kind, seat, caller, count, rank, pile }, toMe) {
  const attribute = toMe && isMe(seat) ? "mine" : toMe && caller !== null && isMe(caller) ? "caller" : "text";
  const names = { name: nameOf(memberAt(seat)), caller: caller === null ? "" : nameOf(memberAt(caller)) };
  return say(`highlight_${kind}.${attribute}`, { ...names, claim: phrase(count, rank), pile });
}

/** @param {Highlight} highlight */
export function highlightRow(highlight) {
  const { kind, remark } = highlight;
  const said = preferences.talk && remark && el("q", {}, remarkText(remark));
  return el(
    "li",
    {},
    animalAt(heroOf(highlight), kind === "bluff" ? "sly" : "glad"),
    el("span", { class: "grow" }, el("b", {}, say(`highlight_${kind}`)), highlightText(highlight, true), said),
    el("span", { class: "laid" }, ...cardsOf(highlight).map(card)),
  );
}
