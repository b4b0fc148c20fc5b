/** What follows from the state, whichever action brought it about. Each is looked at after every action. */
import { setScene } from "./acting.js";
import { isNew, request, want } from "./asking.js";
import { lessonCard, rankOfId } from "./draft.js";
import { PASSING_FOLLOW_UPS } from "./passing.js";
import { brief } from "./ladder.js";
import { move, peek } from "./playing.js";
import {
  clashOf,
  coachQuestion,
  guestOnTurn,
  hasCompany,
  inPlay,
  isAsked,
  isCoached,
  isHost,
  isLastPlay,
  isMe,
  isPlayer,
  live,
  mayTalk,
  memberAt,
  message,
  myAnswer,
  mySeat,
  nextDeal,
  readingElsewhere,
  screenOf,
  seated,
  underWay,
  vouchesForTv,
} from "./state.js";

/** @import { State } from "./state.js" @import { Action } from "./vocabulary.js" */

const LISTED_AT_FIRST = 300;

/** @param {State} state */
function showScreen(state) {
  const [screen, before] = [screenOf(state), state.screen];
  state.screen = screen;
  if (screen !== before) want(state, { type: "showScreen" });
  if (screen === "results" && state.table?.round?.results && isNew(state, "celebrated", state.game?.number))
    want(state, { type: "celebrate" }, { type: "sound", name: "win" });
  // The lobby and the menu always say it, but a game can begin without either.
  if (screen === "game" && state.maySleep && !state.warnedOfSleep) {
    state.warnedOfSleep = true;
    want(state, { type: "remember", key: "warned-of-sleep", value: true });
    want(state, { type: "toast", said: [message("screen_may_sleep")], kind: "advice" });
  }
}

/** What I have chosen lapses when it is no longer on offer. @param {State} state */
function dropLapsedChoices(state) {
  const [wanted, lineup] = [lessonCard(state), state.table?.lineup ?? []];
  if (wanted) state.picked = state.picked.filter((id) => rankOfId(id) === wanted).slice(-1);
  if (!mayTalk(state)) state.remark = undefined;
  if (isMe(state, state.game?.turn ?? null) || state.lettingGo !== state.game?.number) state.lettingGo = 0;
  const ids = lineup.map(({ id }) => id);
  if (isNew(state, "lineup", ids) && lineup.some(({ rival }) => rival === state.chosenBot)) state.chosenBot = null;
}

/** @param {State} state */
function letThemGo(state) {
  const { game } = state;
  const asked = game && isAsked(state) && !isLastPlay(game) && !game.showdown;
  if (state.lettingGo && asked && isNew(state, "letGo", game.prompt)) move(state, "let-go");
}

/** With the cards face up there is no cover, so whoever is on turn has their hand. @param {State} state @param {Action} action */
function fetchOpenHand(state, action) {
  const now = inPlay(state);
  const justRefused = action.type === "peeked" && action.prompt === state.game?.prompt;
  if (!now?.table.shared || !now.round.face_up || !guestOnTurn(now) || justRefused) return;
  if (!state.you && live(state) && state.online && !state.peeking) peek(state);
}

/** One question at a time. If its answer is out of date when it comes, the next is asked. @param {State} state */
function consultCoach(state) {
  const [now, question, { coach }] = [inPlay(state), coachQuestion(state), state];
  if (!now || !isCoached(now) || state.showing || !state.online || coach.asking || coach.question === question) return;
  state.coach = { ...coach, asking: true };
  request(state, "coach", { prompt: now.game.prompt }, { type: "advised", question });
}

/** Only while the table waits for a person. @param {State} state */
function countDown(state) {
  if (!state.game) return;
  const { prompt, since, until, open, waiting, turn, showdown } = state.game;
  const awaited = open
    ? waiting.length > 0 && !showdown && (hasCompany(state) || !myAnswer(state))
    : turn !== null && memberAt(state, turn).kind !== "bot";
  const span = until !== null && awaited ? { since, until } : null;
  if (isNew(state, "countdown", span && [prompt, until])) want(state, { type: "countdown", span });
}

/** Alone with bots, the game waits while I read something else. @param {State} state */
function holdWhileReading(state) {
  const { table, online, holding, askingToHold } = state;
  const on = readingElsewhere(state) && isHost(state) && !table?.shared && !hasCompany(state) && underWay(state);
  if (askingToHold || !table || !online || on === holding || (on && table.paused)) return;
  state.askingToHold = true;
  request(state, "pause", { on }, { type: "held", on });
}

/** With friends the game goes on behind the dialog. @param {State} state */
function listHistory(state) {
  const { dialog, history, game, events, earlier } = state;
  if (dialog !== "history" || !game) return;
  const news = events.filter(({ n }) => n > (history.events.at(-1)?.n ?? -1));
  if (history.game === game.number && !(earlier && news.length === events.length)) {
    state.history = { ...history, events: [...history.events, ...news] };
    return;
  }
  const [listing, more] = [history.listing + 1, earlier || events.length > LISTED_AT_FIRST];
  state.history = { listing, game: game.number, events: events.slice(-LISTED_AT_FIRST), more, asking: false };
  want(state, { type: "problem", place: "history-problem" }, { type: "rewindHistory" });
}

/** The lobby's link for a TV. @param {State} state */
function fetchLinks(state) {
  if (state.screen !== "lobby" || state.table?.shared) return;
  if (!vouchesForTv(state)) return;
  if (!state.tvToken) want(state, { type: "makeTvToken" });
  else if (state.online && !state.tvLetIn) {
    state.tvLetIn = true;
    request(state, "watch", { token: state.tvToken }, { type: "tvLetIn" });
  }
}

/** Says as soon as the rules no longer suit the players. The host gets the remedies. @param {State} state */
function tryNextDeal(state) {
  if ((state.screen !== "lobby" && state.screen !== "results") || state.table?.gathers) return;
  const draft = nextDeal(state);
  if (state.online && draft !== state.trial.draft) {
    state.trial = { draft, clash: null };
    want(state, { type: "tryRules", draft });
  }
  const [found, place] = [clashOf(state), state.screen === "lobby" ? "lobby-clash" : "result-clash"];
  const clash = found && !isHost(state) ? { ...found, remedies: [] } : found;
  // The notice would rise under the finger that is adding bots.
  if (!(state.addingBots && state.screen === "lobby") && isNew(state, place, clash))
    want(state, { type: "clash", place, clash });
}

/** @param {State} state */
function followIdentity(state) {
  const me = seated(state);
  const taken = state.table?.lineup.filter((member) => member !== me).map(({ avatar }) => avatar) ?? [];
  for (const [form, inUse] of Object.entries({ "join-form": !me, "rename-form": state.dialog === "rename" }))
    if (isNew(state, form, inUse && taken) && inUse) want(state, { type: "offerAnimals", form, taken });
  if (isNew(state, "identity", [me?.name, me?.avatar]) && me) want(state, { type: "keepIdentity", member: me });
}

/** For the home page's way back. A table of friends or family outlasts each game, since it keeps the score. @param {State} state */
function noteMyTable(state) {
  const { table, game } = state;
  if (state.onTv || !table || state.farewell || state.former === "removed" || state.screen === "gathering") return;
  if (table.party) return;
  const mode = /** @type {"family" | "solo" | "friends"} */ (
    table.shared ? "family" : table.gathers || (table.locked && !hasCompany(state)) ? "solo" : "friends"
  );
  const others = table.lineup.filter(({ id }) => id !== state.me).map(({ name }) => name);
  const { preset } = table.round ?? table.settings;
  const finished = mode === "solo" && game?.over && !(table.match && !table.match.winners.length);
  const cards = table.shared || game?.over ? undefined : state.you?.hand.length;
  const facts =
    isPlayer(state) && !finished ? { mode, others, preset, game: game?.number ?? 0, over: game?.over, cards } : null;
  if (isNew(state, "table", [facts, game?.settled])) want(state, { type: "noteTable", facts });
}

/** The game on screen, if it is one to keep among mine. @param {State} state */
export function owedGame(state) {
  const [now, me] = [inPlay(state), mySeat(state) ?? null];
  if (!now || now.round.practice || now.round.second_try || !(now.table.shared ? isHost(state) : me !== null))
    return null;
  return { game: now.game.number, owed: { me, alone: !hasCompany(state) } };
}

/** @param {State} state */
function keepGame(state) {
  const [{ game }, mine] = [state, owedGame(state)];
  if (!game || !isNew(state, "stage", [game.number, game.over, mine])) return;
  state.kept = null;
  if (mine) want(state, { type: "owe", ...mine });
  if (mine && game.over) want(state, { type: "keep", game: game.number, me: mine.owed.me });
  // An earlier game here may have ended while I was away.
  else if (game.number > 1) want(state, { type: "collectEarlier" });
}

/** @type {((state: State, action: Action) => void)[]} */
export const FOLLOW_UPS = [
  showScreen,
  brief,
  dropLapsedChoices,
  letThemGo,
  fetchOpenHand,
  consultCoach,
  ...PASSING_FOLLOW_UPS,
  setScene,
  countDown,
  holdWhileReading,
  listHistory,
  fetchLinks,
  tryNextDeal,
  followIdentity,
  noteMyTable,
  keepGame,
];
