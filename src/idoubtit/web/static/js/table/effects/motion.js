/** What moves by itself: flying cards, the countdown and the confetti. */
import { back } from "../../common/cards.js";
import { throwConfetti } from "../../common/confetti.js";
import { byId, stillMotion } from "../../common/dom.js";
import { say } from "../../common/words.js";
import { isMe } from "../state/state.js";
import { serverNow } from "./server-time.js";

/** @import { State } from "../state/state.js" @import { Effects } from "../state/vocabulary.js" */

/** @param {State} state @param {Effects["fly"]} flight */
export function fly(state, { from, to, count, delay = 0 }) {
  if (stillMotion()) return;
  const [start, end] = [from, to].map((place) => {
    const id = typeof place === "string" ? place : isMe(state, place) ? "hand" : `seat-${place}`;
    const box = document.getElementById(id)?.getBoundingClientRect();
    return box?.width && `${box.left + box.width / 2}px ${box.top + box.height / 2}px`;
  });
  if (!start || !end) return;
  for (let index = 0; index < Math.min(count, 12); index++) {
    const flyer = document.body.appendChild(back());
    flyer.classList.add("flyer");
    const path = {
      translate: [start, end],
      rotate: [`${index * 9 - 20}deg`, `${index * 23}deg`],
      opacity: [0, 1, 1, 1, 1, 0],
    };
    flyer.animate(path, { duration: 430, delay: delay + index * 45, easing: "ease-out" }).onfinish = () =>
      flyer.remove();
  }
}

const [timer, bar] = [byId("timer"), byId("timer-bar")];
let ticking = 0;

/** @param {number} since @param {number} until */
function tick(since, until) {
  const left = until - Math.max(since, serverNow());
  const count = Math.max(Math.ceil(left / 1000), 0);
  timer.ariaLabel = say("seconds_left", { count });
  if (count) ticking = setTimeout(() => tick(since, until), left % 1000 || 1000);
}

/** The bar that runs down. It has no digit, which beside a claim would read as part of it. @param {Effects["countdown"]["span"]} span */
export function countDown(span) {
  clearTimeout(ticking);
  bar.getAnimations().forEach((animation) => animation.cancel());
  timer.classList.toggle("running", span !== null);
  if (!span) return;
  const { since, until } = span;
  const duration = until - since;
  const easing = stillMotion() ? `steps(${Math.ceil(duration / 1000)})` : "linear";
  bar.animate({ scale: ["1 1", "0 1"] }, { duration, delay: since - serverNow(), easing, fill: "both" });
  tick(since, until);
}

/** The bar is full a little early, so that a tap at the last instant is still in time. */
const GRACE_MS = 250;

/** @param {Effects["passing"]} passing */
export function showPassing({ due }) {
  for (const id of ["call", "let-go"]) byId(id).classList.remove("passing");
  if (!due) return;
  const button = byId(due.move);
  button.style.setProperty("--passing", `${due.ms - GRACE_MS}ms`);
  // Asking for the animations ends the last one, so that this one starts afresh.
  button.getAnimations({ subtree: true });
  button.classList.add("passing");
}

export function celebrate() {
  throwConfetti(byId("confetti"));
  byId("result-title").focus({ preventScroll: true });
}
