/** Lists of cards. A card is its rank, from 1 (Ace) to 13 (King), or 14 for a Joker. */

/** @param {number[]} cards @param {number} rank */
export const countOf = (cards, rank) => cards.filter((card) => card === rank).length;
/** @param {number[]} cards */
export const sorted = (cards) => [...cards].sort((a, b) => a - b);
/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {number[]} cards @param {number[]} removed */
export function without(cards, removed) {
  const left = [...cards];
  for (const card of removed) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}
