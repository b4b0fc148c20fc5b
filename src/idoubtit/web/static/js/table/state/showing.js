/** Shows snapshots in order, giving each its moment, and catching up at once after an absence. */
import { followSettings } from "./absence.js";
import { afterTheLooks } from "./acting.js";
import { request, toast, want } from "./asking.js";
import { beatsOf, flourish, isMoment } from "./moments.js";
import { comingsAndGoings } from "./people.js";
import { cover, hold, putBack } from "./playing.js";
import { looksSoFar } from "./stakes.js";
import { isMe, underWay } from "./state.js";
import { greet, showReaction, talkOf } from "./talk.js";

/**
 * @import { Beat } from "./moments.js"
 * @import { GameEvent } from "./protocol.js"
 * @import { Seen, State } from "./state.js"
 * @import { Action, Actions, Handlers } from "./vocabulary.js"
 * @typedef {Actions["snapshot"] & {events: GameEvent[], sameGame: boolean, moved: boolean, watched: boolean,
 *   waverer?: number, adopted?: boolean}} Showing with the events that are new, and whether the reader sees them happen
 */

const KEPT_EVENTS = 2000;

/** @param {GameEvent} event */
const isMove = ({ type }) => ["claims", "draws", "passes"].includes(type);
/** Cards that move with nobody having chosen to move them need words as well. @param {GameEvent} event */
const isUnasked = ({ type, timed_out }) => timed_out || type === "set-aside" || type === "reshuffles";
/** @param {State} state */
const waiting = ({ queue }) => queue.flatMap((action) => (action.type === "snapshot" ? [action.snapshot] : []));

/** @param {State} state @param {Action} action */
export function enqueue(state, action) {
  state.queue = [...state.queue, action];
  // A moment holds back the next claim, whose window allows for it, but nothing beyond that.
  if (action.type === "snapshot" && (action.first || waiting(state).filter(({ events }) => events.length).length > 1))
    skipMoment(state);
}

/** @param {State} state */
function skipMoment(state) {
  want(state, ...state.beats.slice(1).flatMap(({ effects }) => effects));
  play(state, []);
}

/** Begins the first beat or, with none left, goes on with the snapshot. @param {State} state @param {Beat[]} beats */
function play(state, beats) {
  const [beat] = beats;
  want(state, ...(beat?.effects ?? []));
  if (beat && !beat.moment) return play(state, beats.slice(1));
  state.beats = beats;
  if (beat) want(state, { type: "after", ms: beat.ms, action: { type: "beat" } });
  else if (state.showing) (state.showing.adopted ? finish : adopt)(state, state.showing);
}

/** @param {State} state @param {Showing} showing */
function adopt(state, showing) {
  const { snapshot, events, sameGame, moved } = showing;
  const { game, me, former } = snapshot;
  const table = snapshot.table ?? state.table;
  const played = events.some((event) => isMove(event) && isMe(state, event.seat));
  if (!sameGame || played || (table?.shared && moved)) putBack(state);
  if (!sameGame && state.detour === "lobby") state.detour = null;
  if (!sameGame) Object.assign(state, { replies: 0, secret: null });
  if (moved) state.doubters = [];
  const news = state.table && snapshot.table ? comingsAndGoings(state.table, snapshot.table, [state.me, me]) : [];
  if (news.length) toast(state, ...news);
  // A hand uncovered on a shared device lasts only as long as its turn.
  hold(state, table?.shared ? (moved || table.paused ? null : state.you) : snapshot.you);
  // After a long absence, what I had and what has come do not meet.
  const followsOn = sameGame && !(snapshot.earlier && events.length === snapshot.events.length);
  const all = followsOn ? [...state.events, ...events] : events;
  state.earlier = (followsOn ? state.earlier : Boolean(snapshot.earlier)) || all.length > KEPT_EVENTS;
  state.events = all.slice(-KEPT_EVENTS);
  Object.assign(state, { table, game, me, former, farewell: null, reaction: undefined });
  state.showing = { ...showing, adopted: true };
  want(state, { type: "explain" });
  // Discards at the deal are shown over the new table, or nobody would know why the hands are uneven.
  const dealt = !sameGame && game && !state.hidden && !events.some(isMove);
  play(state, dealt ? beatsOf(state, events, { ...game, out: [] }) : []);
}

/** What is said and done once a snapshot is on the table. @param {State} state @param {Showing} showing */
function finish(state, { snapshot, first, seen, events, sameGame, moved, watched, waverer }) {
  const { game, table } = state;
  state.showing = null;
  if (first) welcomeBack(state, events, seen);
  else if (watched && moved && game && game.turn !== null && (isMe(state, game.turn) || table?.shared)) {
    want(state, { type: "cue", seat: game.turn }, { type: "sound", name: "turn" });
    if (!table?.shared) want(state, { type: "buzz" });
  }
  // Whoever comes back to a claim has not had time to read it.
  if (first && game?.open) state.touched = game.prompt;
  if (watched && sameGame) {
    talkOf(state, events);
    afterTheLooks(state, events, waverer);
  }
  if (!sameGame && game && !state.events.some(isMove)) {
    want(state, { type: "clearBubbles" }, { type: "sound", name: "deal" });
    game.sizes.forEach((_, seat) => want(state, { type: "fly", from: "pile", to: seat, count: 4, delay: seat * 90 }));
    if (table?.round?.why_first) want(state, { type: "sayWhyFirst" });
    greet(state);
  }
  if (snapshot.table) followSettings(state, first);
  if (snapshot.reaction) showReaction(state, snapshot.reaction);
  noteSeen(state);
}

/** @param {State} state */
function noteSeen(state) {
  const value = { code: state.code, game: state.game?.number ?? 0, n: state.events.at(-1)?.n ?? -1 };
  if (!state.hidden) want(state, { type: "remember", key: "seen", value });
}

/** @param {State} state @param {GameEvent[]} events @param {Seen} [seen] */
function welcomeBack(state, events, seen) {
  if (seen?.code === state.code && seen.game === state.game?.number && underWay(state) && !state.hidden)
    want(state, { type: "recap", events: events.filter(({ n }) => n > seen.n) });
}

/** @satisfies {Partial<Handlers>} */
export const SHOWING = {
  snapshot(state, action) {
    const [{ snapshot, first }, before] = [action, state.game];
    const sameGame = before !== null && before.number === snapshot.game?.number;
    const events = snapshot.events.filter(({ n }) => !sameGame || n > (state.events.at(-1)?.n ?? -1));
    // A skipped game comes all at once.
    const watched = !first && !state.hidden && waiting(state).length < 3 && events.filter(isMove).length < 2;
    const waverer = looksSoFar(state).find(({ act }) => act === "waver")?.seat;
    state.showing = { ...action, events, sameGame, watched, waverer, moved: snapshot.game?.prompt !== before?.prompt };
    // Known to the table, a TV can come back even after the host has locked it.
    if (first && state.onTv && snapshot.me === null) request(state, "watch", { tv: true });
    if (!watched || !sameGame) return play(state, []);
    want(state, { type: "narrate", events, unasked: events.filter(isUnasked) }, ...events.flatMap(flourish));
    if (events.some(isMoment)) {
      want(state, { type: "clearBubbles" });
      state.doubters = [];
      if (state.table?.shared) hold(state, null);
    }
    play(state, beatsOf(state, events, before));
  },
  beat: (state) => play(state, state.beats.slice(1)),
  skipMoment,
  visibility(state, { hidden, seen }) {
    // Coming back covers only if leaving went unnoticed, since the event can be later than a tap on the cover.
    if (hidden || !state.hidden) cover(state);
    state.hidden = hidden;
    welcomeBack(state, state.events, seen);
    noteSeen(state);
  },
};
