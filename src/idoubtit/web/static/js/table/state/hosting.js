/** The lobby, the menu and the results: arranging the table, pausing it and leaving it. */
import { command, want } from "./asking.js";
import { goOn } from "./ladder.js";
import { claim } from "./playing.js";
import { isHost, underWay } from "./state.js";

/** @import { Question, State } from "./state.js" @import { Handlers, Sequel } from "./vocabulary.js" */

/** Longer than the gap between the taps of somebody who is adding several bots. */
const ADDING_MS = 1500;

/** @param {State} state */
const deal = (state) => command(state, "deal", { game: (state.game?.number ?? 0) + 1 });
/** @param {State} state @param {object} changes @param {Sequel} [sequel] */
const configure = (state, changes, sequel) =>
  command(state, "configure", { settings: { ...state.table?.settings, ...changes } }, sequel);
/** @param {State} state @param {Question} question */
const ask = (state, question) => void Object.assign(state, { question, dialog: "confirm" });
/** @param {Record<string, unknown>} values @param {string[]} names */
const without = (values, names) => Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

/** @satisfies {Partial<Handlers>} */
export const HOSTING = {
  deal,
  agree: (state) => command(state, "agree"),
  rematch(state) {
    if (state.table?.gathers) want(state, { type: "seekPeople" });
    else if (!isHost(state)) state.detour = "lobby";
    else if (!goOn(state)) deal(state);
  },
  hideCards: (state) => configure(state, { face_up: false }, { type: "cardsHidden" }),
  cardsHidden: (state, { answer }) => answer.type === "refused" || deal(state),
  sharePicture(state) {
    const day = state.table?.challenge?.day;
    want(state, day ? { type: "shareDay", day } : { type: "sharePicture" });
  },
  download: (state) => want(state, { type: "download" }),
  kept: (state, { game, kept }) => game === state.game?.number && (state.kept = kept),

  /** A setting shows as pending until the table has it or has refused it. */
  change(state, { name, value, windowChosen }) {
    const { table, windows } = state;
    const usual = name === "pace" && !windowChosen && table?.settings.window === windows[table?.settings.pace ?? ""];
    const changes = { [name]: value, ...(usual && { window: windows[String(value)] }) };
    state.changing = { ...state.changing, ...changes };
    /** @type {Sequel} */
    const sequel = { type: "changed", names: Object.keys(changes), inTurn: true };
    if (name === "lock") command(state, "lock", { on: value }, sequel);
    else configure(state, without(state.changing, ["lock"]), sequel);
  },
  changed: (state, { names }) => (state.changing = without(state.changing, names)),
  remedy: (state, { changes }) => configure(state, { rules: { ...state.table?.settings.rules, ...changes } }),
  tried: (state, { draft, clash }) => draft === state.trial.draft && (state.trial = { draft, clash }),

  /** One at a time, so that each tap gets the next rival however slow the line. */
  addBot(state) {
    if (!state.botsOwed++) want(state, { type: "addBot" });
    state.addingBots = true;
    want(state, { type: "after", ms: ADDING_MS, action: { type: "stopAdding" } });
  },
  botAdded: (state) => --state.botsOwed && want(state, { type: "addBot" }),
  stopAdding: (state) => (state.addingBots = false),
  moveUp(state, { member, top }) {
    const order = state.table?.lineup.map(({ id }) => id) ?? [];
    const row = order.indexOf(member) - 1;
    order.splice(row, 2, member, order[row]);
    command(state, "arrange", { order }, { type: "movedUp", row, top, inTurn: true });
  },
  /** The page follows the row, so that another tap in the same spot moves the same player. */
  movedUp(state, { answer, row, top }) {
    if (answer.type !== "refused" && state.screen === "lobby") want(state, { type: "followRow", row, top });
  },
  remove(state, action) {
    const member = state.table?.lineup.find(({ id }) => id === action.member);
    if (member?.kind === "bot") command(state, "remove", { member: member.id });
    else if (member) ask(state, { about: "remove", member });
  },

  tvLetIn: (state, { answer }) => answer.code === "offline" && (state.tvLetIn = false),
  sendAway(state, { member }) {
    const tv = state.table?.watchers.find(({ id }) => id === member)?.tv;
    command(state, "send-away", { member }, tv ? { type: "tvSentAway" } : undefined);
  },
  /** It may have come by the host's link, so the next link is another. */
  tvSentAway(state, { answer }) {
    if (answer.type === "refused") return;
    Object.assign(state, { tvToken: "", tvLetIn: false });
    want(state, { type: "remember", key: `token.${state.code}.tv`, value: undefined });
  },

  pause(state) {
    const { holding, table } = state;
    command(state, "pause", { on: holding || !table?.paused }, { type: "paused", wasHolding: holding });
    Object.assign(state, { holding: false, dialog: null });
  },
  paused: (state, { answer, wasHolding }) => answer.type === "refused" && (state.holding = wasHolding),
  held(state, { answer, on }) {
    if (answer.code !== "offline") state.holding = on;
    state.askingToHold = false;
  },
  askLastRound: (state) => ask(state, { about: "last-round", game: state.game?.number }),
  askLeave: (state) => ask(state, { about: "leave" }),
  decide(state, { yes }) {
    const question = yes ? state.question : null;
    if (question?.about === "face-up" && question.prompt === state.game?.prompt) claim(state, true);
    if (question?.about === "remove") command(state, "remove", { member: question.member.id });
    if (question?.about === "last-round") command(state, "last-round", { game: question.game });
    if (question?.about === "leave") command(state, "leave", {}, { type: "left" });
  },
  left(state, { answer }) {
    if (answer.type === "refused") return;
    if (state.game && underWay(state)) want(state, { type: "owe", game: state.game.number, owed: null });
    want(state, { type: "noteTable", facts: null }, { type: "goHome" });
  },
};
