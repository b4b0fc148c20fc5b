/** The only way that the state changes. It has no DOM, clock, storage or socket, and lists what is to be done. */
import { holdsCards, isPlaying, myTable, myself, screenOf, takesPart, worthWatching } from "./state.js";

/**
 * @import { Link } from "../table/state/protocol.js"
 * @import { Snapshot, Table } from "./protocol.js"
 * @import { Question, State } from "./state.js"
 * @typedef {{heard: {snapshot: Snapshot}, status: {online: boolean, why: string}, stillOffline: {why: string},
 *   learn: {facts: Partial<State>}, visit: {index: number}, frame: {code: string, facts: Partial<State["visit"]>},
 *   toParty: {}, moveOn: {}, lingered: {code: string}, ask: {question: Question}, decide: {yes: boolean},
 *   choose: {person: number}, start: {}, pause: {}, left: {}, turnPage: {}, invited: {invitation: Link | null}}} Actions
 * @typedef {{request: {name: string, fields?: object, sequel?: Action}, after: {ms: number, action: Action},
 *   invite: {ms: number}, noteParty: {wanted: boolean}, showScreen: {}, celebrate: {}, fill: {}, goHome: {},
 *   admitScreen: {token?: string}}} Effects
 * @typedef {{[T in keyof Actions]: {type: T} & Actions[T]}[keyof Actions]} Action
 * @typedef {{[T in keyof Effects]: {type: T} & Effects[T]}[keyof Effects]} Effect
 */

/** A blip shorter than this is not worth alarming anybody. */
const QUIET_MS = 600;
/** After a round, how long a table's results stay up, and how long its last reveal may take before them. */
const [RESULTS_MS, REVEAL_MS] = [5000, 10_000];
const ASK_AGAIN_MS = 2000;

/** @param {State} state @param {Effect} effect */
const want = (state, effect) => state.effects.push(effect);
/** @param {State} state @param {string} name @param {object} [fields] @param {Action} [sequel] */
const request = (state, name, fields, sequel) => want(state, { type: "request", name, fields, sequel });

/** @param {State} state @param {string} name @param {unknown} value */
function isNew(state, name, value) {
  const [before, now] = [state.noted[name], JSON.stringify(value ?? null)];
  state.noted = { ...state.noted, [name]: now };
  return before !== now;
}

/** @param {State} state @param {Table | undefined} table */
function goTo(state, table) {
  if (!table?.code) return;
  if (state.visit?.code !== table.code)
    state.visit = { code: table.code, ready: false, over: false, myTurn: false, title: "" };
  Object.assign(state, { atTable: true, dialog: null });
}

/** @type {{[T in keyof Actions]: (state: State, action: Actions[T]) => void}} */
const HANDLERS = {
  heard(state, { snapshot: { first, me, host, people = [], tables = [], ...rest } }) {
    const { party = state.party, standing = state.standing, progress = state.progress, removed = state.removed } = rest;
    const known = first ? [] : [...state.tables];
    for (const table of tables) known[table.index] = table;
    const moved = party?.round !== state.party?.round && !rest.progress;
    Object.assign(state, { me, host, party, standing, removed, progress: moved ? [] : progress, farewell: null });
    state.tables = known.slice(0, party?.tables);
    state.people = { ...(!first && state.people), ...Object.fromEntries(people.map((each) => [each.id, each])) };
  },
  status(state, { online, why }) {
    if (online) Object.assign(state, { outage: "", trouble: "" });
    else if (isNew(state, "outage", why))
      want(state, { type: "after", ms: QUIET_MS, action: { type: "stillOffline", why } });
    if (online) isNew(state, "outage", null);
    state.online = online;
  },
  stillOffline: (state, { why }) => (state.outage = state.online ? "" : why),
  learn: (state, { facts }) => Object.assign(state, facts),
  invited(state, { invitation }) {
    state.invitation = invitation ?? state.invitation;
    // The host may yet open the server to the Wi-Fi.
    if (state.online && (!invitation || invitation.may_change)) want(state, { type: "invite", ms: ASK_AGAIN_MS });
  },

  visit: (state, { index }) => goTo(state, state.tables[index]),
  frame: (state, { code, facts }) => state.visit?.code === code && (state.visit = { ...state.visit, ...facts }),
  toParty: (state) => (state.atTable = false),
  moveOn: (state) =>
    worthWatching(state) && !state.host ? goTo(state, worthWatching(state)) : (state.atTable = false),
  lingered: (state, { code }) => state.visit?.code === code && (state.atTable = false),
  turnPage: (state) => (state.turned += 1),

  choose: (state, { person }) => Object.assign(state, { chosen: person, dialog: "person" }),
  ask: (state, { question }) => Object.assign(state, { question, dialog: "confirm" }),
  decide(state, { yes }) {
    const { question, chosen, party } = state;
    state.question = null;
    if (!yes) return;
    if (question === "leave") request(state, "leave", {}, { type: "left" });
    if (question === "remove") request(state, "remove", { person: chosen });
    if (question === "end-round") request(state, "last-round", { round: party?.round });
    if (question === "finish") request(state, "finish");
  },
  start: (state) => request(state, "start", { round: (state.party?.round ?? 0) + 1 }),
  pause: (state) => request(state, "pause", { on: !state.party?.paused }),
  left: (state) => state.host || want(state, { type: "goHome" }),
};

/** Nobody has to look for their table, or for the way back from it. @param {State} state */
function usher(state) {
  const { party, tables, visit, farewell } = state;
  const visited = tables.find(({ code }) => code === visit?.code);
  const hasLeft = isNew(state, "takesPart", takesPart(state)) && !takesPart(state);
  if (!visited || farewell || hasLeft) Object.assign(state, { visit: null, atTable: false });
  if (farewell) return;
  if (holdsCards(state)) {
    if (state.visit?.code !== myTable(state)?.code) goTo(state, myTable(state));
  } else if (isPlaying(state) && party?.final && tables[0]?.code && (state.onTv || (takesPart(state) && !state.host))) {
    if (isNew(state, "final", tables[0].code)) goTo(state, tables[0]);
  }
  // A table that is out of sight is kept only for as long as I hold cards at it.
  if (!state.atTable && !holdsCards(state)) state.visit = null;
  const roundEnds = isNew(state, "playing", isPlaying(state));
  const resultsShow = isNew(state, "over", state.visit?.over && state.visit.code) && state.visit?.over;
  const watchedToTheEnd = state.visit && !isPlaying(state) && state.noted.watched === JSON.stringify(state.visit.code);
  if (state.visit && watchedToTheEnd && (roundEnds || resultsShow)) {
    const { code, over } = state.visit;
    want(state, { type: "after", ms: over ? RESULTS_MS : REVEAL_MS, action: { type: "lingered", code } });
  }
  if (isPlaying(state) || !state.visit) isNew(state, "watched", state.visit?.code);
}

/** A question lapses with the round or the person that it was about. @param {State} state */
function dropLapsed(state) {
  const { party, dialog, question, people, chosen } = state;
  const movedOn = isNew(state, "stage", [party?.round, party?.phase]);
  if (movedOn) Object.assign(state, { turned: 0, inviting: false });
  const aboutOne = dialog === "person" || (dialog === "confirm" && question === "remove");
  const aboutRound = dialog === "confirm" && (question === "end-round" || question === "finish");
  if (state.farewell || (aboutRound && movedOn) || (aboutOne && people[chosen ?? -1]?.former === "removed"))
    state.dialog = null;
  if (takesPart(state)) state.joining = null;
}

/** @param {State} state */
function followUp(state) {
  const { party, online, host, onTv, tvToken } = state;
  const screen = screenOf(state);
  if (isNew(state, "screen", [screen, party?.phase])) want(state, { type: "showScreen" });
  if (isNew(state, "dialog", state.dialog) && state.dialog) want(state, { type: "fill" });
  if (!party) return;
  if (screen === "party" && party.phase === "over" && isNew(state, "celebrated", true))
    want(state, { type: "celebrate" });
  if (isNew(state, "line", online) && online) {
    if (host || onTv) want(state, { type: "invite", ms: 0 });
    // Known to the party, a TV stays when it is locked.
    if (onTv && !host && state.me === null) want(state, { type: "admitScreen" });
  }
  const vouches = host && !onTv && party.locked && online && tvToken;
  if (isNew(state, "vouched", vouches) && vouches) want(state, { type: "admitScreen", token: tvToken });
  // The host may come back for the standings.
  const wanted = !state.farewell && (host || (takesPart(state) && party.phase !== "over"));
  if (!onTv && (host || myself(state)) && isNew(state, "noted", [wanted, party.round]))
    want(state, { type: "noteParty", wanted });
}

/** @param {Readonly<State>} before @param {Action} action @returns {State} with what is to be done in its `effects` */
export function update(before, action) {
  /** @type {State} */
  const state = { ...before, effects: [] };
  HANDLERS[action.type](state, /** @type {never} */ (action));
  for (const step of [dropLapsed, usher, followUp]) step(state);
  return state;
}
