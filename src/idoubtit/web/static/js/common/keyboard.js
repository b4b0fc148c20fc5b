/** What a typed key means, in the reader's language and on any keyboard. */
import { shortName } from "./cards.js";
import { JOKER, RANKS } from "./ranks.js";
import { byId } from "./dom.js";
import { say } from "./words.js";

const ENGLISH_MOVES = { P: "play", C: "call", L: "let_go", U: "let_all_go", D: "draw" };
/** @type {Record<string, string>} */
const EVERYWHERE = { 0: "10", T: "10", 1: "A", "*": JOKER };

/** @param {string} key */
const isLatin = (key) => /^[A-Z]$/.test(key);

/** The key in capitals. A digit is known by its place, and so is a letter of an alphabet that is not Latin. @param {KeyboardEvent} event */
export function plainKey({ key, code }) {
  const typed = key.toUpperCase();
  return key.length > 1 || /[A-Z\d*]/.test(typed) ? typed : (code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? typed);
}

/** A rank, a move by its name in the catalogue's `shortcut`, or else the plain key. @param {KeyboardEvent} event */
export function meantBy(event) {
  const [typed, plain] = [event.key.toUpperCase(), plainKey(event)];
  /** @type {Record<string, string>} */
  const own = Object.fromEntries([
    ...RANKS.map((rank) => [shortName(rank), rank]),
    ...Object.values(ENGLISH_MOVES).map((move) => [say(`shortcut.${move}`), move]),
  ]);
  // English's letters stand in where the keyboard cannot type the language's own.
  /** @type {Record<string, string>} */
  const letters = isLatin(say("shortcut.call"))
    ? own
    : isLatin(typed)
      ? { ...ENGLISH_MOVES, A: "A", J: "J", Q: "Q", K: "K" }
      : {};
  return own[typed] ?? letters[plain] ?? EVERYWHERE[plain] ?? (isLatin(plain) ? "" : plain);
}

/** @param {KeyboardEvent} event */
export const isBare = ({ ctrlKey, metaKey, altKey, repeat }) => !(ctrlKey || metaKey || altKey || repeat);

/** What the key means, if it is meant for the part of the page with this id. @param {KeyboardEvent} event @param {string} id */
export const shortcut = (event, id) =>
  isBare(event) && byId(id).offsetParent && !document.querySelector("dialog:modal") ? meantBy(event) : "";
