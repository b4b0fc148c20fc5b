/** What moves by itself: flying cards, the countdown and the confetti. */
import { back } from "../../common/cards.js";
import { byId, el, fill, stillMotion } from "../../common/dom.js";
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

const [timer, ring, seconds] = ["timer", "timer-ring", "timer-seconds"].map((id) => byId(id));
let ticking = 0;

/** @param {number} since @param {number} until */
function tick(since, until) {
  const left = until - Math.max(since, serverNow());
  const count = Math.max(Math.ceil(left / 1000), 0);
  seconds.textContent = String(count);
  timer.ariaLabel = say("seconds_left", { count });
  if (count) ticking = setTimeout(() => tick(since, until), left % 1000 || 1000);
}

/** The ring that runs down, with the seconds left. @param {Effects["countdown"]["span"]} span */
export function countDown(span) {
  clearTimeout(ticking);
  ring.getAnimations().forEach((animation) => animation.cancel());
  timer.classList.toggle("running", span !== null);
  if (!span) return;
  const { since, until } = span;
  const duration = until - since;
  const easing = stillMotion() ? `steps(${Math.ceil(duration / 1000)})` : "linear";
  ring.animate({ strokeDashoffset: [0, 1] }, { duration, delay: since - serverNow(), easing, fill: "both" });
  tick(since, until);
}

export function celebrate() {
  const pieces = Array.from({ length: stillMotion() ? 0 : 44 }, () => {
    const piece = el("i");
    for (const name of ["x", "wait", "hue"]) piece.style.setProperty(`--${name}`, String(Math.random()));
    return piece;
  });
  fill(byId("confetti"), ...pieces);
  byId("result-title").focus({ preventScroll: true });
}
