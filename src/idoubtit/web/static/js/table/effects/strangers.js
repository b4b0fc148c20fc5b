/** Play people: the seconds until the deal, and asking for another table. */
import { byId } from "../../common/dom.js";
import { seekPeople } from "../../common/seeking.js";
import { say } from "../../common/words.js";
import { write } from "../painters/parts.js";
import { serverNow } from "./server-time.js";

/** @import { State } from "../state/state.js" @import { Effects } from "../state/vocabulary.js" */

let ticking = 0;

/** @param {Effects["countToDeal"]} wait */
export function countToDeal({ until }) {
  clearInterval(ticking);
  if (until === null) return;
  const tick = () =>
    write("gathering-clock", say("people_fill", { count: Math.max(1, Math.round((until - serverNow()) / 1000)) }));
  tick();
  ticking = setInterval(tick, 250);
}

/** The table that is left behind has nothing to come Back to, unless it has a game's results. @param {State} state */
export const seekAgain = ({ screen }) =>
  screen === "results" ? seekPeople(byId("result-problem"), "assign") : seekPeople(byId("seek-problem"), "replace");

window.addEventListener("pageshow", ({ persisted }) => persisted && (document.body.ariaBusy = null));
