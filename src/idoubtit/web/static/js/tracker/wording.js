/** The page's words about the game, in the reader's language. Names and cards are marked as not being words. */
import { shortName } from "../common/cards.js";
import { el, redraw } from "../common/dom.js";
import { put, say } from "../common/words.js";
import { SET } from "./deck.js";
import { index } from "./record.js";

/**
 * @typedef {import("../common/words.js").Message} Message
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./position.js").Setup} Setup
 */

/** Unicode's isolates carry the mark through the catalogue, to `marked`. @param {string} text */
export const verbatim = (text) => `\u2068${text}\u2069`;

/** Text as nodes, with whatever is `verbatim` set apart. @param {string} text */
export const marked = (text) =>
  text
    .split(/\u2068([^\u2068\u2069]*)\u2069/)
    .map((part, at) => (at % 2 ? el("bdi", { translate: "no" }, part) : part));

/** @param {Element} element @param {string} text */
export const show = (element, text) => redraw(element, text, () => marked(text));

/** As in the card's corner. @param {number} card */
export const corner = (card) => verbatim(shortName(index(card)));
/** @param {number[]} cards */
export const spelled = (cards) => verbatim(cards.map((card) => shortName(index(card))).join(" "));
/** @param {number} count @param {number} rank */
export const phrase = (count, rank) => say("phrase", { count, rank });

/** The values by which a message speaks of a player. @param {Setup} setup @param {number} seat */
export const player = ({ players, me }, seat) => ({ name: verbatim(players[seat]), you: seat === me });
/** @param {Setup} setup @param {number} seat */
export const who = (setup, seat) => (seat === setup.me ? say("you") : player(setup, seat).name);

/** A proof, or why an entry does not fit. @param {Message | null | undefined} message */
export const proof = (message) => (message ? put(withMarks(message)) : "");

/** @param {any} value @param {string} [name] @returns {any} */
function withMarks(value, name) {
  if (typeof value === "string") return name === "name" || name === "cards" ? verbatim(value) : value;
  if (Array.isArray(value)) return value.map((each) => withMarks(each));
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withMarks(each, key)]));
}

/** An entry as the whole table saw it. @param {Entry} entry @param {number} me @returns {Entry} */
export const withoutMyCards = (entry, me) =>
  "seat" in entry && entry.seat === me && entry.type !== "shows"
    ? Object.assign({}, entry, { cards: null, card: null })
    : entry;

/** @param {Entry} entry @param {Setup} setup @param {boolean} hidden Whether my hand is. */
export const lineFor = (entry, setup, hidden) => inWords(hidden ? withoutMyCards(entry, setup.me) : entry, setup);

/** @param {Entry} entry @param {Setup} setup */
function inWords(entry, setup) {
  if (entry.type === "jumps") return say("track_entry_jumps", { rank: entry.rank ?? 0 });
  if (entry.type === "starter") return say("track_entry_starter", { rank: entry.card });
  const by = player(setup, entry.seat ?? 0);
  /** @param {number[] | null} cards @param {import("../common/words.js").Values} [values] */
  const withAny = (cards, values) =>
    say(`track_entry_${entry.type}${cards ? "_cards" : ""}`, { ...by, ...values, cards: spelled(cards ?? []) });
  switch (entry.type) {
    case "claims":
      return withAny(entry.cards, { count: entry.count, rank: entry.rank });
    case "shows":
      return withAny(entry.cards, { lie: entry.lie });
    case "holds":
    case "takes":
      return withAny(entry.cards);
    case "draws":
      return withAny(entry.card === null ? null : [entry.card]);
    case "discards":
      return withAny(null, { count: SET, rank: entry.rank });
    case "has":
      return withAny(null, { count: entry.size });
    case "missed":
      return entry.seat === null
        ? say("track_entry_missed", { rank: entry.rank ?? 0 })
        : say("track_entry_resumes", { ...by, rank: entry.rank ?? 0 });
    default:
      return withAny(null);
  }
}
