/** Asking the server over HTTP. */
import { randomId, remember } from "./memory.js";
import { say } from "./words.js";

/** Throws an error whose message is fit to show. @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function ask(path, body) {
  let response, answer;
  try {
    response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Error(say("no_server"));
  }
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

/**
 * Opens a table and goes to it, or shows why not.
 * @param {"solo" | "friends" | "family"} mode @param {object[]} players @param {object} settings @param {Element} problem
 */
export async function openTable(mode, players, settings, problem) {
  // A second tap must not open a second table.
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    const token = randomId();
    const { code } = await ask("/api/tables", { token, mode, players, settings });
    if (!remember(`token.${code}`, token)) throw new Error(say("no_storage"));
    location.assign(`/t/${code}`);
  } catch (error) {
    problem.textContent = /** @type {Error} */ (error).message;
    document.body.ariaBusy = null;
  }
}

addEventListener("pageshow", () => (document.body.ariaBusy = null));
