/** What a page and the device's worker say to each other. */

/**
 * @typedef {"unsupported" | "download" | "crashed"} Fault
 * @typedef {{loaded: number, total: number} | {starting: true} | {ready: true} | {failed: Fault}} Progress
 * @typedef {{type: "ask", id: number, method: string, path: string, body: ArrayBuffer, token: string, language: string}} Ask
 * @typedef {Ask
 *   | {type: "hello", runtime: string}
 *   | {type: "here"} | {type: "leave"}
 *   | {type: "connect", id: number, code: string}
 *   | {type: "say", id: number, text: string}
 *   | {type: "close", id: number}} ToWorker
 * @typedef {{type: "hello", node: string}
 *   | {type: "knock"}
 *   | {type: "progress", progress: Progress}
 *   | {type: "ended", failed: Fault}
 *   | {type: "reply", id: number, status: number, contentType: string, text: string}
 *   | {type: "opened", id: number} | {type: "closed", id: number}
 *   | {type: "heard", id: number, text: string}} ToPage
 */

/** Either end takes the other for gone after so many knocks' silence. */
export const KNOCK_MS = 2000;
export const MISSED_KNOCKS = 3;
