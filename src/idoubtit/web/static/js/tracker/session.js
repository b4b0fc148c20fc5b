/** A saved game as it stands, and the ways in which a tap can change it. Nothing here touches the page. */
import { say } from "../common/words.js";
import { count } from "./counting.js";
import { withImplied } from "./discarding.js";
import { following } from "./following.js";
import { write } from "./record.js";
import { revise } from "./revising.js";
import { entriesOf, setupOf, stepBetween } from "./saved.js";
import { inMyLanguage, placeOf } from "./seats.js";
import { Table } from "./table.js";
import { lineFor, withoutMyCards } from "./wording.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Setup} Setup
 * @typedef {import("./saved.js").Game} Game
 * @typedef {import("./saved.js").Span} Span
 * @typedef {import("./steps.js").Question} Question
 * @typedef {import("./counting.js").Analysis} Analysis
 * @typedef {{id: string, label: string, spoken?: string, open: () => unknown}} Offer
 * @typedef {{why: string, ways?: Offer[]}} Refusal With the ways to put right whatever is in the way.
 * @typedef {{refused?: Refusal, undid?: import("./saved.js").Step, followed?: boolean}} Outcome What came of the last tap.
 * @typedef {{setup: Setup, all: Entry[]}} Entered
 * @typedef {object} Page
 * @property {(changes: Partial<Game>, outcome?: Outcome) => void} update
 * @property {(command: string, seat?: number) => void} run A command of the menu.
 * @typedef {object} Session The game as it is or, while an entry is being changed, as it was just before it.
 * @property {Game} game
 * @property {Entry[]} entries
 * @property {Entry[]} all Every entry, those after the one being changed too.
 * @property {Span | null} changing
 * @property {Table} table
 * @property {Table} after The table once the open claim has stood.
 * @property {Analysis} analysis It owes nothing to my cards while they are hidden.
 * @property {boolean} hidden
 * @property {(put: Entry[], span?: Span, setup?: Setup) => Refusal | null} attempt At the end, or in place of the entries being changed.
 * @property {(put: Entry[], span?: Span, setup?: Setup) => void} add The same, and a refusal is shown above the keys.
 * @property {(entries: Entry[]) => void} replace
 * @property {(setup: Setup) => Refusal | null} setUpAgain With its seats counted from mine.
 * @property {(question: Question | null, changing?: Span | null) => void} ask
 * @property {(refusal: Refusal) => void} refuse
 * @property {Page["update"]} update
 * @property {Page["run"]} run
 */

export const NOTHING_ASKED = { question: null, changing: null };

/** It waits while something else is put right. @param {Game} game @returns {Question | null} */
export function halfEnteredHand({ question, changing }) {
  if (question?.kind === "first") return question.waiting;
  return question?.kind === "cards" && question.about === "hand" && !changing ? question : null;
}

/** @param {Game} game @returns {Entered} */
export function enteredIn(game) {
  const setup = inMyLanguage(setupOf(game));
  return { setup, all: withImplied(setup, entriesOf(game.steps)) };
}

/** The record to ask the server about. A hidden hand is left out of it, so no answer can give it away. @param {Entered} entered @param {boolean} hidden */
export function recordToProve({ setup, all }, hidden) {
  if (!hidden) return write(setup, all);
  const table = new Table(setup);
  const seen = all.map((entry) => {
    const [size, unknown] = [table.sizes[setup.me], table.isUnknown(setup.me)];
    table.see(entry);
    if (entry.type !== "holds") return withoutMyCards(entry, setup.me);
    const counts = table.sizes[setup.me] !== size || table.isUnknown(setup.me) !== unknown;
    return counts ? /** @type {Entry} */ ({ type: "has", seat: setup.me, size: table.sizes[setup.me] }) : null;
  });
  return write(setup, seen);
}

/**
 * @param {Game} game @param {Entered} entered @param {Page} page
 * @param {{deep: Analysis | null, doubt: import("./counting.js").Contradiction | null}} proved What the server has said.
 * @returns {Session}
 */
export function sessionOf(game, { setup, all }, { update, run }, { deep, doubt }) {
  const { hidden, changing } = game;
  const entries = all.slice(0, changing?.at);
  const { table, after, analysis: counted } = count(setup, entries, doubt, hidden);

  /** @param {Entered} next @param {Outcome} [outcome] @param {Question | null} [question] */
  function become(next, outcome, question = null) {
    const step = stepBetween(all, next.all, JSON.stringify(next.setup) === JSON.stringify(setup) ? null : next.setup);
    update({ question, changing: null, ...(step && { steps: [...game.steps, step], undone: [] }) }, outcome);
  }

  /** @param {Entered} from @param {Setup} to @param {Span} span @param {Entry[]} put @returns {Refusal | null} */
  function correct(from, to, span, put) {
    /** @param {Entry[]} kept @param {boolean} chosenToo */
    const tried = (kept, chosenToo) =>
      revise(to, kept, span, put, span.at < kept.length ? following(from.setup, kept, chosenToo) : undefined);
    const unfinished = put.some(({ type }) => type === "holds") ? null : halfEnteredHand(game);
    /** @param {ReturnType<typeof revise>} revised */
    const accept = ({ entries: corrected, followed }) =>
      become({ setup: to, all: corrected }, { followed }, unfinished);
    const revised = tried(from.all, false);
    if (!revised.misfit) {
      accept(revised);
      return null;
    }
    const why = say("track_not_changed", {
      entry: lineFor(revised.misfit, put.includes(revised.misfit) ? to : from.setup, hidden),
    });
    const at = from.all.indexOf(revised.misfit, span.at + span.drop);
    if (at < 0) return { why };
    const ways = [
      { id: "shift", label: say("track_shift_later"), revised: tried(from.all, true) },
      {
        id: "cut",
        label: say("track_cut_later", { count: from.all.length - at }),
        revised: tried(from.all.slice(0, at), false),
      },
    ];
    return {
      why,
      ways: ways
        .filter((way) => !way.revised.misfit)
        .map(({ id, label, revised: way }) => ({ id, label, open: () => accept(way) })),
    };
  }

  /** @type {Session["attempt"]} */
  const attempt = (put, span = changing ?? { at: all.length, drop: 0 }, to = setup) =>
    correct({ setup, all }, to, span, put);
  /** @type {Session["refuse"]} */
  const refuse = (refused) => update({}, { refused });
  return {
    game,
    entries,
    all,
    changing,
    table,
    after,
    analysis: changing ? counted : (deep ?? counted),
    hidden,
    update,
    run,
    attempt,
    refuse,
    add(...entered) {
      const refusal = attempt(...entered);
      if (refusal) refuse(refusal);
    },
    replace: (corrected) => become({ setup, all: corrected }),
    setUpAgain: (to) => correct(fromMySeat({ setup, all }), to, { at: 0, drop: 0 }, []),
    ask: (question, span = changing) => update({ question, changing: span }),
  };
}

/** The same game with me in the first seat, as the set-up form has it. @param {Entered} entered @returns {Entered} */
function fromMySeat({ setup, all }) {
  const players = [...setup.players.slice(setup.me), ...setup.players.slice(0, setup.me)];
  return {
    setup: { ...setup, players, me: 0, first: placeOf(setup, setup.first) },
    all: all.map((entry) =>
      "seat" in entry && entry.seat !== null ? { ...entry, seat: placeOf(setup, entry.seat) } : entry,
    ),
  };
}
