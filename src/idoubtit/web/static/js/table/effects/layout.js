/** What needs the page as it has been laid out: fitting the felt to the screen, and keeping the focus in sight. */
import { byId } from "../../common/dom.js";
import { inPlay, isCovered } from "../state/state.js";
import { clearBubbles, moveBubblesAside } from "./bubbles.js";

/** @import { State } from "../state/state.js" */

const LEAST_ROOM = 150;
const LEAST_FIT = 0.6;
const SHRINKING = 0.93;
const felt = byId("felt");
let fitted = "";
let room = 0;
let fittedOnTv = /** @type {unknown[]} */ ([]);

const screenHeight = () => parseFloat(getComputedStyle(document.body).minHeight);
const excess = () => document.body.offsetHeight - Math.ceil(screenHeight());

/** @param {number} pixels */
function give(pixels) {
  room = Math.max(pixels, LEAST_ROOM);
  felt.style.setProperty("--room", `${room}px`);
}

/**
 * Sizes what is on the felt to the height that is left for it. Below a least size, the page scrolls.
 * It grows again only for a new screen or game, or after a match point, so that the table does not breathe with every move.
 * @param {State} state
 */
function fitFelt(state) {
  if (!felt.offsetParent) return;
  const key = [
    innerWidth,
    screenHeight(),
    state.game?.number,
    ...["at-stake", "guide", "onlooker", "crowd"].map((id) => byId(id).hidden),
  ].join();
  const before = room;
  if (key !== fitted) {
    felt.style.setProperty("--across", `${felt.clientWidth}px`);
    give(0);
    give(felt.offsetHeight - excess());
  }
  while (excess() > 0 && room > LEAST_ROOM) give(room * SHRINKING);
  if (key !== fitted || room !== before) clearBubbles();
  fitted = key;
}

/** Nobody can scroll a TV, so what the longest names and rules would push off it is made smaller. @param {State} state */
function fitTv({ table, screen, invitation, trial, judged }) {
  const causes = [table, screen, invitation, trial, Boolean(judged), innerWidth, innerHeight];
  if (causes.every((each, at) => each === fittedOnTv[at])) return;
  fittedOnTv = causes;
  const [before, { style }] = [room, document.documentElement];
  const was = style.getPropertyValue("--fit");
  // The felt is fitted afterwards, to the room that is left.
  give(0);
  for (let fit = 1; fit > LEAST_FIT; fit -= 0.04) {
    style.setProperty("--fit", String(fit));
    if (excess() <= 0) break;
  }
  give(before);
  if (style.getPropertyValue("--fit") !== was) fitted = "";
}

/** On a shared device each step hides the button that led to it, which would leave a keyboard nowhere. @param {State} state */
function keepFocus(state) {
  const [now, focus] = [inPlay(state), document.activeElement];
  if (now?.table.shared && !now.you && !now.dialog && !(focus instanceof HTMLElement && focus.offsetParent))
    byId(isCovered(now) ? "show-hand" : "doubts").focus();
}

/** After each painting. @param {State} state */
export function arrange(state) {
  keepFocus(state);
  if (state.onTv) fitTv(state);
  fitFelt(state);
  moveBubblesAside();
}
