/**
 * Answers that need no tap. The table says which, and after how long (`game.unasked`). The page keeps the time,
 * so that a touch can never lose a race with it, and nothing passes unseen.
 */
import { isNew, want } from "./asking.js";
import { claim, move } from "./playing.js";
import { isBrisk, isHeld, mayPass, offersBrisk, unasked } from "./stakes.js";
import { isAsked, isMe, live, message } from "./state.js";

/** @import { State } from "./state.js" @import { Handlers } from "./vocabulary.js" */

/** A touch between two claims is for the second. */
const THE_NEXT = -1;
/** A newcomer has let a few go by then. */
const OFFERED_AFTER = 6;

/** Whatever takes the reader's eyes off a claim holds it, as a touch does. @param {State} state */
function holdIfAway(state) {
  const { game, table, touched, hidden, dialog, detour, online } = state;
  if (touched === THE_NEXT && isMe(state, game?.turn ?? null)) state.touched = 0;
  if (!game?.unasked || state.showing || !game.waiting.some((seat) => isMe(state, seat))) return;
  const away = hidden || dialog || detour || table?.paused || !online;
  if (away || (touched === THE_NEXT && live(state))) state.touched = game.prompt;
}

/** @param {State} state */
function keepTime(state) {
  const [due, { game }] = [unasked(state), state];
  if (!isNew(state, "unasked", due && [game?.prompt, due.move])) return;
  want(state, { type: "passing", due });
  if (!due) return;
  want(state, { type: "after", ms: due.ms, action: { type: "unasked" } });
  if (due.move === "let-go" && isNew(state, "told of passing", true))
    want(state, { type: "announce", said: message("brisk_how") });
}

/** A screen reader's user cannot see that this claim, unlike the others, has no bar running. @param {State} state */
function sayThatItWaits(state) {
  const { game } = state;
  const waits = isAsked(state) && mayPass(state) && isBrisk(state) && (!game?.unasked || isHeld(state));
  if (waits && !game?.showdown && isNew(state, "waits", game?.prompt))
    want(state, { type: "announce", said: message("held") });
}

/** @param {State} state */
function guideNewcomer(state) {
  const { game, table } = state;
  if (game?.over && !table?.round?.face_up) state.newcomer = false;
  const tiring = game?.unasked?.move === "let-go" && game.settled >= OFFERED_AFTER && isAsked(state);
  if (tiring && offersBrisk(state) && isNew(state, "offered brisk", true))
    want(state, { type: "toast", said: [message("brisk_offer")], kind: "advice" });
}

/** Once the claim that I played over has stood. If it was called, my cards stay picked. @param {State} state */
function playOn(state) {
  const { game, playingOn, events } = state;
  if (!playingOn || !game || state.showing || (game.prompt === playingOn && state.answer)) return;
  state.playingOn = 0;
  if (isMe(state, game.turn) && live(state) && events.at(-1)?.type === "stands") claim(state);
}

/** Round one device the showdown is one button, and the nearest player counts as the caller. @param {State} state */
function nameTheCaller(state) {
  const { game, table, doubters } = state;
  if (table?.shared && game?.showdown && live(state) && !doubters.length) state.doubters = game.waiting.slice(0, 1);
}

export const PASSING_FOLLOW_UPS = [guideNewcomer, playOn, nameTheCaller, holdIfAway, keepTime, sayThatItWaits];

/** @satisfies {Partial<Handlers>} */
export const PASSING = {
  touch(state, { onControl }) {
    const { game } = state;
    if (!game || state.showing || !mayPass(state) || !isBrisk(state)) return;
    if (isAsked(state)) state.touched = game.prompt;
    else if (!onControl && !(game.open && isMe(state, game.claims.at(-1)?.[0] ?? null))) state.touched = THE_NEXT;
  },
  unasked(state) {
    const due = unasked(state);
    if (!due) return;
    move(state, due.move);
    state.answer &&= { ...state.answer, unasked: true };
  },
  goBrisk(state) {
    const value = (state.preferences = { ...state.preferences, brisk: true });
    state.touched = 0;
    want(state, { type: "remember", key: "preferences", value });
    isNew(state, "told of passing", true);
    want(state, { type: "toast", said: [message("brisk_how")], kind: "advice" });
  },
};
