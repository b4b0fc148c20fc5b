/**
 * The only way that the state changes. Each handler is given a shallow copy, in which it replaces whole fields.
 * Nothing in this folder has a DOM, a clock, randomness, storage or a socket.
 */
import { ABSENCE } from "./absence.js";
import { ACTING } from "./acting.js";
import { want } from "./asking.js";
import { CROWD, followCrowd } from "./crowd.js";
import { FOLLOW_UPS } from "./follow-ups.js";
import { HOSTING } from "./hosting.js";
import { INVITING, fetchInvitation } from "./inviting.js";
import { LOOKING, endLapsedLook } from "./looking.js";
import { keepNotebook } from "./notebook.js";
import { PASSING } from "./passing.js";
import { PLAYING } from "./playing.js";
import { SHOWING, enqueue } from "./showing.js";
import { STRANGERS, gather } from "./strangers.js";
import { TALK } from "./talk.js";
import { VISITING } from "./visiting.js";

/** @import { State } from "./state.js" @import { Action, Handlers } from "./vocabulary.js" */

/** @type {Omit<Handlers, "next">} */
const HANDLERS = {
  ...VISITING,
  ...SHOWING,
  ...PLAYING,
  ...PASSING,
  ...ACTING,
  ...TALK,
  ...CROWD,
  ...HOSTING,
  ...INVITING,
  ...LOOKING,
  ...STRANGERS,
  ...ABSENCE,
};

/** @param {State} state @param {Action} action */
const handle = (state, action) => action.type === "next" || HANDLERS[action.type](state, /** @type {never} */ (action));

/** @param {Readonly<State>} before @param {Action} action @returns {State} with what is to be done in its `effects` */
export function update(before, action) {
  /** @type {State} */
  const state = { ...before, effects: [] };
  if (action.inTurn) enqueue(state, action);
  else handle(state, action);
  // One at a time, so that each snapshot is painted, and its effects are told from it.
  if (!before.showing && (action.inTurn || action.type === "next") && state.queue.length) {
    const [due, ...later] = state.queue;
    state.queue = later;
    handle(state, due);
  }
  for (const followUp of [endLapsedLook, ...FOLLOW_UPS, gather, keepNotebook, followCrowd, fetchInvitation])
    followUp(state, action);
  if (!state.showing && state.queue.length) want(state, { type: "soon", action: { type: "next" } });
  return state;
}
