/** Cards that travel, and the moments that stop the table: the reveal, a discard and going out. */
import { memberAt, message } from "./state.js";

/**
 * @import { Game, GameEvent, Message } from "./protocol.js"
 * @import { State } from "./state.js"
 * @import { Effect } from "./vocabulary.js"
 * @typedef {{kind: "reveal", event: GameEvent, call?: GameEvent, taken?: GameEvent, laid?: GameEvent, rank: string,
 *   count: number, pile: number, praise: Message | string, showdown: boolean, lastCards: boolean}} Reveal
 * @typedef {Reveal | {kind: "out", event: GameEvent, place: number} | {kind: "discard", event: GameEvent, ranks: string[]}} Moment
 * @typedef {{moment?: Moment, step?: "turned" | "judged", ms: number, effects: Effect[]}} Beat
 *   One without a moment takes no time.
 */

const OUT_MS = 1400;
const DISCARD_MS = 1700;
/** The shares of a reveal's time: before the cards turn, while they do, and for the verdict. */
export const REVEAL = { called: 0.16, turned: 0.2, judged: 0.58 };

/** @param {GameEvent} event */
export const isMoment = ({ type }) => type === "shows" || type === "discards" || type === "out";

/** @param {import("../effects/card-sounds.js").SoundName} name @param {number} [count] @returns {Effect} */
const sound = (name, count) => ({ type: "sound", name, count });
/** Between seats, or elements by their ids. @param {string | number} from @param {string | number} to @param {number} count @returns {Effect} */
const fly = (from, to, count) => ({ type: "fly", from, to, count });

/** What moves without holding up the game. @param {GameEvent} event @returns {Effect[]} */
export function flourish({ type, seat, count }) {
  if (type === "claims") return [fly(seat, "pile", count), sound("claim", count)];
  if (type === "draws") return [fly("stock", seat, 1), sound("draw"), { type: "bubble", seat, said: message("draw") }];
  if (type === "passes") return [{ type: "bubble", seat, said: message("pass") }];
  if (type === "reshuffles") return [fly("pile", "stock", 6)];
  return type === "set-aside" ? [fly("pile", "title", 6)] : [];
}

/** @param {State} state @param {GameEvent} shown @param {GameEvent | undefined} call */
function praiseFor(state, shown, call) {
  const { name } = memberAt(state, shown.seat);
  if (!call) return shown.lie ? message("praise_try", { name }) : "";
  return message(shown.lie ? "praise_catch" : "praise_truth", { name, caller: memberAt(state, call.seat).name });
}

/** @param {State} state @param {GameEvent[]} events @param {GameEvent} event @param {Game} before @returns {Beat[]} */
function reveal(state, events, event, before) {
  const [call, takes, laid] = ["calls", "takes", "claims"].map((type) => events.find((each) => each.type === type));
  const [showdown, lastCards] = [Boolean(before.showdown), !call || before.match_point !== undefined];
  // A pile that counts against nobody is not worth a mention.
  const taken = showdown && !event.lie ? undefined : takes;
  const [, rank, count] = laid ? [0, laid.rank, laid.count] : (before.claims.at(-1) ?? [0, "A", 0]);
  const pile = before.pile + (laid ? laid.count : 0) + (event.cards?.length ?? 0) - count;
  const [praise, ms] = [praiseFor(state, event, showdown ? undefined : call), state.table?.reveal_ms ?? 0];
  /** @type {Reveal} */
  const moment = { kind: "reveal", event, call, taken, laid, rank, count, pile, praise, showdown, lastCards };
  const verdict = sound(event.lie ? "lie" : "truth");
  return [
    { moment, ms: ms * REVEAL.called, effects: [sound("call")] },
    { moment, step: "turned", ms: ms * REVEAL.turned, effects: [sound("flip")] },
    { moment, step: "judged", ms: ms * REVEAL.judged, effects: [verdict, { type: "speak", said: praise }] },
    { ms: 0, effects: taken ? [fly("pile", taken.seat, pile), sound("take", pile)] : [] },
  ];
}

/** For the events that deserve it, over the position from before them. @param {State} state @param {GameEvent[]} events @param {Game} before */
export function beatsOf(state, events, before) {
  const outs = events.filter(({ type }) => type === "out");
  /** @param {GameEvent} event @returns {Beat[]} */
  const beats = (event) => {
    if (event.type === "shows") return reveal(state, events, event, before);
    const place = before.out.length + outs.indexOf(event) + 1;
    if (event.type === "out") return [{ moment: { kind: "out", event, place }, ms: OUT_MS, effects: [sound("out")] }];
    // All of one player's sets go together.
    const sets = events.filter(({ type, seat }) => type === "discards" && seat === event.seat);
    if (event !== sets[0]) return [];
    const ranks = sets.map(({ rank }) => rank);
    return [{ moment: { kind: "discard", event, ranks }, ms: DISCARD_MS, effects: [sound("discard")] }];
  };
  return events.flatMap(beats);
}
