/** Who is in the crowd, and how their vote stands. */
import { isPlayer, lastClaim, underWay } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {State} state */
const looksOn = ({ onTv, screen }) => !onTv && screen !== "waiting" && screen !== "join";
/** Somebody with no seat. @param {State} state */
export const mayCheer = (state) => looksOn(state) && !isPlayer(state) && state.preferences.talk;
/** @param {State} state */
export function isInCrowd(state) {
  const { table, game, you } = state;
  if (!looksOn(state) || !underWay(state)) return false;
  return table?.shared ? !isPlayer(state) : !you || Boolean(game?.out.includes(you.seat));
}
/** @param {State} state */
export const mayVote = (state) => isInCrowd(state) && !state.table?.round?.face_up;
/** @param {State} state */
export const isVoteOpen = (state) => mayVote(state) && Boolean(state.game?.open) && !state.showing;
/** On the last claim that was open. @param {State} state */
export const myVote = ({ ballot, lastOpen }) => (ballot?.prompt === lastOpen ? ballot.vote : null);

/** Those on the claim that is being turned over. @param {State} state */
export function votesOnShow({ votes, game, beats: [beat] }) {
  return votes?.game === game?.number && beat?.moment?.event.n === votes?.n ? votes : null;
}

/** Whether I was right about the last claim, from its verdict until the next. @param {State} state */
export function wasRight(state) {
  const { judged, game } = state;
  const recent = judged && judged.game === game?.number && judged.n > (lastClaim(state)?.n ?? -1);
  return recent && judged.you?.vote ? judged.you.vote === judged.was : null;
}
