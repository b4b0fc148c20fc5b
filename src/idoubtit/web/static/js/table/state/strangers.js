/** Play people: waiting for others, and looking again. */
import { isNew, request, toast, want } from "./asking.js";
import { message } from "./state.js";

/** @import { State } from "./state.js" @import { Handlers } from "./vocabulary.js" */

/** Known from the code alone, since a table tells nothing to whoever has no seat at it. @param {State} state */
export const amongStrangers = ({ code }) => /^people-[a-z]+$/.test(code);

/** A follow-up. @param {State} state */
export function gather(state) {
  if (!amongStrangers(state)) return;
  const { table, screen, hidden, farewell } = state;
  const until = screen === "gathering" ? (table?.gathers?.until ?? null) : null;
  if (isNew(state, "dealsAt", until)) want(state, { type: "countToDeal", until });
  if (table && isNew(state, "admitted", true)) state.seeksAgain = false;
  // A phone that is put away may keep its socket, and would be dealt in asleep.
  // Only once, since another tab may then take the same seat.
  state.putAway &&= hidden;
  if (state.handheld && hidden && screen === "gathering" && !state.putAway) {
    state.putAway = state.seeksAgain = true;
    request(state, "leave", {});
  }
  if (farewell?.unseated && state.seeksAgain && !hidden) {
    state.seeksAgain = false;
    want(state, { type: "seekPeople" });
  }
  const bots = table?.round?.seats.filter(({ kind }) => kind === "bot").map(({ name }) => name) ?? [];
  if (bots.length && isNew(state, "filled", true) && !state.game?.settled)
    toast(state, message("people_bots_filled", { names: message("and", { items: bots }) }));
}

/** @satisfies {Partial<Handlers>} */
export const STRANGERS = {
  seekPeople: (state) => want(state, { type: "seekPeople" }),
  /** With no line the seat lapses by itself, so going home need not wait for an answer that may not come. */
  stopLooking: (state) => request(state, "leave", {}, { type: "stoppedLooking" }),
  stoppedLooking: (state) => want(state, { type: "goHome" }),
};
