/** Picking cards and making moves, at my own seat or on a shared device. */
import { numberOf } from "../../common/ranks.js";
import { command, request, toast, want } from "./asking.js";
import { cardIds, draft, lessonCard, myRanks, rankOfId } from "./draft.js";
import { mayPlayOn, message, myAnswer } from "./state.js";

/** @import { You } from "./protocol.js" @import { State } from "./state.js" @import { Handlers } from "./vocabulary.js" */

/** Takes up a hand, or puts it down. @param {State} state @param {You | null} you */
export function hold(state, you) {
  const before = cardIds(state);
  state.you = you;
  const held = cardIds(state);
  if (String(held) !== String(before)) state.fresh = held.filter((id) => !before.includes(id));
  state.picked = state.picked.filter((id) => held.includes(id));
}

/** @param {State} state */
export function putBack(state) {
  Object.assign(state, { picked: [], remark: undefined, choice: { rank: "", among: "", extras: 0 } });
}

/** Answers the prompt on screen. It shows as pending until it is saved or taken back. @param {State} state @param {string} name @param {object} [fields] */
export function move(state, name, fields) {
  const prompt = state.game?.prompt ?? 0;
  state.answer = { prompt, move: name, saved: false };
  // On a shared device the hand goes at the tap, not when the server has heard of it, and so does what was said of it.
  if (state.table?.shared) {
    hold(state, null);
    want(state, { type: "dropToast" });
  }
  want(state, { type: "move", name, fields: { prompt, ...fields }, sequel: { type: "moved", prompt, move: name } });
}

/** @param {State} state @param {boolean} [warned] that a false last play is turned over */
export function claim(state, warned = false) {
  const { you, game, table, events, remark } = state;
  const { cards, rank, count, hideable, lie } = draft(state);
  if (!you || !game || !rank || !hideable.length) return;
  if (!warned && lie && cards.length === you.hand.length && table?.round?.rules["last-play"] === "face-up") {
    state.question = { about: "face-up", prompt: game.prompt, count, rank };
    state.dialog = "confirm";
    return;
  }
  state.bluffs = { ...state.bluffs, [you.seat]: lie ? { game: game.number, after: events.at(-1)?.n ?? 0 } : null };
  move(state, "claim", { rank, cards, count, remark });
}

/** @param {State} state */
export function peek(state) {
  const prompt = state.game?.prompt;
  state.peeks += 1;
  state.peeking = true;
  request(state, "peek", { prompt }, { type: "peeked", peek: state.peeks, prompt });
}

/** The hand leaves the page, and an answer still on its way will not bring it back. @param {State} state */
export function cover(state) {
  if (!state.table?.shared || state.table.round?.face_up) return;
  state.peeks += 1;
  hold(state, null);
  putBack(state);
  want(state, { type: "dropToast" });
  if (["coach", "confirm", "rank-choice"].includes(state.dialog ?? "")) state.dialog = null;
}

/** @param {State} state @param {string} rank @param {number} extras */
function choose(state, rank, extras) {
  state.choice = { rank, extras, among: String(myRanks(state)) };
  state.dialog = null;
}

/** @satisfies {Partial<Handlers>} */
export const PLAYING = {
  /** Picks one card, or the next of a rank. When there is no more to pick, it puts them back. */
  pick(state, { key }) {
    const [{ you }, wanted] = [state, lessonCard(state)];
    if (!you || myAnswer(state)?.move === "claim") return;
    const group = cardIds(state).filter((id) => id === key || rankOfId(id) === key);
    if (wanted && rankOfId(group[0] ?? "") !== wanted)
      return toast(state, message("lesson_card", { card: message("rank", { rank: numberOf(wanted) }) }));
    const picked = wanted && !state.picked.includes(group[0]) ? [] : state.picked;
    const next = group.findLast((id) => !picked.includes(id));
    if (next && picked.length < Math.max(0, ...you.counts) + you.extras) state.picked = [...picked, next];
    else if (group.some((id) => picked.includes(id))) state.picked = picked.filter((id) => !group.includes(id));
    else if (next) toast(state, message("too_many", { count: picked.length }));
    // Anybody within earshot could count the hidden extras.
    if (!you.extras) want(state, { type: "sound", name: "pick" });
  },
  pickHint(state) {
    const { rank, cards = [], count = 0 } = state.coach.advice?.hint ?? {};
    choose(state, rank ?? "", cards.length - count);
    state.picked = [...new Set(cards)].flatMap((wanted) =>
      cardIds(state)
        .filter((id) => rankOfId(id) === wanted)
        .slice(0, cards.filter((each) => each === wanted).length),
    );
  },
  advised(state, { question, answer: { code, advice = null, message: problem = "" } }) {
    const heard = code !== "offline" && { question, advice, problem: code === "late" ? "" : problem };
    state.coach = { ...state.coach, ...heard, asking: false };
  },
  chooseRank: (state, { rank }) => choose(state, rank, state.choice.extras),
  cycleExtras(state) {
    const { extras, hideable } = draft(state);
    state.choice = { ...state.choice, extras: hideable.find((each) => each > extras) ?? 0 };
  },
  putBack,
  play(state) {
    if (!mayPlayOn(state)) return claim(state);
    state.playingOn = state.game?.prompt ?? 0;
    move(state, "let-go");
  },
  pass: (state) => move(state, state.you?.may_draw ? "draw" : "pass"),
  // A key can reach the button that a showdown hides.
  answer: (state, action) => move(state, state.game?.showdown ? "call" : action.move),
  moved(state, { prompt, move, answer: { type, code, message: why = "" } }) {
    const saved = type !== "refused";
    if (state.answer?.prompt === prompt) state.answer = saved ? { ...state.answer, saved } : null;
    if (saved) return;
    if (move === "claim") state.bluffs = { ...state.bluffs, [state.you?.seat ?? state.game?.turn ?? -1]: null };
    // Letting go too late comes to the same thing, so it needs no remark.
    if (move === "call" && code === "late") toast(state, message("call_too_late"));
    else if (move !== "let-go" || code !== "late") toast(state, message("taken_back", { message: why }));
  },
  why: (state, { text }) => toast(state, text),
  letAllGo(state) {
    state.lettingGo = state.lettingGo ? 0 : (state.game?.number ?? 0);
  },
  skipGame(state) {
    state.skipped = state.game?.number ?? 0;
    command(state, "skip", { game: state.skipped });
  },

  peek,
  peeked(state, { peek, prompt, answer }) {
    state.peeking = false;
    if (peek !== state.peeks || prompt !== state.game?.prompt) return;
    if (answer.type === "hand") {
      hold(state, answer.you);
      if (!state.dialog) want(state, { type: "focusHand" });
    } else if (!state.table?.round?.face_up) toast(state, answer.message ?? "");
  },
  cover,
  doubt(state, { seat }) {
    const { doubters } = state;
    state.doubters = doubters.includes(seat) ? doubters.filter((each) => each !== seat) : [...doubters, seat];
  },
  /** Nobody races: the table gives the call to one of those who pressed. */
  turnOver: (state) => move(state, "call", { seat: state.doubters[0], tied: state.doubters.slice(1) }),
};
