/** Ranks and suits. It imports nothing, so that code with no page can use it. */

export const JOKER = "Joker";
/** In the catalogue and the tracker, a rank is its place here, from 1. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", JOKER];
export const SUITS = ["S", "H", "C", "D"];

/** @param {string} face */
export const rankOf = (face) => face.replace(/[SHCD]$/, "");
/** @param {string} rank */
export const numberOf = (rank) => RANKS.indexOf(rank) + 1;
