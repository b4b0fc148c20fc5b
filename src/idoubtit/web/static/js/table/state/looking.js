/** On a shared device, looking at a hand before doubting. It is asked for, and kept, only while its button is held. */
import { request, toast, want } from "./asking.js";
import { mayLook, message } from "./state.js";

/**
 * @import { State } from "./state.js" @import { Action, Handlers } from "./vocabulary.js"
 * @typedef {{held: number, claimed: number, exist: number, too_many: boolean}} Count
 * @typedef {{seat: number, prompt: number, press: number, asked?: boolean, hand?: string[], count?: Count | null}} Looking
 */

/** Longer than a tap, or a sleeve that brushes the screen. */
const HOLD_MS = 200;

/** @param {State} state */
function lookAway(state) {
  if (state.looking?.asked && !state.looking.hand) want(state, { type: "withdrawPeek" });
  state.looking = null;
}

/** A follow-up, so that nothing that ends a look has to remember to. @param {State} state @param {Action} action */
export function endLapsedLook(state, action) {
  const lasts = mayLook(state) && state.looking?.prompt === state.game?.prompt;
  if (!lasts || (action.type === "visibility" && action.hidden)) lookAway(state);
}

/** @satisfies {Partial<Handlers>} */
export const LOOKING = {
  look(state, { seat }) {
    lookAway(state);
    if (!state.game || !mayLook(state)) return;
    const press = (state.peeks += 1);
    state.looking = { seat, prompt: state.game.prompt, press };
    want(state, { type: "after", ms: HOLD_MS, action: { type: "stillLooking", press } });
  },
  stillLooking(state, { press }) {
    if (state.looking?.press !== press) return;
    const { prompt, seat } = (state.looking = { ...state.looking, asked: true });
    want(state, { type: "dropToast" });
    request(state, "peek", { prompt, seat }, { type: "looked", press });
  },
  looked(state, { press, answer: { type, you, count, message: why = "" } }) {
    if (state.looking?.press !== press) return;
    state.looking = type === "hand" ? { ...state.looking, hand: you.hand, count } : null;
    if (type !== "hand") toast(state, why);
  },
  lookAway(state, { released }) {
    if (released && state.looking && !state.looking.hand) toast(state, message("peek_keep_holding"));
    lookAway(state);
  },
};
