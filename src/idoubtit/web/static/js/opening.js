/** Opening a new table and going to it. */
import { Failure, ask } from "./api.js";
import { randomId, remember } from "./memory.js";
import { showFailure } from "./problem.js";
import { say } from "./words.js";

/** @param {"solo" | "friends" | "family"} mode @param {object[]} players @param {object} settings @param {Element} problem */
export async function openTable(mode, players, settings, problem) {
  // A second tap must not open a second table.
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    const token = randomId();
    const { code } = await ask("/api/tables", { token, mode, players, settings });
    if (!remember(`token.${code}`, token)) throw new Failure({ message: say("no_storage") });
    location.assign(`/t/${code}`);
  } catch (error) {
    showFailure(problem, /** @type {Failure} */ (error));
    document.body.ariaBusy = null;
  }
}

addEventListener("pageshow", () => (document.body.ariaBusy = null));
