/** All that the table's page knows, and what can be read from it. */
import { rankOf } from "../../common/ranks.js";

/**
 * @import { Clash } from "../../common/setup/form.js"
 * @import { Values } from "../../common/words.js"
 * @import { Looking } from "./looking.js"
 * @import { Beat } from "./moments.js"
 * @import { Advice, Game, GameEvent, Link, Member, Message, Round, SeatOffer, Snapshot, Table, You } from "./protocol.js"
 * @import { Showing } from "./showing.js"
 * @import { Action, Effect, Said } from "./vocabulary.js"
 * @typedef {typeof BLANK} State
 * @typedef {State & {table: Table, round: Round, game: Game}} Play the state, once a game has been dealt
 * @typedef {{code: string, game: number, n: number}} Seen the last event that the reader saw
 * @typedef {{fault?: string, deleted?: boolean, rated?: {rating: number, change: number}, rung?: string | null,
 *   bar?: string | null}} Kept what became of a finished game
 * @typedef {{about: "face-up", prompt: number, count: number, rank: string} | {about: "last-round", game?: number}
 *   | {about: "leave"} | {about: "remove", member: Member}} Question
 */

export const BLANK = {
  /** What the last action asks to have done. @type {Effect[]} */ effects: [],
  /** What each follow-up last acted on. @type {Record<string, string>} */ noted: {},

  // The device.
  code: "",
  origin: "",
  onTv: false,
  hidden: false,
  /** There is room at the sides of the pile. */ wide: false,
  handRoom: { width: 0, height: 0 },
  hasVoice: false,
  canBuzz: false,
  /** A phone or a tablet, whose pages sleep when they are out of sight. */ handheld: false,
  /** The screen cannot be kept on. */ maySleep: false,
  warnedOfSleep: false,
  preferences: {
    sounds: true,
    buzz: true,
    talk: true,
    crowd: true,
    aloud: false,
    brisk: /** @type {boolean | null} */ (null),
  },
  /** The reader has yet to finish a game. */ newcomer: false,
  /** The call window that goes with each pace. @type {Record<string, number>} */ windows: {},
  /** @type {string[]} */ animals: [],

  // The line.
  online: false,
  /** What is said of a lost connection, once it has lasted. @type {{said?: Said} | null} */ outage: null,
  trouble: "",
  /** Why there is no table to show. @type {{said: Said, shut: boolean, gone: boolean, unseated: boolean} | null} */ farewell:
    null,

  // The last snapshot shown, and those to come.
  /** @type {Table | null} */ table: null,
  /** @type {Game | null} */ game: null,
  /** On a shared device, only while a hand is uncovered. @type {You | null} */ you: null,
  /** @type {number | null} */ me: null,
  /** How the reader came to lose a seat that they can have back. @type {Snapshot["former"]} */ former: undefined,
  /** @type {GameEvent[]} */ events: [],
  /** The game had events before those, which the server gives if asked. */ earlier: false,
  /** The snapshot whose moments are on screen. The position behind is out of date. @type {Showing | null} */ showing:
    null,
  /** What is left of those moments. @type {Beat[]} */ beats: [],
  /** @type {Action[]} */ queue: [],

  // My move.
  /** @type {string[]} */ picked: [],
  /** The cards that have just come. @type {string[]} */ fresh: [],
  /** A rank is chosen from among those on offer, and lapses with them. */ choice: { rank: "", among: "", extras: 0 },
  /** @type {string | undefined} */ remark: undefined,
  /** @type {{prompt: number, move: string, saved: boolean, unasked?: boolean} | null} */ answer: null,
  /** By seat: its last play, if a bluff. @type {Record<number, {game: number, after: number} | null>} */ bluffs: {},
  /** The game in which I am letting claims go until my turn. */ lettingGo: 0,
  /** The prompt of the claim that a touch holds. */ touched: 0,
  /** The prompt of the claim that I let go by playing. */ playingOn: 0,
  /** The game that I skipped to the end of. */ skipped: 0,
  /** On a shared device, those who have pressed. @type {number[]} */ doubters: [],
  /** Only the latest peek is answered. */ peeks: 0,
  peeking: false,
  /** On a shared device, whose button is being held. @type {Looking | null} */ looking: null,
  coach: { question: "", advice: /** @type {Advice | null} */ (null), problem: "", asking: false },

  // Where the reader is.
  /** @type {"waiting" | "gathering" | "join" | "lobby" | "game" | "results"} */ screen: "waiting",
  /** Where the reader has chosen to be. @type {"lobby" | "join" | null} */ detour: null,
  /** The reader has no seat, and has chosen to watch. */ watching: false,
  /** @type {string | null} */ dialog: null,
  /** @type {Question | null} */ question: null,
  /** What the history's dialog has. `listing` counts how often it has begun afresh. */
  history: { listing: 0, game: 0, events: /** @type {GameEvent[]} */ ([]), more: false, asking: false },
  /** The last reaction, which shows in a face until the game moves. @type {Snapshot["reaction"]} */ reaction:
    undefined,
  /** How many the rivals have answered in this game. */ replies: 0,
  /** How many of the open claim's looks have begun. */ glances: 0,
  /** How often each seat has had each kind of thing to say of a claim. @type {Record<string, number>} */ retorts: {},
  /** @type {import("./acting.js").Secret | null} */ secret: null,
  /** @type {Kept | null} */ kept: null,

  // The crowd.
  /** @type {import("./protocol.js").Ballot | null} */ ballot: null,
  /** The prompt of the last claim that was seen open. */ lastOpen: 0,
  /** The latest count. @type {import("./protocol.js").Votes | null} */ votes: null,
  /** The latest whose verdict has been shown. @type {import("./protocol.js").Votes | null} */ judged: null,
  /** @type {Record<string, number>} */ cheers: {},

  /** If my seat among strangers is lost before I could use it, another is looked for unasked. */ seeksAgain: false,
  /** That seat was given up when the page went out of sight. */ putAway: false,
  /** Those that I last took note of. @type {Table["settings"] | null} */ settingsSeen: null,

  // The host's arrangements.
  /** Settings that are on their way to the table. @type {Record<string, unknown>} */ changing: {},
  /** The pause in force is this page's doing, for somebody alone who is reading something else. */ holding: false,
  askingToHold: false,
  /** @type {string | null} */ chosenBot: null,
  /** Taps on "Add a bot" that have yet to be answered. */ botsOwed: 0,
  /** More such taps may come. */ addingBots: false,
  /** Whether the next deal is possible. */ trial: { draft: "", clash: /** @type {Clash | null} */ (null) },
  /** @type {Link | null} */ invitation: null,
  inviting: false,
  tvToken: "",
  tvLetIn: false,

  // The notebook, as last read, and the piles that it is shown for.
  /** @type {{notes: import("../../common/progress/notes.js").Note[], fault: string} | null} */ notebook: null,
  notebookPile: "any",

  // Moving a seat between devices.
  /** @type {SeatOffer | null} */ seatOffer: null,
  /** @type {{secret: string, asking: boolean, who?: {name: string, avatar: string}, fault?: "passing" | "final"} | null} */
  taking: null,
};

/** @param {string} key @param {Values} [values] @returns {Message} */
export const message = (key, values) => ({ key, values });

/** @param {State} state @returns {Play | null} */
export function inPlay(state) {
  const { table, game } = state;
  return table?.round && game ? { ...state, table, round: table.round, game } : null;
}

/** @param {State} state */
export const spokenCode = ({ code }) => code.replaceAll("-", " ");
/** @param {State} state */
export const underWay = ({ game }) => game?.over === false;
/** @param {State} state */
export const isHost = ({ me, table }) => me !== null && me === table?.host;
/** @param {State} state */
export const hasCompany = ({ table }) => (table?.lineup.filter(({ kind }) => kind === "person").length ?? 0) > 1;
/** @param {State} state */
export const seated = ({ table, me }) => table?.lineup.find(({ id }) => id === me);
/** A shared device plays without a seat of its own. @param {State} state */
export const isPlayer = (state) => Boolean(seated(state)) || isHost(state);
/** Whether to offer a seat. A lock may not stop somebody who had one. @param {State} state */
export const maySit = (state) => !isPlayer(state) && !state.onTv && (!state.table?.locked || Boolean(state.former));
/** A game keeps the words that it was dealt with. @param {State} state */
export const forKids = (state) => Boolean(underWay(state) ? state.table?.round?.kids : state.table?.settings.kids);
/** On a shared device nobody is "you". @param {State} state */
export const mySeat = ({ table, you }) => (table?.shared ? undefined : you?.seat);
/** @param {State} state @param {number | null} seat */
export const isMe = (state, seat) => seat === mySeat(state);
/** @param {State} state @param {number} seat */
export const memberAt = ({ table }, seat) => /** @type {Member} */ (table?.round?.seats[seat]);
/** A seat, as the values of a message. @param {State} state @param {number} seat */
export const who = (state, seat) => ({ name: memberAt(state, seat).name, you: isMe(state, seat) });
/** The open claim, or the last before a reveal. @param {State} state */
export const lastClaim = ({ events }) => events.findLast(({ type }) => type === "claims");
/** My answer to the prompt on screen, if I have given one. @param {State} state */
export const myAnswer = ({ answer, game }) => (answer?.prompt === game?.prompt ? answer : null);
/** Whether a move can be made now. @param {State} state */
export const live = (state) => !state.showing && !state.table?.paused && !myAnswer(state);
/** Whether the open claim waits for an answer from my own seat. @param {State} state */
export const isAsked = (state) => live(state) && Boolean(state.game?.waiting.some((seat) => isMe(state, seat)));
/** As at a real table, laying my cards lets the claim before them go. @param {State} state */
export const mayPlayOn = (state) => isAsked(state) && Boolean(state.you?.up_next) && !hasCompany(state);
/** These lie over the top of the felt, and leave the game's buttons in reach. @param {string | null} dialog */
export const isTray = (dialog) => dialog === "reactions" || dialog === "remarks";
/** The open claim, if it is of a player's last cards. @param {Game} game */
export const isLastPlay = ({ open, claims, sizes }) => open && !sizes[claims.at(-1)?.[0] ?? -1];
/** Whether a card counts as a rank. @param {State} state @param {string} face @param {string | undefined} rank */
export const matches = ({ table }, face, rank) => [rank, table?.round?.wild].includes(rankOf(face));
/** @param {Play} now */
export const guestOnTurn = ({ round, game }) =>
  game.turn !== null && round.seats[game.turn].kind === "guest" ? round.seats[game.turn] : null;
/** @param {Play} now */
export const isCovered = (now) => guestOnTurn(now) !== null && !now.round.face_up && !now.showing;
/** Round one device, people have their own voices. @param {State} state */
export const mayTalk = (state) =>
  state.preferences.talk && !state.table?.shared && !state.farewell && Boolean(seated(state));
/** With every card showing there is nothing to guess, so the coach explains instead. @param {Play} now */
export const isExplained = ({ table, round }) => round.practice || (round.face_up && table.settings.coach);
/** @param {Play} now */
export const isCoached = ({ table, round, game, you }) =>
  table.settings.coach && !round.face_up && you !== null && !game.over && !game.out.includes(you.seat);
/** @param {State} state */
export const coachQuestion = ({ table, game, you }) => `${game?.prompt} ${you?.seat} ${table?.round?.last_round}`;
/** Past a lock, a TV needs the host's word. @param {State} state */
export const vouchesForTv = (state) => isHost(state) && Boolean(state.table?.locked) && !state.table?.shared;

/** Whether the game is out of sight behind something that is no part of a move. @param {State} state */
export const readingElsewhere = ({ detour, dialog, question }) =>
  detour === "lobby" ||
  (dialog === "confirm" ? question?.about !== "face-up" : !isTray(dialog) && ![null, "rank-choice"].includes(dialog));

/** The rules and the number of players of the next deal, as JSON. @param {State} state */
export const nextDeal = ({ table }) =>
  JSON.stringify({
    preset: table?.settings.preset,
    rules: table?.settings.rules,
    players: Math.max(2, table?.lineup.length ?? 2),
  });
/** Why the next deal is impossible, once that is known. @param {State} state */
export const clashOf = (state) => (state.trial.draft === nextDeal(state) ? state.trial.clash : null);

/** The rivals' seats, from one that moves on with `turn`. @param {State} state @param {number} turn */
export function rivalsFrom({ table }, turn) {
  const seats = table?.round?.seats.flatMap(({ rival }, seat) => (rival ? [seat] : [])) ?? [];
  return seats.map((_, at) => seats[(at + turn) % seats.length]);
}

/** @param {State} state @returns {State["screen"]} */
export function screenOf(state) {
  const { table, game, me, detour, watching } = state;
  if (!table || state.farewell) return "waiting";
  if (table.gathers && !game) return "gathering";
  if (!isPlayer(state) && !state.onTv && (detour === "join" || (me === null && !watching))) return "join";
  if (!game || detour === "lobby") return "lobby";
  return game.over ? "results" : "game";
}

/** Whether a hand may be held open. A shared device waits for people with no clock, but not for bots or at a showdown. @param {State} state */
export function mayLook(state) {
  const { table, game, online, dialog } = state;
  const waits = table?.shared && game?.open && game.waiting.length > 0 && !game.showdown && live(state);
  return Boolean(waits && online && !dialog && screenOf(state) === "game");
}
