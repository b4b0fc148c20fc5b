/** The round's clock, by the server's time. It is written straight to the page, since it changes every second. */
import { byId, redraw } from "../common/dom.js";
import { say } from "../common/words.js";
import { announce } from "../table/effects/notices.js";
import { serverNow } from "../table/effects/server-time.js";
import { inFrame } from "./frame.js";
import { current } from "./store.js";

const LAST_MINUTE = 60;
let [ticking, before] = [0, Infinity];

/** @param {number} seconds */
const digits = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function showClock() {
  clearTimeout(ticking);
  const { party, farewell } = current();
  const playing = party?.phase === "playing";
  const until = playing ? party.until : (party?.next_at ?? null);
  const left = until === null ? (playing ? party.left_ms : null) : Math.max(until - serverNow(), 0);
  const seconds = left === null || farewell ? null : Math.ceil(left / 1000);
  const timeIsUp = playing && party.last_round;
  const text = timeIsUp ? say("stage_time_up") : seconds === null ? "" : digits(seconds);
  const short = timeIsUp || (playing && seconds !== null && seconds <= LAST_MINUTE);
  for (const clock of [byId("clock"), inFrame("party-clock")]) {
    if (clock) redraw(clock, text, () => [text || null]);
    clock?.classList.toggle("short", short);
  }
  if (playing && seconds === LAST_MINUTE && before > LAST_MINUTE) announce(say("stage_minute_left"));
  before = seconds ?? Infinity;
  if (until !== null && left) ticking = setTimeout(showClock, left % 1000 || 1000);
}
