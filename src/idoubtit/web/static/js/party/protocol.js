/** Types only: what a party's socket sends (docs/parties.md). */

/**
 * @import { Message, Settings } from "../table/state/protocol.js"
 * @typedef {{rounds: number, minutes: number, size: number}} Plan
 * @typedef {{settings: Settings, words: Message, plan: Plan, locked: boolean, paused: boolean,
 *   phase: "lobby" | "playing" | "between" | "over", round: number, final: boolean, tables: number,
 *   until: number | null, left_ms: number | null, last_round: boolean, next_at: number | null, finalists: number,
 *   screens: number}} Party
 * @typedef {{id: number, name: string, avatar: string}} Known
 * @typedef {Known & {named: boolean, present: boolean, former: "left" | "removed" | null, host: boolean,
 *   name_fixed: boolean, points: number, scores: (number | null)[], table: number | null}} Person
 * @typedef {{person?: number, rival?: string, name?: string, avatar?: string}} Seat
 * @typedef {{place: number, cards: number, points: number, played_for: boolean}} Result
 * @typedef {{index: number, code: string | null, seats: Seat[], results: Result[] | null}} Table
 * @typedef {{sizes: number[], last_round: boolean, stalled: boolean}} Progress
 * @typedef {{first?: boolean, me: number | null, host: boolean, party?: Party, people?: Person[], tables?: Table[],
 *   standing?: [number, number][], progress?: (Progress | null)[], removed?: Known[]}} Snapshot the message "state"
 */
