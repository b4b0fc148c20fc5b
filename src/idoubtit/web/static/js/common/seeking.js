/** Asking for a seat among strangers. A browser always asks with the same token, so that two tabs get one seat. */
import { tableLink } from "./addresses.js";
import { Failure, ask } from "./api.js";
import { myIdentity } from "./identity.js";
import { randomId, recall, remember } from "./local-storage.js";
import { showProblem } from "./problem.js";
import { say } from "./words.js";

/** @param {Element} problem @param {"assign" | "replace"} go */
export async function seekPeople(problem, go) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    const { token = randomId(), last } = recall("seeking", /** @type {{token?: string, last?: string}} */ ({}));
    if (!remember("seeking", { token, last })) throw new Failure({ message: say("no_storage") });
    const { code } = await ask("/api/people", { token, last, avatar: myIdentity().avatar });
    remember("seeking", { token, last: code });
    remember(`token.${code}`, token);
    remember("on-my-way", code, "sessionStorage");
    location[go](tableLink(code));
  } catch (error) {
    showProblem(problem, /** @type {Failure} */ (error).message);
    document.body.ariaBusy = null;
  }
}
