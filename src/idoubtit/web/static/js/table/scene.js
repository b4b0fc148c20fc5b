/** What is on screen: the last state shown (docs/protocol.md), and what this page has added to it. */
import { rankOf } from "../common/cards.js";
import { byId } from "../common/dom.js";
import { say } from "../common/words.js";

/**
 * @typedef {import("../common/words.js").Message} Message
 * @typedef {{preset: string, rules: Record<string, string | number>, window: number, turn_clock: number,
 *   pace: string, first: string, coach: boolean, kids: boolean, practice: boolean, face_up: boolean, shout: string, match: number}} Settings
 * @typedef {{id: number, kind: "person" | "bot" | "guest", name: string, named: boolean, avatar: string, level: string | null,
 *   present: boolean, covered: boolean, agreed: boolean, wins: number, points: number, match_wins: number, rival: string | null,
 *   former: "left" | "removed" | null, now?: {name: string, avatar: string, named: boolean}}} Member
 * @typedef {{id: number, tv: boolean, present: boolean, was: Member | null}} Watcher
 * @typedef {{place: number, cards: number, award: {name: string, times: number}, played_for: boolean}} Result
 * @typedef {import("../common/highlights.js").Highlight & {covered?: boolean}} Highlight
 * @typedef {{wins: number, games: number, winners: number[]}} Match
 * @typedef {{seats: Member[], preset: string, rules: Settings["rules"], words: Message, wild: string | null, practice: boolean,
 *   kids: boolean, second_try: boolean, last_round: boolean, results: Result[] | null, face_up: boolean, highlights: Highlight[] | null}} Round
 * @typedef {{settings: Settings, words: Message, shared: boolean, locked: boolean, paused: boolean,
 *   host: number | null, lineup: Member[], reveal_ms: number, match: Match | null, round: Round | null,
 *   removed: number[], watchers: Watcher[], strangers: number}} Table
 * @typedef {{name: string, play: {rank: string, card: string} | null, caller: number | null}} Lesson
 * @typedef {{number: number, prompt: number, turn: number | null, ranks: string[], sizes: number[], pile: number,
 *   stock: number, claims: [number, string, number][], open: boolean, waiting: number[], since: number,
 *   until: number | null, settled: number, out: number[], over: boolean, hands?: string[][], laid?: string[],
 *   lesson?: Lesson | null, discarded?: string[]}} Game
 * @typedef {{seat: number, hand: string[], most: number, extras: number, may_draw: boolean, may_pass: boolean,
 *   coming: string[][]}} You
 * @typedef {{n: number, type: string, seat: number, rank: string, count: number, cards?: string[], lie?: boolean,
 *   tied?: number[], timed_out?: boolean, covered?: boolean, remark?: string}} GameEvent
 * @typedef {{seq: number, now: number, me: number | null, table?: Table, game: Game | null, you: You | null,
 *   events: GameEvent[], reaction?: {member: number, reaction: string}, former?: "left" | "removed", earlier?: boolean}} State
 * @typedef {{table: Table, round: Round, game: Game}} Play
 */

const written = byId("bar").dataset.code;
export const code = written || (/^#([\w-]+)$/.exec(location.hash)?.[1] ?? "none");
// The page that a browser keeps for any table (opening.js) takes this table's address.
if (!written) history.replaceState(null, "", `/t/${code}`);
export const spokenCode = code.replaceAll("-", " ");
export const onTv = document.body.classList.contains("tv");

export const scene = {
  /** @type {Table | null} */ table: null,
  /** @type {Game | null} */ game: null,
  /** On a shared device, only while a hand is uncovered. @type {You | null} */ you: null,
  /** @type {number | null} */ me: null,
  /** @type {GameEvent[]} */ events: [],
  /** The game had events before those, which the server gives if asked. */ earlier: false,
  /** A reveal is on screen, and the position behind it is out of date. */ busy: false,
  /** My answer to a prompt. @type {{prompt: number, type: string, saved: boolean} | null} */ answer: null,
  /** Where the reader has chosen to be. @type {"lobby" | "join" | null} */ detour: null,
  /** The reader has no seat, and has chosen to watch. */ watching: false,
  /** How the reader came to lose a seat that they can have back. @type {State["former"]} */ former: undefined,
  /** Settles once every state received so far is on screen. @type {Promise<void>} */ showing: Promise.resolve(),
  /** Why there is no table to show. @type {string | null} */ farewell: null,
};

/** Asks for the page to be brought into line with the scene, at once. main.js does that. */
export const draw = () => void document.dispatchEvent(new Event("scene"));

/** @returns {Play | null} */
export function play() {
  const { table, game } = scene;
  return table?.round && game ? { table, round: table.round, game } : null;
}

export const isHost = () => scene.me !== null && scene.me === scene.table?.host;
export const hasCompany = () => (scene.table?.lineup.filter(({ kind }) => kind === "person").length ?? 0) > 1;
export const seated = () => scene.table?.lineup.find((member) => member.id === scene.me);
/** A shared device plays without a seat of its own. */
export const isPlayer = () => Boolean(seated()) || isHost();
/** Whether to offer a seat. A lock may not stop somebody who had one. */
export const maySit = () => !isPlayer() && !onTv && (!scene.table?.locked || Boolean(scene.former));
/** A game keeps the words that it was dealt with. */
export const forKids = () =>
  Boolean(scene.game?.over === false ? scene.table?.round?.kids : scene.table?.settings.kids);
/** On a shared device nobody is "you". @param {number} seat */
export const isMe = (seat) => !scene.table?.shared && scene.you?.seat === seat;
/** @param {number} seat */
export const memberAt = (seat) => /** @type {Member} */ (scene.table?.round?.seats[seat]);
/** @param {{name: string}} member */
export const nameOf = ({ name }) => name;
/** @param {string} key @param {number} seat @param {import("../common/words.js").Values} [values] */
export const sayOf = (key, seat, values) => say(key, { name: memberAt(seat).name, you: isMe(seat), ...values });
/** Of whoever made a move, who may be a bot standing in. @param {string} key @param {{seat: number, covered?: boolean}} move @param {Record<string, string | number>} [values] */
export const sayOfMove = (key, { seat, covered }, values) =>
  covered ? say(key, { name: sayOf("stand_in", seat), you: false, ...values }) : sayOf(key, seat, values);
/** The open claim, or the last before a reveal. */
export const lastClaim = () => scene.events.findLast(({ type }) => type === "claims");
/** Not those that would credit somebody with what a bot did for them. @param {Round} round */
export const ownHighlights = ({ highlights, results }) =>
  (highlights ?? []).filter(({ covered, caller }) => !covered && !results?.[caller ?? -1]?.played_for);
/** My answer to the question on screen, if I have given one. */
export const myAnswer = () => (scene.answer?.prompt === scene.game?.prompt ? scene.answer : null);
/** Whether a move can be made now. */
export const live = () => !scene.busy && !scene.table?.paused && !myAnswer();
/** The table's word for a call. */
export const shout = () => say(`shout_${scene.table?.settings.shout}`);
/** The open claim, if it is of a player's last cards. @param {Game} game */
export const isLastPlay = ({ open, claims, sizes }) => open && !sizes[claims.at(-1)?.[0] ?? -1];
/** @param {string} preset */
export const presetTitle = (preset) => say(`preset_${preset}`);
/** Whether a card counts as a rank. @param {string} face @param {string | undefined} rank */
export const matches = (face, rank) => [rank, scene.table?.round?.wild].includes(rankOf(face));
