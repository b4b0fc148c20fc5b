/** The page fills in whose move it is, and any rank or caller that the rules force. After a correction it does so again. */
import { Table } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {(table: Table, entry: Entry) => Entry | null} Follow An entry as it would have been made at this table.
 */

/**
 * @param {import("./table.js").Setup} setup @param {Entry[]} entries The game before the correction.
 * @param {boolean} chosenToo Whether a rank that was chosen moves as well: "one up" stays one up.
 * @returns {Follow}
 */
export function following(setup, entries, chosenToo) {
  /** @type {Map<Entry, {choice: number[], free: boolean}>} */
  const offered = new Map();
  const then = new Table(setup);
  for (const entry of entries) {
    const { ranks, freeChoice } = entry.type === "claims" && then.shown ? then.settled() : then;
    offered.set(entry, { choice: entry.type === "calls" ? then.callers : ranks, free: freeChoice });
    then.see(entry);
  }

  return (table, entry) => {
    const was = offered.get(entry);
    if (!was) return entry;
    if (entry.type === "starter") return table.starterDue ? entry : null;
    if (entry.type === "shows") return { ...entry, seat: table.open?.seat ?? entry.seat };
    if (entry.type === "calls")
      return was.choice.length === 1 && table.callers.length === 1 ? { ...entry, seat: table.callers[0] } : entry;
    if (entry.type !== "claims" && entry.type !== "draws" && entry.type !== "passes") return entry;
    const { turn, anyoneNext, ranks, freeChoice } = table.settled();
    // Cards of mine show that the move was mine.
    const mine = (entry.type === "claims" && entry.cards) || (entry.type === "draws" && entry.card);
    const seat = mine || anyoneNext ? entry.seat : (turn ?? entry.seat);
    if (entry.type !== "claims") return { ...entry, seat };
    if (ranks.length === 1 && (was.choice.length === 1 || chosenToo)) return { ...entry, seat, rank: ranks[0] };
    const moved = chosenToo && !was.free && !freeChoice && ranks[was.choice.indexOf(entry.rank)];
    return { ...entry, seat, rank: moved || entry.rank };
  };
}
