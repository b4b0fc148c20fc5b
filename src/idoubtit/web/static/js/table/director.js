/** Shows states in order, giving each its moment, and catching up at once after an absence. */
import { byId } from "../common/dom.js";
import { recall, remember } from "../common/local-storage.js";
import { say, useKidsWords } from "../common/words.js";
import { clearBubbles } from "./bubbles.js";
import { comingsAndGoings } from "./comings.js";
import { putBack } from "./controls.js";
import { flourish, fly, isMoment, playMoments, skip } from "./moments.js";
import { withNames } from "./naming.js";
import { announce, toast } from "./notices.js";
import { code, draw, forKids, isMe, sayOf, scene } from "./scene.js";
import { placeOf } from "./seats.js";
import { buzz, sound, speak } from "./sound.js";
import { rankChoice, recap, tell } from "./story.js";
import { greet, showReaction, talkOf } from "./talk.js";

/** @typedef {import("./scene.js").State} State */
/** @typedef {import("./scene.js").GameEvent} GameEvent */

const KEPT_EVENTS = 2000;
/** @type {{state: State, first: boolean}[]} */
const queue = [];
let showing = false;

/** @param {GameEvent} event */
const isMove = ({ type }) => ["claims", "draws", "passes"].includes(type);
/** Cards that move with nobody having chosen to move them need words as well. @param {GameEvent} event */
const isUnasked = ({ type, timed_out }) => timed_out || type === "set-aside" || type === "reshuffles";

/** @param {State} state @param {boolean} first whether it opens a connection */
export function receive(state, first) {
  queue.push({ state, first });
  // A moment holds back the next claim, whose window allows for it, but nothing beyond that.
  if (first || queue.filter((each) => each.state.events.length).length > 1) skip();
  if (!showing) scene.showing = showQueue();
}

async function showQueue() {
  showing = true;
  try {
    for (let next; (next = queue.shift());) await show(next.state, next.first);
  } finally {
    showing = false;
  }
}

/** @param {State} state @param {boolean} first */
async function show(state, first) {
  const before = scene.game;
  const sameGame = before !== null && before.number === state.game?.number;
  const events = sameGame ? state.events.filter(({ n }) => n > (scene.events.at(-1)?.n ?? -1)) : state.events;
  // A skipped game comes all at once.
  const watched = !first && !document.hidden && queue.length < 3 && events.filter(isMove).length < 2;
  if (watched && sameGame) {
    narrate(events.map(tell));
    const unasked = events.filter(isUnasked).map(tell).join(" ");
    if (unasked) toast(unasked);
    events.forEach(flourish);
    if (events.some(isMoment)) {
      scene.busy = true;
      clearBubbles();
      if (scene.table?.shared) scene.you = null;
      draw();
      await playMoments(events, before);
    }
  }
  adopt(state, sameGame, events);
  // Discards at the deal are shown over the new table, or nobody would know why the hands are uneven.
  if (!sameGame && state.game && !document.hidden && events.some(isMoment) && !events.some(isMove)) {
    scene.busy = true;
    draw();
    await playMoments(events, { ...state.game, out: [] });
    scene.busy = false;
    draw();
  }
  if (first) welcomeBack(events);
  else if (watched && before?.prompt !== state.game?.prompt) cue();
  if (watched && sameGame) talkOf(events);
  if (!sameGame && state.game && !scene.events.some(isMove)) dealOut(state.game);
  if (state.reaction) showReaction(state.reaction);
  if (!document.hidden) noteSeen();
}

/** @param {State} state @param {boolean} sameGame @param {GameEvent[]} events */
function adopt(state, sameGame, events) {
  const table = state.table ? withNames(state.table, (avatar) => say(`animal_${avatar}`)) : scene.table;
  const moved = state.game?.prompt !== scene.game?.prompt;
  const played = events.some((event) => isMove(event) && isMe(event.seat));
  if (!sameGame || played || (table?.shared && moved)) putBack();
  if (!sameGame && scene.detour === "lobby") scene.detour = null;
  const news = scene.table && table && state.table ? comingsAndGoings(scene.table, table, [scene.me, state.me]) : "";
  if (news) toast(news);
  // A hand uncovered on a shared device lasts only as long as its turn.
  const you = table?.shared ? (moved || table.paused ? null : scene.you) : state.you;
  // After a long absence, what I had and what has come do not meet.
  const followsOn = sameGame && !(state.earlier && events.length === state.events.length);
  const all = followsOn ? [...scene.events, ...events] : events;
  scene.earlier = (followsOn ? scene.earlier : Boolean(state.earlier)) || all.length > KEPT_EVENTS;
  Object.assign(scene, {
    table,
    game: state.game,
    you,
    me: state.me,
    events: all.slice(-KEPT_EVENTS),
    busy: false,
    former: state.former,
    farewell: null,
  });
  if (state.table) useKidsWords(forKids());
  draw();
}

/** @param {string[]} lines */
function narrate(lines) {
  const text = lines.filter(Boolean).join(" ");
  if (text) announce(text);
  speak(text);
}

/** @param {import("./scene.js").Game} game */
function dealOut(game) {
  clearBubbles();
  game.sizes.forEach((_, seat) => fly(byId("pile"), placeOf(seat), 4, seat * 90));
  sound("deal");
  greet();
}

function cue() {
  const { game, table } = scene;
  if (!game) return;
  if (game.turn === null || !(isMe(game.turn) || table?.shared)) return;
  narrate([
    say("sentence", { text: say("labelled", { label: sayOf("turn", game.turn), text: rankChoice(game.ranks) }) }),
  ]);
  sound("turn");
  if (!table?.shared) buzz();
}

const seenNow = () => ({ code, game: scene.game?.number ?? 0, n: scene.events.at(-1)?.n ?? -1 });
const noteSeen = () => remember("seen", seenNow());

/** @param {GameEvent[]} events */
function welcomeBack(events) {
  const seen = recall("seen", { code: "", game: 0, n: 0 });
  if (seen.code !== code || seen.game !== scene.game?.number || scene.game.over) return;
  const story = recap(events.filter(({ n }) => n > seen.n));
  if (story && !document.hidden) toast(story, "recap");
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  welcomeBack(scene.events);
  noteSeen();
});
