/** All that the party's page knows, and what can be read from it. */

/**
 * @import { Link } from "../table/state/protocol.js"
 * @import { Known, Party, Person, Progress, Table } from "./protocol.js"
 * @import { Effect } from "./update.js"
 * @typedef {typeof BLANK} State
 * @typedef {State & {party: Party}} AtParty the state, once the party has been heard from
 * @typedef {"leave" | "remove" | "end-round" | "finish"} Question
 */

export const BLANK = {
  /** What the last action asks to have done. @type {Effect[]} */ effects: [],
  /** What each follow-up last acted on. @type {Record<string, string>} */ noted: {},

  // The device and the line.
  code: "",
  origin: "",
  onTv: false,
  /** The TV's layout is in force, which cannot be scrolled. */ fromAfar: false,
  tvToken: "",
  online: false,
  /** What is said of a connection that has been lost for a while, or of a server that cannot save. */ outage: "",
  trouble: "",
  /** Why there is no party to show. @type {{text: string, shut: boolean} | null} */ farewell: null,
  /** @type {Link | null} */ invitation: null,

  // The party.
  /** @type {Party | null} */ party: null,
  /** @type {number | null} */ me: null,
  host: false,
  /** @type {Record<number, Person>} */ people: {},
  /** Each id with its place, the best first. @type {[number, number][]} */ standing: [],
  /** @type {Table[]} */ tables: [],
  /** @type {(Progress | null)[]} */ progress: [],
  /** @type {Known[]} */ removed: [],

  // Where the reader is.
  /** Whether they have asked for the join form, or to be spared it. @type {boolean | null} */ joining: null,
  /** The table whose page is loaded, and how far that has got. */
  visit: /** @type {{code: string, ready: boolean, over: boolean, myTurn: boolean, title: string} | null} */ (null),
  /** That page is in front of the party's. */ atTable: false,
  /** The host has unfolded the invitation after the start. */ inviting: false,
  /** @type {string | null} */ dialog: null,
  /** @type {Question | null} */ question: null,
  /** Whom the host's dialog is about. @type {number | null} */ chosen: null,
  /** How often a TV has turned the page of its standings. */ turned: 0,
};

/** A TV shows nobody as "you". @param {State} state */
export const myself = ({ people, me, onTv }) => (me === null || onTv ? undefined : people[me]);
/** @param {State} state */
export const takesPart = (state) => myself(state)?.former === null;
/** @param {State} state */
export const isPlaying = ({ party }) => party?.phase === "playing";
/** @param {State} state */
export const myTable = (state) => (takesPart(state) ? state.tables[myself(state)?.table ?? -1] : undefined);
/** @param {State} state */
export const myPlace = (state) => state.standing.find(([id]) => id === myself(state)?.id)?.[1];
/** Whether any game has been scored. Until then, everybody is first. @param {State} state */
export const isScored = ({ people }) => Object.values(people).some(hasScore);
/** @param {Person} person */
export const hasScore = ({ scores }) => scores.some((score) => score !== null);
/** @param {State} state */
export const ranked = ({ standing, people }) => standing.map(([id, place]) => ({ ...people[id], place }));
/** @param {State} state */
export const company = (state) => ranked(state).filter(({ former }) => !former);
/** @param {Party} party */
export const finalIsNext = ({ round, plan }) => round + 1 >= plan.rounds;

/** Whether I still hold cards in this round. @param {State} state */
export function holdsCards(state) {
  const table = myTable(state);
  if (!table || table.results || !isPlaying(state)) return false;
  return state.progress[table.index]?.sizes[table.seats.findIndex(({ person }) => person === state.me)] !== 0;
}

/** Somebody who holds cards stays with them, or a bot would take their seat. @param {State} state @param {Table} table */
export const mayVisit = (state, table) =>
  table.code !== null && !state.onTv && (!holdsCards(state) || table === myTable(state));

/** Of the games still going, other than the one on screen, the first. @param {State} state */
export function worthWatching(state) {
  const going = state.tables.filter((table) => !table.results && table.code !== state.visit?.code);
  return isPlaying(state) ? going.find((table) => mayVisit(state, table)) : undefined;
}

/** Where the big button on the party's screen leads. @param {State} state */
export function onward(state) {
  if (holdsCards(state)) return myTable(state);
  const going = isPlaying(state) ? state.tables.filter((table) => !table.results && mayVisit(state, table)) : [];
  return going.find(({ code }) => code === state.visit?.code) ?? going[0];
}

/** @param {State} state @returns {"waiting" | "join" | "party" | "table"} */
export function screenOf(state) {
  const { party, farewell, joining, host, onTv, visit, atTable } = state;
  if (!party || farewell) return "waiting";
  if (!onTv && !takesPart(state) && party.phase !== "over" && (joining ?? !host)) return "join";
  return atTable && visit?.ready ? "table" : "party";
}
