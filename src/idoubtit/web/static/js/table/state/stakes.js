/** What can be read from the state about the open claim: what hangs on it, who has looked, and whether it will pass. */
import { coachQuestion, hasCompany, inPlay, isAsked, isCoached, lastClaim, memberAt, message, who } from "./state.js";

/** @import { Game } from "./protocol.js" @import { State } from "./state.js" */

/** At a showdown the nearest calls, and each of the others only if they have not. */
const IN_TURN_MS = 700;

/** Those that have begun. @param {State} state */
export const looksSoFar = ({ game, glances }) => game?.looks?.slice(0, glances) ?? [];

/** What is at stake in a word or two: the match, the game, or only a place. @param {State} state @param {Game} game */
export function pointAtStake(state, { match_point: seat, out }) {
  if (seat === undefined) return null;
  const match = state.table?.match;
  const early = match && memberAt(state, seat).match_wins + 1 < match.wins;
  return message(out.length ? "last_cards" : early ? "point_game" : "point_match");
}

/** What hangs on it. @param {State} state @param {Game} game */
export function whatHangs(state, { match_point: seat, showdown, open, out }) {
  if (seat === undefined) return showdown ? message("showdown_last_play") : null;
  const key = !open ? "point_one_card" : out.length ? "point_out" : showdown ? "showdown_why" : "point_why";
  return message(key, who(state, seat));
}

/** In a first game everything waits, unless the reader asks. @param {State} state */
export const isBrisk = ({ preferences, newcomer }) => preferences.brisk ?? !newcomer;
/** Whether the table is one at which small claims can pass. @param {State} state */
export const mayPass = (state) => !state.table?.shared && !hasCompany(state) && state.table?.settings.window === 0;
/** @param {State} state */
export const offersBrisk = (state) =>
  mayPass(state) && state.newcomer && state.preferences.brisk === null && !state.table?.round?.face_up;
/** @param {State} state */
export const isHeld = (state) => isBrisk(state) && state.touched === state.game?.prompt;

/** A claim waits for the coach, and stays if the coach would call it. @param {State} state */
function coachObjects(state) {
  const [now, { question, advice }] = [inPlay(state), state.coach];
  if (!now || !isCoached(now)) return false;
  return question !== coachQuestion(state) || advice?.hint?.move === "call" || advice?.claim?.verdict === "impossible";
}

/** The answer that is on its way, with the whole of its time. @param {State} state */
export function unasked(state) {
  const { game, you, preferences } = state;
  if (!game?.unasked || !you || !isAsked(state) || !state.online) return null;
  const { move, ms, reading_ms } = game.unasked;
  if (move === "call") {
    const mayWait = game.until === null && !hasCompany(state) && (state.hidden || !isBrisk(state));
    return mayWait ? null : { move, ms: ms + IN_TURN_MS * game.waiting.indexOf(you.seat) };
  }
  if (!isBrisk(state) || isHeld(state) || coachObjects(state)) return null;
  const toRead = Number(preferences.aloud) + Number(preferences.talk && Boolean(lastClaim(state)?.remark));
  return { move, ms: ms + toRead * reading_ms };
}
