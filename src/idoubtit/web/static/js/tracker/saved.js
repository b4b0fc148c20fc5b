/** The game as this browser keeps it: its set-up, its steps, and whatever is half entered. */

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Setup} Setup
 * @typedef {{at: number, drop: number}} Span Where some entries stand, and how many they are.
 * @typedef {Entry[] | Span & {put: Entry[], setup?: Setup}} Step New entries, or a change to earlier ones or to the set-up.
 * @typedef {object} Game
 * @property {4} version
 * @property {Setup} setup As it was at first.
 * @property {Step[]} steps
 * @property {Step[]} undone The steps that Redo can bring back, the next one last.
 * @property {boolean} hidden
 * @property {import("./steps.js").Question | null} question
 * @property {Span | null} changing The entries that are being entered again.
 */

export const KEY = "idoubtit.tracker";
/** The settings that came with version 3, as every game before it was played. */
const BEFORE_VERSION_3 = { pack: 52, wild: "none", discard: "none", "last-call": "counts" };

/** @param {Setup} setup @param {Entry[]} entries @returns {Game} */
export const newGame = (setup, entries) => ({
  version: 4,
  setup,
  steps: stepsOf(entries),
  undone: [],
  hidden: false,
  question: null,
  changing: null,
});

/** @returns {Game | null} */
export function load() {
  try {
    const game = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (!(game?.setup?.players?.length > 1 && Array.isArray(game.steps))) return null;
    if (game.version === 3 || game.version === 4) return { ...game, version: 4 };
    const setup = { ...game.setup, settings: { ...game.setup.settings, ...BEFORE_VERSION_3 } };
    if (game.version === 1) return { ...newGame(setup, []), steps: fromVersion1(game.steps), hidden: game.hidden };
    return game.version === 2 ? { ...game, version: 4, setup } : null;
  } catch {
    return null;
  }
}

/**
 * Its one kind of change gave an earlier entry its cards.
 * @param {(Entry[] | {fills: number, cards: number[]})[]} steps
 */
function fromVersion1(steps) {
  const entries = steps.flatMap((step) => (Array.isArray(step) ? step : []));
  return steps.map((step) =>
    Array.isArray(step) ? step : { at: step.fills, drop: 1, put: [withCards(entries[step.fills], step.cards)] },
  );
}

/** @param {Entry} entry @param {number[]} cards @returns {Entry} */
export const withCards = (entry, cards) => Object.assign({}, entry, "card" in entry ? { card: cards[0] } : { cards });

/** False if the browser refuses. @param {Game} game */
export function save(game) {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}

/** @param {Game} game */
export const setupOf = ({ setup, steps }) =>
  steps.reduce((latest, step) => ("setup" in step && step.setup) || latest, setup);

/** @param {Step[]} steps */
export function entriesOf(steps) {
  /** @type {Entry[]} */
  const entries = [];
  for (const step of steps) {
    if (Array.isArray(step)) entries.push(...step);
    else entries.splice(step.at, step.drop, ...step.put);
  }
  return entries;
}

/**
 * The step from one list of entries to another, if they differ.
 * @param {Entry[]} before @param {Entry[]} after @param {Setup | null} setup If that changes too. @returns {Step | null}
 */
export function stepBetween(before, after, setup) {
  const [old, fresh] = [before, after].map((entries) =>
    entries.map((entry) => JSON.stringify(entry, Object.keys(entry).sort())),
  );
  const shorter = Math.min(old.length, fresh.length);
  let [at, kept] = [0, 0];
  while (at < shorter && old[at] === fresh[at]) at += 1;
  while (at + kept < shorter && old.at(-1 - kept) === fresh.at(-1 - kept)) kept += 1;
  const put = after.slice(at, after.length - kept);
  if (setup || at < before.length) return { at, drop: before.length - kept - at, put, ...(setup && { setup }) };
  return put.length ? put : null;
}

/** A record's entries as steps, so that one undo takes back a whole call. @param {Entry[]} entries */
function stepsOf(entries) {
  /** @type {Entry[][]} */
  const steps = [];
  for (const entry of entries) {
    const last = steps.at(-1);
    if (
      last &&
      (entry.type === "takes" ||
        (entry.type === "holds" && entry.carried) ||
        (entry.type === "shows" && last.at(-1)?.type === "calls"))
    )
      last.push(entry);
    else steps.push([entry]);
  }
  return steps;
}
