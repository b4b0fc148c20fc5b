/** Nobody can scroll a TV, so its lists shrink until all of each shows. */
import { byId } from "../common/dom.js";

/** In rem. */
const [LARGEST, SMALLEST] = [2.4, 0.3];
const HALVINGS = 7;

/** What each was last fitted for. @type {Map<string, string>} */
const fitted = new Map();

/** @param {HTMLElement} room */
function fit(room) {
  let [fits, spills] = [SMALLEST, LARGEST];
  for (let tries = 0; tries < HALVINGS; tries++) {
    const size = (fits + spills) / 2;
    room.style.fontSize = `${size}rem`;
    // Not by what can be scrolled, which counts a newcomer who is still bouncing in.
    const needed = [...room.children].reduce((sum, list) => sum + /** @type {HTMLElement} */ (list).offsetHeight, 0);
    if (needed <= room.clientHeight) fits = size;
    else spills = size;
  }
  room.style.fontSize = `${fits}rem`;
}

/** @param {import("./state.js").State} state */
export function fitToScreen({ onTv, fromAfar, party, people, tables }) {
  if (!onTv) return;
  const contents = {
    "people-room": [byId("standings").childElementCount, byId("arrivals").textContent],
    "tables-room": tables.map(({ seats }) => seats.map(({ person }) => people[person ?? -1]?.present)),
  };
  for (const [id, content] of Object.entries(contents)) {
    const room = byId(id);
    const key = JSON.stringify([content, party?.phase, fromAfar, room.clientWidth, room.clientHeight]);
    if (fitted.get(id) === key) continue;
    fitted.set(id, key);
    if (fromAfar) fit(room);
    else room.style.fontSize = "";
  }
}
