/** The part of my games' page that says what the server keeps, gives and takes a recovery code, and deletes the copy. */
import { NO_SERVER } from "../common/addresses.js";
import { ask } from "../common/api.js";
import { byId, fill, parsedSvg } from "../common/dom.js";
import { face } from "../common/faces.js";
import { recall, remember } from "../common/local-storage.js";
import { showProblem } from "../common/problem.js";
import { shareWith } from "../common/sharing.js";
import { knows, say } from "../common/words.js";
import { changeKey, onStanding, standing } from "../common/copy/in-step.js";

const dialog = (/** @type {string} */ id) => byId(id, HTMLDialogElement);
const [link, typed] = [byId("recovery-link", HTMLInputElement), byId("typed-code", HTMLInputElement)];

function drawStanding() {
  const now = standing();
  const failed = now instanceof Error;
  fill(byId("standing"), failed ? say("copy_behind", { why: now.message }) : say(`copy_${now}`));
  byId("standing").dataset.standing = failed ? "behind" : now;
  for (const id of ["what-is-kept", "show-code", "why-code", "delete-copy"]) byId(id).hidden = now === "off";
  fill(byId("key-lost"), recall("key-lost", false) && now !== "off" && say("copy_key_lost"));
  byId("start-copy").hidden = now !== "off";
}

/** @param {string} place @param {() => Promise<unknown>} work */
function telling(place, work) {
  showProblem(byId(place), "");
  return work().catch((/** @type {Error} */ failure) => showProblem(byId(place), failure.message));
}

byId("show-code").onclick = () => {
  byId("recovery").hidden = true;
  dialog("my-code").showModal();
  telling("code-problem", async () => {
    const given = await ask("/page/progress/code", {});
    link.value = given.link;
    remember("key-lost", undefined);
    drawStanding();
    fill(byId("recovery-code"), given.code);
    // The page's policy allows no data: images, and an address for one would put the code in logs.
    fill(byId("recovery-qr"), parsedSvg(given.qr));
    fill(byId("recovery-reach"), given.reach !== "anywhere" && say(`reach_${given.way ?? given.reach}`));
    byId("recovery").hidden = false;
  });
};
shareWith(byId("share-code"), link, (text) => showProblem(byId("code-problem"), text));

function askForCode() {
  [byId("code-form").hidden, byId("whose").hidden] = [false, true];
  showProblem(byId("recover-problem"), "");
  if (!dialog("recover").open) dialog("recover").showModal();
}

/** Only asks whose it is, since somebody else's link would be sent my games and my seats. @param {string} code */
async function lookUp(code) {
  const { identity, mine } = await ask("/page/progress/recover", { code });
  if (mine) return showProblem(byId("recover-problem"), say("copy_code_mine"));
  const avatar = knows(`animal_${identity?.avatar}`) ? identity.avatar : "";
  const name = String(identity?.name || (avatar && say(`animal_${avatar}`)));
  fill(byId("whose-face"), avatar && face(avatar, "glad"));
  fill(byId("whose-name"), name ? say("copy_whose", { name }) : say("copy_whose_unnamed"));
  [byId("code-form").hidden, byId("whose").hidden] = [true, false];
  byId("whose-name").focus();
  byId("recover-yes").onclick = () =>
    telling("recover-problem", async () => {
      remember("key-lost", undefined);
      await changeKey("recover", { code, sure: true });
      dialog("recover").close();
      typed.value = "";
    });
}

for (const id of ["use-code", "have-code"]) byId(id).onclick = askForCode;
byId("code-form").onsubmit = (event) => {
  event.preventDefault();
  telling("recover-problem", () => lookUp(typed.value));
};

function followLink() {
  const found = /^#code=(.*)$/.exec(location.hash);
  if (!found) return;
  typed.value = found[1];
  askForCode();
  if (typed.value) telling("recover-problem", () => lookUp(typed.value));
}
// Not before, so that a reload, or "open in browser" in a messaging app, still carries it.
dialog("recover").addEventListener("close", () => history.replaceState(null, "", location.pathname));

byId("delete-copy").onclick = () => dialog("delete-copy-sure").showModal();
byId("delete-copy-yes").onclick = () => telling("tended", () => changeKey("delete"));
byId("start-copy").onclick = () => telling("tended", () => changeKey("start"));

if (!NO_SERVER) {
  onStanding(drawStanding);
  drawStanding();
  addEventListener("hashchange", followLink);
  followLink();
}
