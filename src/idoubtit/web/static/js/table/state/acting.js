/** The rivals' looks at a claim, as the table has scripted them, and what its maker alone is told afterwards. */
import { isNew, want } from "./asking.js";
import { isLie } from "./draft.js";
import { whatHangs } from "./stakes.js";
import { hasCompany, isMe, lastClaim, message } from "./state.js";

/**
 * @import { GameEvent } from "./protocol.js"
 * @import { State } from "./state.js"
 * @import { Handlers } from "./vocabulary.js"
 * @typedef {{cards: string[], lie: boolean, bluffs: number}} Secret my claim that has just stood
 */

const SECRET_MS = 3800;

/** @param {State} state @param {number} seat @param {string} act */
function retort(state, seat, act) {
  const earlier = state.retorts[`${seat} ${act}`] ?? 0;
  state.retorts = { ...state.retorts, [`${seat} ${act}`]: earlier + 1 };
  if (state.preferences.talk && !state.hidden) want(state, { type: "talk", seat, retort: act, earlier });
}

/** @param {State} state */
function awaitLook(state) {
  const { game, glances } = state;
  const next = game?.looks?.[glances];
  if (game && next) want(state, { type: "at", time: game.since + next.at, action: { type: "glance" } });
}

/** A pause starts the claim's time again, and so its scene. @param {State} state */
export function setScene(state) {
  const { game, table } = state;
  if (!game || state.showing) return;
  if (isNew(state, "scene", [game.prompt, game.since, table?.paused])) {
    state.glances = 0;
    awaitLook(state);
  }
  if (state.secret && (isMe(state, game.turn) || state.hidden)) state.secret = null;
  const hangs = game.open && whatHangs(state, game);
  if (hangs && isNew(state, "hangs", game.prompt) && !state.hidden)
    want(state, { type: "sound", name: "drumroll" }, { type: "announce", said: hangs });
}

/** @param {State} state @param {GameEvent} laid */
const wasLie = (state, { cards = [], rank, count }) => isLie(state, cards, rank, count);

/** @param {State} state */
const bluffsThrough = (state) =>
  state.events.filter(
    (event, at) =>
      event.type === "claims" &&
      isMe(state, event.seat) &&
      wasLie(state, event) &&
      state.events.slice(at + 1, at + 4).find(({ type }) => type === "stands" || type === "shows")?.type === "stands",
  ).length;

/**
 * The truth gets a note too, of the same look and for as long, so that a neighbour learns nothing from it.
 * It makes no sound, and a screen reader is told only where no other player could overhear.
 * @param {State} state
 */
function confide(state) {
  const laid = lastClaim(state);
  if (!laid?.cards || !isMe(state, laid.seat) || laid.covered || state.onTv || state.table?.round?.face_up) return;
  const lie = wasLie(state, laid);
  state.secret = { cards: laid.cards, lie, bluffs: lie ? bluffsThrough(state) : 0 };
  want(state, { type: "after", ms: SECRET_MS, action: { type: "forgetSecret" } });
  if (!hasCompany(state)) want(state, { type: "announce", said: message(lie ? "secret_bluff" : "secret_truth") });
}

/** @param {State} state @param {GameEvent[]} events that have just been shown @param {number} [waverer] at the claim before them */
export function afterTheLooks(state, events, waverer) {
  if (state.game?.over || !events.some(({ type }) => type === "stands")) return;
  if (waverer !== undefined) retort(state, waverer, "relent");
  confide(state);
}

/** @satisfies {Partial<Handlers>} */
export const ACTING = {
  glance(state) {
    const look = state.game?.looks?.[state.glances];
    if (!look || state.showing || state.table?.paused) return;
    state.glances += 1;
    // The waverer has the floor.
    if (look.act === "waver") want(state, { type: "clearBubbles" });
    if (look.act !== "look") retort(state, look.seat, look.act);
    if (look.act === "waver" && !state.hidden) want(state, { type: "sound", name: "heartbeat" });
    awaitLook(state);
  },
  forgetSecret: (state) => void (state.secret = null),
};
