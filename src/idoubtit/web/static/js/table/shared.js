/** One device for everyone: the cover, the private hand, and a call button each. */
import { byId, el, redraw } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plainKey, shortcut } from "../common/keyboard.js";
import { offer } from "../common/tap.js";
import { say } from "../common/words.js";
import { putBack } from "./controls.js";
import { dialog, dropToast, toast } from "./notices.js";
import { connection, move } from "./requests.js";
import { draw, live, memberAt, myAnswer, play, scene, shout } from "./scene.js";
import { animalAt } from "./seats.js";
import { whyHeld, whyNotCall } from "./why.js";

/** Long enough that no double tap, however slow, lifts the cover. */
const COVER_ARMING = 900;
/** Long enough for the others to look up before the claim can be let through. */
const BELIEF_ARMING = 1200;

/** Those who have pressed, until the cards are turned over. @type {Set<number>} */
const doubters = new Set();
let prompt = 0;
let peeks = 0;

async function peek() {
  const [mine, asked] = [++peeks, scene.game?.prompt];
  const answer = await connection.request("peek", { prompt: asked });
  if (mine !== peeks || asked !== scene.game?.prompt) return;
  if (answer.type !== "hand") return void (scene.table?.round?.face_up || toast(answer.message ?? ""));
  scene.you = answer.you;
  draw();
  if (!document.querySelector("dialog[open]")) byId("hand").focus();
}

let fetchingOpenHand = false;

/** With the cards face up there is no cover, so whoever is on turn has their hand whenever they can play. */
async function fetchOpenHand() {
  if (fetchingOpenHand || !connection.online) return;
  const asked = scene.game?.prompt;
  fetchingOpenHand = true;
  await peek();
  fetchingOpenHand = false;
  if (asked !== scene.game?.prompt) draw();
}

/** The hand leaves the page, and an answer still on its way will not bring it back. */
function cover() {
  if (!scene.table?.shared || scene.table.round?.face_up) return;
  peeks += 1;
  scene.you = null;
  putBack();
  dropToast();
  for (const id of ["coach", "confirm", "rank-choice"]) dialog(id).close();
  draw();
}

const [showHand, nobody, turnOver] = [byId("show-hand"), byId("nobody"), byId("turn-over")];
showHand.onclick = peek;
nobody.onclick = () => move("let-go");
// Nobody races: the table gives the call to one of those who pressed.
turnOver.onclick = () => {
  const [seat, ...tied] = doubters;
  move("call", { seat, tied });
};

for (const id of ["hide-hand", "open-menu"]) byId(id).addEventListener("click", cover);
addEventListener("pagehide", cover);
for (const type of ["visibilitychange", "freeze"]) document.addEventListener(type, cover);

/** @type {HTMLElement[]} */
let callButtons = [];

/** @param {number} seat @param {number} index */
function callButton(seat, index) {
  const key = (index + 1) % 10;
  const label = el("span", {}, el("bdi", {}, memberAt(seat).name), el("small"));
  const button = el(
    "button",
    { "data-key": seat, "aria-keyshortcuts": key },
    el("kbd", { class: "keys", "aria-hidden": "true" }, key),
    animalAt(seat),
    label,
  );
  button.onclick = () => {
    if (!doubters.delete(seat)) doubters.add(seat);
    draw();
  };
  return button;
}

/** Every guest keeps the same button all game, so that a hand learns where to go. @param {import("./scene.js").Play} now */
function drawDoubts(now) {
  const { round, game } = now;
  const guests = round.seats.flatMap((member, seat) => (member.kind === "guest" ? [seat] : []));
  redraw(
    byId("doubters"),
    [game.number, guests, guests.map((seat) => memberAt(seat).avatar)],
    () => (callButtons = guests.map(callButton)),
  );
  byId("doubters").classList.toggle("many", guests.length > 4);
  const asked = live() && game.waiting.length > 0 && game.prompt;
  guests.forEach((seat, index) => {
    const button = callButtons[index];
    offer(button, game.waiting.includes(seat) && (!game.lesson || game.lesson.caller === seat) && asked, {
      why: whyNotCall(now, { seat }),
    });
    button.setAttribute("aria-pressed", String(doubters.has(seat)));
    button.querySelector("small")?.replaceChildren(doubters.has(seat) ? say("doubting") : shout());
  });
  const idle = whyHeld() || (asked ? "" : say("why_no_claim"));
  offer(turnOver, doubters.size > 0 && asked, { why: idle || say("how_to_doubt") });
  const why = idle || say(doubters.size ? "why_doubted" : "why_lesson");
  offer(nobody, !doubters.size && !game.waiting.includes(game.lesson?.caller ?? -1) && asked, {
    delay: BELIEF_ARMING,
    why,
  });
}

document.addEventListener("keydown", (event) => {
  const key = shortcut(event, "doubts");
  if (key === "let_go") nobody.click();
  else if (key === "call") turnOver.click();
  else if (key && /^\d$/.test(plainKey(event))) callButtons[(Number(plainKey(event)) + 9) % 10]?.click();
});

export function paintShared() {
  const now = play();
  const shared = Boolean(now?.table.shared);
  byId("shared").hidden = !shared || scene.you !== null;
  byId("hide-hand").hidden = !shared || Boolean(now?.round.face_up);
  if (!now || !shared) return;
  const { round, game } = now;
  const guest = game.turn !== null && memberAt(game.turn).kind === "guest" ? memberAt(game.turn) : null;
  if (scene.busy) doubters.clear();
  if (game.prompt !== prompt) {
    prompt = game.prompt;
    doubters.clear();
  }
  if (guest && round.face_up && !scene.you && live()) fetchOpenHand();
  const covered = guest !== null && !round.face_up && !scene.busy;
  byId("cover").hidden = !covered;
  byId("doubts").hidden = covered;
  // A tablet that has just woken has no socket for a moment.
  const why = whyHeld() || (connection.online ? "" : say("not_connected"));
  offer(showHand, covered && !scene.you && live() && connection.online && prompt, { delay: COVER_ARMING, why });
  if (guest) {
    redraw(byId("cover-animal"), guest.avatar, () => [face(guest.avatar)]);
    byId("cover-title").textContent = say(myAnswer() ? "sending" : "pass_to", { name: guest.name });
    byId("show-hand").textContent = say("show_hand", { name: guest.name });
  }
  drawDoubts(now);
  // Each step hides the button that led to it, which would leave a keyboard nowhere.
  const focus = document.activeElement;
  if (!scene.you && !(focus instanceof HTMLElement && focus.offsetParent) && !document.querySelector("dialog[open]")) {
    byId(covered ? "show-hand" : "doubts").focus();
  }
}
