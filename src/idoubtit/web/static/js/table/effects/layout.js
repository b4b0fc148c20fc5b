/** What needs the page as it has been laid out: fitting the felt to the screen, and keeping the focus in sight. */
import { byId } from "../../common/dom.js";
import { inPlay, isCovered } from "../state/state.js";
import { clearBubbles, moveBubblesAside } from "./bubbles.js";

/** @import { State } from "../state/state.js" */

const LEAST_ROOM = 150;
const SHRINKING = 0.93;
const felt = byId("felt");
let fitted = "";
let room = 0;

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
    ...["at-stake", "guide", "onlooker"].map((id) => byId(id).hidden),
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

/** On a shared device each step hides the button that led to it, which would leave a keyboard nowhere. @param {State} state */
function keepFocus(state) {
  const [now, focus] = [inPlay(state), document.activeElement];
  if (now?.table.shared && !now.you && !now.dialog && !(focus instanceof HTMLElement && focus.offsetParent))
    byId(isCovered(now) ? "show-hand" : "doubts").focus();
}

/** After each painting. @param {State} state */
export function arrange(state) {
  keepFocus(state);
  fitFelt(state);
  moveBubblesAside();
}
