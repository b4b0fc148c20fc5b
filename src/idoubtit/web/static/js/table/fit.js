/** Sizes what is on the felt to the height that the screen has left for it. Below a least size, the page scrolls. */
import { byId } from "../common/dom.js";
import { clearBubbles } from "./bubbles.js";
import { draw, scene } from "./scene.js";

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

/** It grows again only for a new screen or game, so that the table does not breathe with every move. */
export function paintFit() {
  if (!felt.offsetParent) return;
  const key = [
    innerWidth,
    screenHeight(),
    scene.game?.number,
    ...["guide", "onlooker"].map((id) => byId(id).hidden),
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

addEventListener("resize", draw);
