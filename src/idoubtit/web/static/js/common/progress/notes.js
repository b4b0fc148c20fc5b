/** The notebook's evidence: what rivals said with their claims, and what the cards turned out to be. */

/**
 * @typedef {object} Note One claim.
 * @property {string} rival
 * @property {number} line Which of its remarks came with it, from 1, or 0 for silence.
 * @property {number} pile The cards claimed in the pile, this claim's among them.
 * @property {boolean} bluff
 * @typedef {{id: string, at: number, notes: Note[]}} Notes One game's.
 * @typedef {{bluffs: number, truths: number}} Count
 * @typedef {{all: Count, lines: Map<number, Count>}} Evidence One rival's.
 */

/** A game under way has a row of its own, so that no copy of that can take the place of the finished game's. */
export const [WHOLE, SO_FAR] = ["notes.", "reveals."];

/** From a name such as "pip-3". @param {string} [remark] */
export const lineOf = (remark) => Number(remark?.split("-")[1]) || 0;

/**
 * The rivals' claims that were turned over. tables/notebook.py gives every claim of a finished game.
 * @param {import("../../table/state/protocol.js").GameEvent[]} events @param {(string | null)[]} rivals by seat
 */
export function revealed(events, rivals) {
  /** @type {Note[]} */
  const notes = [];
  let [pile, last, line] = [0, 0, 0];
  for (const { type, seat, count, remark, lie } of events) {
    const rival = rivals[seat];
    if (type === "claims") [pile, last, line] = [pile + count, count, lineOf(remark)];
    else if (type === "shows" && rival && pile) notes.push({ rival, line, pile, bluff: Boolean(lie) });
    else if (type === "takes" || type === "set-aside") pile = 0;
    else if (type === "reshuffles") pile = last;
  }
  return notes;
}

/** Each claim once, since a finished game's notes include its reveals. @param {Notes[]} rows */
export function notesIn(rows) {
  const ids = new Set(rows.map(({ id }) => id));
  const outdated = (/** @type {string} */ id) => id.startsWith(SO_FAR) && ids.has(id.replace(SO_FAR, WHOLE));
  return rows.flatMap(({ id, notes }) => (outdated(id) ? [] : notes));
}

/** @param {Note[]} notes @param {string} rival @returns {Evidence} */
export function evidenceOn(notes, rival) {
  const [all, lines] = [{ bluffs: 0, truths: 0 }, new Map()];
  for (const { line, bluff } of notes.filter((note) => note.rival === rival)) {
    if (!lines.has(line)) lines.set(line, { bluffs: 0, truths: 0 });
    for (const count of [all, lines.get(line)]) count[bluff ? "bluffs" : "truths"] += 1;
  }
  return { all, lines };
}
