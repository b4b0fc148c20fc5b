/** Asking the server over HTTP, or the same Python on this device where there is no server to ask. */
import { askDevice, letDeviceRest, wakeDevice } from "../device/host.js";
import { hasAny, isKept } from "../device/runtime-files.js";
import { NO_SERVER, RUNTIME, isOnDevice } from "./addresses.js";
import { recall } from "./local-storage.js";
import { knows, put, say } from "./words.js";

/** Short, so that nothing happens long after the tap that asked for it. */
const PATIENCE_MS = 5000;
const POLL_MS = 2000;
/** A line that swallows requests is found out in twice this, where the device could answer instead. */
const DOUBT_MS = 1200;
const ONLY_A_SERVER = /^\/(page|api)\/(alive|language|parties|people|progress|seats)\b/;

/** An answer's `message` is English, for programs. @template {{message?: string, words?: import("./words.js").Message | null}} T @param {T} answer */
export function inMyWords(answer) {
  // A device's storage names its faults, which are no server's.
  const cause = `device_${answer.words?.values?.cause}`;
  if (knows(cause)) return { ...answer, message: say(cause) };
  return answer.words && knows(answer.words.key.split(".")[0]) ? { ...answer, message: put(answer.words) } : answer;
}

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

/** @typedef {{path: string, body: BodyInit | undefined, token: string}} Asked */

/** @param {Response} response @returns {Promise<[Response, any]>} */
async function withAnswer(response) {
  const isFile = response.ok && !response.headers.get("Content-Type")?.includes("json");
  return [response, await (isFile ? response.blob() : response.json())];
}

/** @param {Asked} asked @param {AbortSignal} signal */
const fromServer = ({ path, body, token }, signal) =>
  // Not `Authorization`, which a proxy in front of the site may be using.
  fetch(path, {
    method: body === undefined ? "GET" : "POST",
    body,
    headers: token ? { "Seat-Token": token } : {},
    signal,
  })
    .then(withAnswer)
    .catch(() => Promise.reject(new Failure({ code: "offline", message: say("no_server") })));

/** @param {Asked} asked */
const fromDevice = ({ path, body, token }) =>
  askDevice(path, body, token).then(withAnswer, (fault) =>
    Promise.reject(new Failure({ code: "device", message: say(`device_fault_${fault}`) })),
  );

let foundKept = false;
/** Finding out means reading it all. */
const deviceIsReady = async () => (foundKept ||= RUNTIME !== null && (await isKept(RUNTIME)));

/** @param {Asked} asked @param {number} patience */
async function fromEither(asked, patience) {
  const giveUp = new AbortController();
  const doubt = async () => (await deviceIsReady()) && !(await serversRelease(DOUBT_MS)) && giveUp.abort();
  const timers = [setTimeout(doubt, DOUBT_MS), setTimeout(() => giveUp.abort(), patience)];
  try {
    const answered = await fromServer(asked, giveUp.signal);
    letDeviceRest();
    return answered;
  } catch (failure) {
    if (await deviceIsReady()) return fromDevice(asked);
    throw failure;
  } finally {
    timers.forEach(clearTimeout);
  }
}

/**
 * A GET or, with a body, a POST. It gives the reply, as JSON unless that is a file, or throws a `Failure`.
 * @param {string} path @param {object | string} [body] a plain object goes as JSON @returns {Promise<any>}
 */
export async function ask(path, body, patience = PATIENCE_MS) {
  const sent = /** @type {BodyInit | undefined} */ (body?.constructor === Object ? JSON.stringify(body) : body);
  const code = /^\/(?:api|page)\/(?:tables|parties)\/([^/]+)\//.exec(path)?.[1];
  const asked = { path, body: sent, token: code ? recall(`token.${code}`, "") : "" };
  const isCall = /^\/(api|page)\//.test(path);
  const needsServer = code || ONLY_A_SERVER.test(path) || Object(body).mode === "friends";
  const [response, answer] = await (isCall && isOnDevice(code ?? "")
    ? fromDevice(asked)
    : isCall && !needsServer
      ? fromEither(asked, patience)
      : fromServer(asked, AbortSignal.timeout(patience)));
  if (!response.ok) throw new Failure(inMyWords(answer), response.status);
  return answer;
}

/** For a page that is about to ask: the device then starts while the player reads. */
export async function expectToAsk() {
  const standsIn = async () => RUNTIME && (await hasAny(RUNTIME)) && !(await serversRelease(DOUBT_MS));
  if (NO_SERVER || ((await standsIn()) && (await deviceIsReady()))) wakeDevice();
}

/** `null` if it does not answer. @param {number} [patience] @returns {Promise<string | null>} */
export const serversRelease = async (patience) =>
  NO_SERVER
    ? (document.documentElement.dataset.release ?? null)
    : ask("/page/alive", undefined, patience).then(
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
