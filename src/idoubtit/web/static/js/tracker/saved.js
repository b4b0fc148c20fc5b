/** The game as this browser keeps it: its set-up and its steps. Undo drops the last step. */

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {Entry[] | {fills: number, cards: number[]}} Step Entries, or the cards of an earlier entry.
 * @typedef {{version: 1, setup: import("./table.js").Setup, steps: Step[], hidden: boolean}} Game
 */

export const KEY = "idoubtit.tracker";

/** @returns {Game | null} */
export function load() {
  try {
    const game = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return game?.version === 1 && game.setup?.players?.length > 1 && Array.isArray(game.steps) ? game : null;
  } catch {
    return null;
  }
}

/** False if the browser refuses. @param {Game} game */
export function save(game) {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}

/** @param {Step[]} steps */
export function entriesOf(steps) {
  /** @type {Entry[]} */
  const entries = [];
  for (const step of steps) {
    if (Array.isArray(step)) {
      entries.push(...step);
      continue;
    }
    const [entry, { cards }] = [entries[step.fills], step];
    if (entry.type === "draws") entries[step.fills] = { ...entry, card: cards[0] };
    if (entry.type === "takes" || entry.type === "shows") entries[step.fills] = { ...entry, cards };
  }
  return entries;
}

/** A record's entries as steps, so that one undo takes back a whole call. @param {Entry[]} entries */
export function stepsOf(entries) {
  /** @type {Entry[][]} */
  const steps = [];
  for (const entry of entries) {
    const last = steps.at(-1);
    if (last && (entry.type === "takes" || (entry.type === "shows" && last.at(-1)?.type === "calls"))) last.push(entry);
    else steps.push([entry]);
  }
  return steps;
}
