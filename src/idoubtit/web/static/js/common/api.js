/** Asking the server over HTTP. */
import { recall } from "./local-storage.js";
import { knows, put, say } from "./words.js";

/** Short, so that nothing happens long after the tap that asked for it. */
const PATIENCE_MS = 5000;
const POLL_MS = 2000;

/** An answer's `message` is English, for programs. @template {{message?: string, words?: import("./words.js").Message | null}} T @param {T} answer */
export const inMyWords = (answer) =>
  answer.words && knows(answer.words.key.split(".")[0]) ? { ...answer, message: put(answer.words) } : answer;

/** A request came to nothing. The message is fit to show. */
export class Failure extends Error {
  /**
   * @param {{message: string, code?: string, line?: number, [field: string]: any}} answer the server's, if it gave one
   * @param {number} [status] 0 if it could not be reached
   */
  constructor(answer, status = 0) {
    super(answer.message);
    this.answer = answer;
    this.status = status;
  }
}

/** Not `Authorization`, which a proxy in front of the site may be using. @param {string} path @returns {HeadersInit} */
function seatAt(path) {
  const token = recall(`token.${/^\/(?:api|page)\/tables\/([^/]+)\//.exec(path)?.[1]}`, "");
  return token ? { "Seat-Token": token } : {};
}

/**
 * A GET or, with a body, a POST. It gives the reply, as JSON unless that is a file, or throws a `Failure`.
 * @param {string} path @param {object | string} [body] a plain object goes as JSON @returns {Promise<any>}
 */
export async function ask(path, body, patience = PATIENCE_MS) {
  const sent = /** @type {BodyInit | undefined} */ (body?.constructor === Object ? JSON.stringify(body) : body);
  let response, answer;
  try {
    response = await fetch(path, {
      method: sent === undefined ? "GET" : "POST",
      body: sent,
      headers: seatAt(path),
      signal: AbortSignal.timeout(patience),
    });
    const isFile = response.ok && !response.headers.get("Content-Type")?.includes("json");
    answer = await (isFile ? response.blob() : response.json());
  } catch {
    throw new Failure({ code: "offline", message: say("no_server") });
  }
  if (!response.ok) throw new Failure(inMyWords(answer), response.status);
  return answer;
}

/** `null` if it does not answer. @returns {Promise<string | null>} */
export const serversRelease = () =>
  ask("/page/alive").then(
    ({ release }) => release,
    () => null,
  );

/** @type {Promise<void> | null} */
let polling = null;

/** However many wait for it, one asks. */
export function serverIsBack() {
  const poll = async () => {
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (!(await serversRelease()));
    polling = null;
  };
  return (polling ??= poll());
}
