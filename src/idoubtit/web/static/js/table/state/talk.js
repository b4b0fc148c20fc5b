/** Table talk. What the rivals say follows from public events alone, and is the same on every screen. */
import { command, toast, want } from "./asking.js";
import { message, rivalsFrom, screenOf } from "./state.js";

/**
 * @import { GameEvent } from "./protocol.js"
 * @import { State } from "./state.js"
 * @import { Effects, Handlers } from "./vocabulary.js"
 */

/** @type {Record<string, import("../../common/faces.js").Mood>} */
export const REACTIONS = {
  laugh: "glad",
  wow: "shocked",
  hmm: "doubting",
  really: "doubting",
  watching: "sly",
  oops: "shocked",
  phew: "calm",
  sorry: "glum",
  "nice-bluff": "sly",
  clap: "glad",
  "good-game": "calm",
  again: "glad",
};
const GREETERS = 2;
const REPLY_MS = 900;

/** @param {State} state @param {Effects["talk"]} line */
const talk = (state, line) => state.preferences.talk && want(state, { type: "talk", ...line });

/** Who has occasion to say what, for each call so far. @param {GameEvent[]} events */
const occasions = (events) =>
  events.flatMap((shown, at) => {
    const call = events[at - 1];
    if (shown.type !== "shows" || call?.type !== "calls") return [];
    return [
      { n: shown.n, seat: call.seat, occasion: shown.lie ? "right" : "wrong" },
      { n: shown.n, seat: shown.seat, occasion: shown.lie ? "caught" : "doubted" },
    ];
  });

/** Remarks, and the gloating and sulking that follow a call. @param {State} state @param {GameEvent[]} events */
export function talkOf(state, events) {
  for (const event of events) {
    if (event.remark && state.game?.open) talk(state, { seat: event.seat, remark: event.remark });
    const all = event.type === "shows" ? occasions(state.events) : [];
    for (const { seat, occasion } of all.filter(({ n }) => n === event.n)) {
      const earlier = all.filter((each) => each.n < event.n && each.seat === seat && each.occasion === occasion);
      talk(state, { seat, occasion, earlier: earlier.length });
    }
  }
}

/** @param {State} state */
export function greet(state) {
  for (const seat of rivalsFrom(state, state.game?.number ?? 0).slice(0, GREETERS))
    talk(state, { seat, occasion: "hello" });
}

/** @param {State} state @param {{member: number, reaction: string}} reacted */
export function showReaction(state, reacted) {
  const { member, reaction } = reacted;
  const name = state.table?.lineup.find(({ id }) => id === member)?.name;
  if (!name || !Object.hasOwn(REACTIONS, reaction) || !state.preferences.talk) return;
  const seat = state.table?.round?.seats.findIndex(({ id }) => id === member) ?? -1;
  if (!state.preferences.crowd && state.game?.over === false && (seat < 0 || state.game.out.includes(seat))) return;
  const said = message(`reaction_${reaction}`);
  if (seat < 0 || screenOf(state) !== "game") return toast(state, message("labelled", { label: name, text: said }));
  state.reaction = reacted;
  talk(state, { seat, said });
  want(state, { type: "after", ms: REPLY_MS, action: { type: "reply" }, beside: true });
}

/** @satisfies {Partial<Handlers>} */
export const TALK = {
  /** The rivals take turns to answer, until they have nothing new to say. */
  reply(state) {
    const seats = rivalsFrom(state, state.replies);
    if (seats.length)
      talk(state, { seat: seats[0], occasion: "reply", earlier: Math.floor(state.replies++ / seats.length) });
  },
  react(state, { reaction }) {
    state.dialog = null;
    command(state, "react", { reaction });
  },
  chooseRemark: (state, { remark }) => void (state.remark = remark),
};
