/** My hand, the cards picked from it, and the claim that they would make. The server says which claims there are. */
import { rankOf } from "../../common/ranks.js";
import { matches } from "./state.js";

/** @import { State } from "./state.js" */

/** A card's id is its face and which copy it is, since several decks repeat faces. @param {State} state */
export const cardIds = ({ you }) => (you?.hand ?? []).map((face, at, hand) => `${face} ${at - hand.indexOf(face)}`);
/** @param {string} id */
export const faceOf = (id) => id.split(" ")[0];
/** @param {string} id */
export const rankOfId = (id) => rankOf(faceOf(id));

/** The one card that this step of a practice round asks me for. @param {State} state */
export const lessonCard = ({ game, you }) => (game?.turn === you?.seat ? game?.lesson?.play?.card : undefined);

/** Neighbours read as they lie, so King comes before Ace. @param {string[]} ranks */
export function inOrder(ranks) {
  const high = ranks.length <= 3 && ranks[0] === "A" ? ranks.filter((rank) => "QK".includes(rank)) : [];
  return [...high, ...ranks.filter((rank) => !high.includes(rank))];
}

/** The ranks that my next claim may be, as far as they are known. @param {State} state */
export function myRanks({ game, you }) {
  if (!game || game.turn !== you?.seat) return inOrder(you?.coming[0] ?? []);
  return game.lesson?.play ? [game.lesson.play.rank] : inOrder(game.ranks);
}

/** @param {State} state @param {string[]} cards @param {string | undefined} rank @param {number} count as claimed */
export const isLie = (state, cards, rank, count) =>
  cards.length > count || !cards.every((face) => matches(state, face, rank));

/** The claim that Play would make. Unless one is chosen, the rank is the one that most of the cards have. @param {State} state */
export function draft(state) {
  const { choice, picked, you } = state;
  const cards = cardIds(state).flatMap((id) => (picked.includes(id) ? [faceOf(id)] : []));
  const ranks = myRanks(state);
  const matching = (/** @type {string} */ rank) => cards.filter((face) => rankOf(face) === rank).length;
  const commonest = [...ranks].sort((a, b) => matching(b) - matching(a)).at(0);
  const rank = (choice.among === String(ranks) && choice.rank) || commonest;
  const counts = you?.counts ?? [];
  /** How many of these cards can go unclaimed, the fewest first. With no such number, they make no claim. */
  const hideable = counts
    .map((count) => cards.length - count)
    .filter((extras) => extras >= 0 && extras <= (you?.extras ?? 0))
    .reverse();
  const extras = hideable.findLast((each) => each <= choice.extras) ?? hideable[0] ?? 0;
  const lacking = hideable.length ? 0 : (counts.find((count) => count > cards.length) ?? cards.length) - cards.length;
  const lie = isLie(state, cards, rank, cards.length - extras);
  return { cards, rank, count: cards.length - extras, extras, hideable, lacking, lie };
}
