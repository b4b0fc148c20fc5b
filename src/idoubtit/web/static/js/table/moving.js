/** Moving my seat to another device, and taking one that is offered. */
import { ask, serverIsBack } from "../common/api.js";
import { restoreSeats } from "../common/copy/in-step.js";
import { byId, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { recall, tokenFor } from "../common/local-storage.js";
import { showFailure, showProblem } from "../common/problem.js";
import { shareWith } from "../common/sharing.js";
import { say } from "../common/words.js";
import { showReach } from "./invitation.js";
import { dialog } from "./notices.js";
import { code } from "./scene.js";
import { serverNow } from "./server-time.js";

/** @import { Failure } from "../common/api.js" */

const link = byId("seat-link", HTMLInputElement);
const problem = byId("move-problem");
/** By the server's clock, which runs on while this device sleeps. */
let expiry = 0;
let alarm = 0;

/** @param {string} why */
function withoutLink(why) {
  byId("move-offer").hidden = true;
  link.value = "";
  showProblem(problem, why, why ? [{ label: say("move_new_link"), apply: offerSeat }] : []);
}

export function watchExpiry() {
  clearTimeout(alarm);
  if (!link.value) return;
  if (serverNow() >= expiry) withoutLink(say("move_expired"));
  else alarm = setTimeout(watchExpiry, expiry - serverNow());
}

async function offerSeat() {
  withoutLink("");
  try {
    const offer = await ask(`/page/tables/${code}/offer`, { token: tokenFor(code) });
    link.value = offer.link;
    // The page's policy allows no data: images, and an address for one would put the secret in logs.
    fill(byId("seat-qr"), new DOMParser().parseFromString(offer.qr, "image/svg+xml").documentElement);
    fill(byId("move-how"), say("move_how", { minutes: offer.ms / 60_000 }));
    showReach(byId("move-only-here"), offer.reach);
    byId("move-offer").hidden = false;
    expiry = serverNow() + offer.ms;
    watchExpiry();
  } catch (failure) {
    withoutLink(/** @type {Failure} */ (failure).message);
  }
}

byId("move-seat").onclick = () => {
  dialog("menu").close();
  dialog("moving").showModal();
  offerSeat();
};
shareWith(byId("share-seat"), link, (text) => showProblem(problem, text));

/** @param {string} secret */
async function takeSeat(secret) {
  const [button, refusal] = [byId("move-here"), byId("take-problem")];
  const asking = (/** @type {boolean} */ sure) =>
    ask(`/page/tables/${code}/seat`, { token: tokenFor(code), secret, sure });
  const tapped = () => new Promise((resolve) => (button.onclick = resolve));
  byId("screen-take").hidden = false;
  // Opening the link only asks, since a messaging app may open it by itself.
  for (let sure = false; ;) {
    try {
      button.hidden = true;
      const { name, avatar } = await asking(sure);
      if (sure) break;
      fill(byId("take-face"), avatar && face(avatar, "glad"));
      fill(byId("take-title"), name ? say("move_here", { name }) : say("move_here_family"));
      [sure, button.hidden, byId("take-how").hidden] = [true, false, false];
      await tapped();
    } catch (error) {
      const failure = /** @type {Failure} */ (error);
      // If the first answer was lost, the seat is here already.
      if (failure.answer.code === "seated" && sure) break;
      const passing = !failure.status || failure.status >= 429;
      showFailure(refusal, failure);
      fill(button, say(passing ? "try_again" : "move_go_on"));
      [button.hidden, byId("take-how").hidden] = [false, true];
      await tapped();
      if (!passing) break;
      fill(refusal);
      fill(button, say("move_yes"));
    }
  }
  // Not before, so that "open in browser" in a messaging app still carries it.
  history.replaceState(null, "", location.pathname);
  byId("screen-take").hidden = true;
}

const offered = () => /^#seat=([\w-]{22,128})$/.exec(location.hash)?.[1];
// Pasted into a tab that is at this table already, the link would not load the page.
addEventListener("hashchange", () => offered() && location.reload());

/** Until any seat that is due to this browser has come. */
export async function seatArrives() {
  if (!recall(`token.${code}`, "")) while (!(await restoreSeats())) await serverIsBack();
  const secret = offered();
  if (secret) await takeSeat(secret);
}
