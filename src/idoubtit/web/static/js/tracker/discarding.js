/** Discards. Mine follow from my cards where those are known; the others' are entered. */
import { firstLine } from "./record.js";
import { without } from "./ranks.js";
import { Table } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./session.js").Session} Session
 */

/** @param {Entry} entry */
export const isImplied = (entry) => entry.type === "discards" && Boolean(entry.implied);
/** @param {Entry} entry */
export const isMove = ({ type }) => ["claims", "draws", "passes", "missed"].includes(type);

/**
 * Marks each discard that my cards call for, however it was entered, so that it goes when they are corrected.
 * @param {import("./table.js").Setup} setup @param {Entry[]} entries @returns {Entry[]}
 */
export function withImplied(setup, entries) {
  if (setup.settings.discard === "none") return entries;
  const table = new Table(setup);
  return entries.map((entry) => {
    const implied =
      entry.type === "discards" && entry.seat === setup.me && table.setsIn(table.hand).includes(entry.rank);
    table.see(entry);
    return implied ? { ...entry, implied } : entry;
  });
}

/**
 * The next discard that my cards call for, unless it is among those entered before the next move.
 * @param {Table} table @param {Entry[]} ahead @returns {Entry | null}
 */
export function impliedDiscard(table, ahead) {
  const { me, hand } = table;
  if (table.starterDue || !table.mayDiscard(me) || !table.setsIn(hand).length) return null;
  const move = ahead.findIndex(isMove);
  const entered = ahead
    .slice(0, move < 0 ? undefined : move)
    .flatMap((entry) => (entry.type === "discards" && entry.seat === me ? [entry.rank] : []));
  const [rank] = without(table.setsIn(hand), entered);
  return rank ? { type: "discards", seat: me, rank, implied: true } : null;
}

/** Those whose discards have to be entered. @param {Table} table */
export const discarders = ({ setup, me, handKnown }) =>
  [...setup.players.keys()].filter((seat) => seat !== me || !handKnown);

/** Those of them who may have one just now. @param {Table} table */
export const mayBeDiscarding = (table) =>
  discarders(table).filter(
    (seat) => table.mayDiscard(seat) && (table.dealing || table.resuming || seat === table.gainer),
  );

/** The server's finding that somebody has kept four of a rank, until play has moved on. @param {Session} session */
export function fourKept({ table, entries, analysis }) {
  const found = analysis.contradictions.at(-1);
  const lastMove = firstLine(table.setup) + entries.findLastIndex(isMove);
  return found?.fix_words.key === "misfit_fix_discard" && found.line >= lastMove ? found.words : null;
}

/** The last entry before `end` that gave a seat cards, or that hides whether one did. @param {Entry[]} entries @param {number} seat */
export const lastGain = (entries, seat, end = entries.length) =>
  entries.findLastIndex(
    (entry, at) =>
      at < end &&
      (entry.type === "missed" || ((entry.type === "takes" || entry.type === "draws") && entry.seat === seat)),
  );

/** A discard belongs where its player last got cards, however late it is entered. @param {Session} session @param {number} seat */
export function placeOfDiscard({ entries, changing }, seat) {
  const gain = lastGain(entries, seat);
  // A count after a pick-up is of what the discards have left, and a count of the deal is of what was dealt.
  const next = entries.findIndex((entry, at) => at > gain && (isMove(entry) || (gain >= 0 && entry.type === "has")));
  return changing ?? { at: next < 0 ? entries.length : next, drop: 0 };
}
