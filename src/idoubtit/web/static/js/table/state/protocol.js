/** Types only: what the server sends (docs/protocol.md). */

/**
 * @typedef {import("../../common/words.js").Message} Message
 * @typedef {{preset: string, rules: Record<string, string | number>, window: number, turn_clock: number,
 *   pace: string, first: string, coach: boolean, kids: boolean, practice: boolean, face_up: boolean, shout: string, match: number,
 *   wait_for_away: boolean, for_two: boolean}} Settings
 * @typedef {{id: number, kind: "person" | "bot" | "guest", name: string, named: boolean, avatar: string, level: string | null,
 *   present: boolean, covered: boolean, agreed: boolean, wins: number, bot_wins?: number, match_bot_wins?: number, points: number, match_wins: number, rival: string | null,
 *   former: "left" | "removed" | null, now?: {name: string, avatar: string, named: boolean}}} Member
 * @typedef {{id: number, tv: boolean, present: boolean, was: Member | null}} Watcher
 * @typedef {{place: number, cards: number, award: {name: string, times: number}, played_for: boolean,
 *   tally: import("../../common/indexed-db.js").Tally}} Result
 * @typedef {import("../../common/highlights.js").Highlight & {covered?: boolean}} Highlight
 * @typedef {{wins: number, games: number, winners: number[]}} Match
 * @typedef {{seats: Member[], preset: string, rules: Settings["rules"], words: Message, wild: string | null, practice: boolean,
 *   dealt_at: number, first: number, why_first: "ace-of-spades" | "no-ace" | null,
 *   kids: boolean, second_try: boolean, last_round: boolean, results: Result[] | null, face_up: boolean, highlights: Highlight[] | null}} Round
 * @typedef {{settings: Settings, words: Message, for_two?: Message, shared: boolean, locked: boolean, paused: boolean,
 *   host: number | null, lineup: Member[], reveal_ms: number, match: Match | null, round: Round | null,
 *   removed: number[], watchers: Watcher[], strangers: number, party?: string, challenge?: Challenge, gathers?: {seats: number, until: number | null}}} Table
 * @typedef {{deed: string | null, count: number, rival: number | null, slips: number, plays: number, finish: string | null}} Goal
 * @typedef {{goal: Goal, rung: string | null, day: string | null, again: boolean, talk: boolean, new_rules: boolean}} Challenge
 * @typedef {{done: number, slips: number, plays: number, verdict: string | null}} Standing
 * @typedef {{name: string, play: {rank: string, card: string} | null, caller: number | null}} Lesson
 * @typedef {{number: number, prompt: number, turn: number | null, ranks: string[], sizes: number[], pile: number,
 *   stock: number, claims: [number, string, number][], open: boolean, waiting: number[], since: number,
 *   until: number | null, settled: number, out: number[], over: boolean, hands?: string[][], laid?: string[],
 *   lesson?: Lesson | null, discarded?: string[], stakes?: number, looks?: Look[], match_point?: number, showdown?: boolean,
 *   unasked?: {move: "let-go" | "call", ms: number, reading_ms: number}}} Game
 * @typedef {{seat: number, at: number, act: "look" | "waver" | "dare" | "promise"}} Look
 * @typedef {{seat: number, hand: string[], counts: number[], extras: number, may_draw: boolean, may_pass: boolean,
 *   up_next?: boolean, coming: string[][], goal?: Standing}} You
 * @typedef {{n: number, type: string, seat: number, rank: string, count: number, cards?: string[], lie?: boolean,
 *   tied?: number[], timed_out?: boolean, covered?: boolean, remark?: string}} GameEvent
 * @typedef {{seq: number, now: number, me: number | null, table?: Table, game: Game | null, you: You | null,
 *   events: GameEvent[], reaction?: {member: number, reaction: string}, former?: "left" | "removed", earlier?: boolean}} Snapshot the message "state"
 * @typedef {{prompt: number, vote: "truth" | "bluff"}} Ballot
 * @typedef {{game: number, n: number, was: Ballot["vote"], truth: number, bluff: number, crowd: {right: number, votes: number},
 *   you?: {vote: Ballot["vote"] | null, right: number, votes: number, place: number, among: number}}} Votes
 * @typedef {{rank: string, claimed: number, in_hand: number, elsewhere: number}} RankRow
 * @typedef {{move: string, rank?: string | null, count?: number, cards?: string[], words: Message}} Hint
 * @typedef {{ranks: RankRow[], claim: {verdict: string, words: Message, note_words: Message | null} | null,
 *   guess: number | null, hint: Hint | null}} Advice
 * @typedef {{type: string, code?: string, message?: string, [field: string]: any}} Answer to a request
 * @typedef {{link: string, reach: "here" | "network" | "anywhere", way?: "key" | "no_network", may_change?: boolean}} Link
 * @typedef {Link & {qr: string, ms: number, expiry: number}} SeatOffer
 */
