/** The game as a seat's record. The notation is fixed, so these words are never shown or translated. */
import { RANKS } from "../common/ranks.js";
import { setOf } from "./deck.js";

/** @typedef {import("./table.js").Entry} Entry @typedef {import("./table.js").Setup} Setup */

const COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");

/** @param {number} rank */
export const index = (rank) => RANKS[rank - 1];
/** @param {number} rank */
const plural = (rank) => NAMES[rank - 1] + (rank === 6 ? "es" : "s");
/** @param {number} count @param {number} rank */
export const writeClaim = (count, rank) => `${COUNTS[count] ?? count} ${count === 1 ? NAMES[rank - 1] : plural(rank)}`;
/** @param {number[] | null} cards */
const listed = (cards, lead = "") => (cards?.length ? `${lead} ${cards.map(index).join(" ")}` : "");

/** @param {Entry} entry @param {string[]} players */
function lineOf(entry, players) {
  if (entry.type === "starter") return `starter ${index(entry.card)}`;
  if (entry.type === "jumps") return `jump to ${entry.rank ? plural(entry.rank) : "any"}`;
  const name = players[entry.seat ?? 0];
  switch (entry.type) {
    case "claims":
      return `${name} claims ${writeClaim(entry.count, entry.rank)}${listed(entry.cards, " with")}`;
    case "shows":
      return `${name} shows${listed(entry.cards) || (entry.lie ? " a lie" : " the truth")}`;
    case "holds":
    case "takes":
      return `${name} ${entry.type}${listed(entry.cards)}`;
    case "draws":
      return `${name} draws${listed(entry.card === null ? null : [entry.card])}`;
    case "discards":
      return `${name} discards${listed(setOf(entry.rank))}`;
    case "has":
      return `${name} has ${entry.size}`;
    case "missed":
      if (entry.seat !== null) return `${name} resumes${entry.rank ? ` on ${plural(entry.rank)}` : ""}`;
      return entry.rank ? `now on ${plural(entry.rank)}` : "missed some";
    default:
      return `${name} ${entry.type}`;
  }
}

/** The number of the line on which the entries begin. @param {Setup} setup */
export const firstLine = (setup) => write(setup, []).split("\n").length;

/** @param {Setup} setup @param {(Entry | null)[]} entries One that is left out keeps its line, blank. */
export function write({ preset, settings, players, me, first }, entries) {
  const header = {
    rules: preset,
    format: 1,
    ...settings,
    players: players.join(", "),
    first: players[first],
    me: players[me],
  };
  // The number of decks is always given, so how it was chosen does not matter.
  const lines = Object.entries(header).flatMap(([key, value]) =>
    key === "second-deck-from" ? [] : `${key}: ${value}`,
  );
  return [...lines, "", ...entries.map((entry) => (entry ? lineOf(entry, players) : "")), ""].join("\n");
}
