/** One device for everyone: the cover, and each person's buttons to look and to call. */
import { byId, el, redraw, symbol } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { offer } from "../../common/tap.js";
import { say } from "../../common/words.js";
import { guestOnTurn, isCovered, live, mayLook, memberAt, myAnswer } from "../state/state.js";
import { shout } from "../wording.js";
import { whyHeld, whyNotCall } from "./controls.js";
import { animalAt, hide, mark, write } from "./parts.js";

/** @import { Play } from "../state/state.js" */

/** Long enough that no double tap, however slow, lifts the cover. */
const COVER_ARMING = 900;
/** Long enough for the others to look up before the claim can be let through. */
const BELIEF_ARMING = 1200;

/** @param {Play} now @param {number} seat @param {number} index */
function callButton(now, seat, index) {
  const key = (index + 1) % 10;
  const button = el(
    "button",
    { "data-key": seat, "aria-keyshortcuts": key },
    el("kbd", { class: "keys", "aria-hidden": "true" }, key),
    el("span", {}, el("bdi", {}, memberAt(now, seat).name), el("small")),
  );
  button.style.order = String(2 * index + 1);
  return button;
}

/** Not the call button itself, so that no look, however short, can be taken for a call. @param {Play} now @param {number} seat @param {number} index */
function lookButton(now, seat, index) {
  const [label, key] = [say("peek_button", { name: memberAt(now, seat).name }), `Shift+${(index + 1) % 10}`];
  const button = el(
    "button",
    { "data-key": seat, "data-repeats": true, "aria-label": label, "aria-keyshortcuts": key },
    animalAt(now, seat),
    symbol("icon-eye", "icon"),
  );
  button.style.order = String(2 * index);
  return button;
}

/** @param {Play} now @param {number[]} guests */
function drawLooks(now, guests) {
  const { game, looking } = now;
  byId("peekers")
    .querySelectorAll("button")
    .forEach((button, index) => {
      const seat = guests[index];
      const holds = game.sizes[seat] > 0;
      const why = now.online ? whyNotCall(now, seat) : say("not_connected");
      offer(button, holds && mayLook(now) && game.prompt, { why: holds ? why : say("cards", { count: 0 }) });
      button.classList.toggle("held-down", looking?.seat === seat);
    });
}

/** Every guest keeps the same button all game, so that a hand learns where to go. @param {Play} now */
function drawDoubts(now) {
  const { round, game, doubters } = now;
  const guests = round.seats.flatMap((member, seat) => (member.kind === "guest" ? [seat] : []));
  const people = guests.map((seat) => [seat, memberAt(now, seat).name, memberAt(now, seat).avatar]);
  for (const [id, button] of Object.entries({ doubters: callButton, peekers: lookButton }))
    redraw(byId(id), [game.number, people], () => guests.map((seat, index) => button(now, seat, index)));
  const many = guests.length > 4;
  mark("pairs", { many });
  const asked = live(now) && game.waiting.length > 0 && game.prompt;
  byId("doubters")
    .querySelectorAll("button")
    .forEach((button, index) => {
      const seat = guests[index];
      offer(button, game.waiting.includes(seat) && (!game.lesson || game.lesson.caller === seat) && asked, {
        why: whyNotCall(now, seat),
      });
      button.setAttribute("aria-pressed", String(doubters.includes(seat)));
      // A small button would grow round the longer words, and move the others.
      const words = doubters.includes(seat) && !many ? say("doubting") : shout(now);
      button.querySelector("small")?.replaceChildren(words);
    });
  drawLooks(now, guests);
  const idle = whyHeld(now) || (asked ? "" : say("why_no_claim"));
  offer(byId("turn-over"), doubters.length > 0 && asked, { why: idle || say("how_to_doubt") });
  const why = idle || say(doubters.length ? "why_doubted" : "why_lesson");
  offer(byId("nobody"), !doubters.length && !game.waiting.includes(game.lesson?.caller ?? -1) && asked, {
    delay: BELIEF_ARMING,
    why,
  });
}

/** @param {Play} now */
export function paintShared(now) {
  if (!now.table.shared) return;
  const [guest, covered] = [guestOnTurn(now), isCovered(now)];
  hide("cover", !covered);
  hide("doubts", covered);
  // A tablet that has just woken has no socket for a moment.
  const why = whyHeld(now) || (now.online ? "" : say("not_connected"));
  const mayLift = covered && !now.you && live(now) && now.online;
  offer(byId("show-hand"), mayLift && now.game.prompt, { delay: COVER_ARMING, why });
  if (guest) {
    redraw(byId("cover-animal"), guest.avatar, () => [face(guest.avatar)]);
    write("cover-title", say(myAnswer(now) ? "sending" : "pass_to", { name: guest.name }));
    write("show-hand", say("show_hand", { name: guest.name }));
  }
  drawDoubts(now);
}
