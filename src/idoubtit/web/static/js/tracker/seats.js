/** What a seat is called until somebody names it. That is a word, so it is in the reader's language. */
import { byId } from "../common/dom.js";
import { say } from "../common/words.js";

/** @typedef {import("./table.js").Setup} Setup */

/** Beyond this many, the seats have room only for short names. */
const ROOMY = 6;
/** Each seat's name in every language. It comes with the page. @type {Record<string, string[]>} */
const inAnyLanguage = JSON.parse(byId("decks").textContent ?? "").seats;

/** Seats as I see them: play passes to my left. @param {number} place How many seats to my left. @param {number} seats */
function wordsFor(place, seats) {
  if (place === 0) return { key: "track_seat_me", count: 0 };
  if (place * 2 === seats) return { key: "track_seat_across", count: 0 };
  const [side, count] = place * 2 < seats ? ["left", place] : ["right", seats - place];
  return { key: `track_seat_${side}${count > 1 && seats > ROOMY ? ".short" : ""}`, count };
}

/** @param {number} place @param {number} seats */
export function usualName(place, seats) {
  const { key, count } = wordsFor(place, seats);
  return say(key, { count });
}

/** How many seats to my left one is. @param {Setup} setup @param {number} seat */
export const placeOf = ({ players, me }, seat) => (seat - me + players.length) % players.length;

/** Whether nobody has named a seat. @param {Setup} setup @param {number} seat */
export function isUnnamed(setup, seat) {
  const { key, count } = wordsFor(placeOf(setup, seat), setup.players.length);
  return inAnyLanguage[`${key} ${count}`].includes(setup.players[seat]);
}

/** @param {Setup} setup @returns {Setup} */
export function inMyLanguage(setup) {
  const taken = setup.players.map((name) => name.toLowerCase());
  const players = setup.players.map((name, seat) => {
    const usual = usualName(placeOf(setup, seat), taken.length);
    return isUnnamed(setup, seat) && !taken.includes(usual.toLowerCase()) ? usual : name;
  });
  return { ...setup, players };
}
