/** Holds the one state. */
import { byId } from "../common/dom.js";
import { BLANK } from "./state.js";
import { update } from "./update.js";

/** @import { State } from "./state.js" @import { Action } from "./update.js" */

/** @type {State} */
let state = {
  ...BLANK,
  code: byId("bar").dataset.code ?? "",
  origin: location.origin,
  onTv: document.body.classList.contains("tv"),
};
/** @type {(state: State) => void} */
let follow = () => {};

export const current = () => state;
/** @param {typeof follow} follower */
export const afterEachAction = (follower) => void (follow = follower);

/** @param {Action} action */
export function dispatch(action) {
  state = update(state, action);
  follow(state);
}

/** @param {Partial<State>} facts */
export const learn = (facts) => dispatch({ type: "learn", facts });
