/** My hand. It spreads out while it fits, and stacks by rank when not. */
import { card, phrase } from "../../common/cards.js";
import { byId, el, redrawEach } from "../../common/dom.js";
import { JOKER } from "../../common/ranks.js";
import { say } from "../../common/words.js";
import { cardIds, faceOf, lessonCard, rankOfId } from "../state/draft.js";
import { myAnswer } from "../state/state.js";

/** @import { State } from "../state/state.js" */

const GAP = 4;
const LIFT = 10;
const SMALLEST_TARGET = 25;
const SMALLEST_CARD = 30;
const area = byId("hand");

/** How many rows groups of these widths take in a line so long. @param {number[]} widths @param {number} line */
function rowsFor(widths, line) {
  let [rows, used] = [1, 0];
  for (const width of widths) {
    if (width > line) return Infinity;
    if (used + width > line) [rows, used] = [rows + 1, 0];
    used += width + GAP;
  }
  return rows;
}

/** How far each further card of a rank shows. @param {number} width */
const step = (width) => Math.max(SMALLEST_TARGET, Math.round(width * 0.52));

/** The widest cards at which groups of these sizes fit, and the shortest line, so that rows are even. @param {State["handRoom"]} room @param {number[]} sizes @param {number} least */
function fit(room, sizes, least) {
  for (let width = 100; width >= least; width -= 2) {
    const widths = sizes.map((size) => width + (size - 1) * step(width));
    let line = room.width - 1;
    const rows = rowsFor(widths, line);
    if (rows * (width * 1.4 + LIFT) > room.height) continue;
    while (rows > 1 && rowsFor(widths, line - 8) === rows) line -= 8;
    return { width, margin: Math.floor((room.width - line) / 2) };
  }
  return null;
}

/** @param {string[]} group @param {string[]} fresh */
function spreadOut(group, fresh) {
  const button = (/** @type {string} */ id) =>
    el("button", { class: fresh.includes(id) && "fresh", "data-key": id, "data-rank": rankOfId(id) }, card(faceOf(id)));
  return el("span", { class: "group" }, ...group.map(button));
}

/** @param {string[]} group @param {string[]} fresh */
function stackUp(group, fresh) {
  const [rank, look] = [rankOfId(group[0]), group.some((id) => fresh.includes(id)) ? "stack fresh" : "stack"];
  const cards = group.slice(-3).map((id) => card(faceOf(id)));
  return el(
    "button",
    { class: look, "data-key": rank, "data-rank": rank, "data-meaning": rank, "data-repeats": true },
    el("span", { "aria-hidden": "true" }, ...cards, el("span", { class: "count" })),
    el("span", { class: "sr-only" }),
  );
}

/** @param {State} state */
export function paintHand(state) {
  const [{ picked, fresh, handRoom: room }, all] = [state, cardIds(state)];
  const ranks = [...new Set(all.map(rankOfId))];
  const groups = ranks.map((rank) => all.filter((id) => rankOfId(id) === rank));
  const [lengths, ones] = [groups.map((group) => group.length), groups.map(() => 1)];
  const spread = fit(room, lengths, 38);
  const { width, margin } = spread ?? fit(room, ones, SMALLEST_CARD) ?? { width: SMALLEST_CARD, margin: 0 };
  // Where even the smallest stacks do not fit, the page grows and scrolls.
  const rows = spread || !room.width ? 0 : rowsFor(ones.fill(width), room.width - 1);
  const overflow = Math.max(rows * (width * 1.4 + LIFT) - room.height, 0);
  const sizes = { "--card": width, "--step": step(width), "padding-inline": margin, "margin-bottom": overflow };
  for (const [name, pixels] of Object.entries(sizes)) area.style.setProperty(name, `${pixels}px`);
  const shown = groups.map((group) => ({ group, stacked: !spread }));
  redrawEach(area, shown, ({ group, stacked }) => (stacked ? stackUp : spreadOut)(group, fresh));
  area.classList.toggle("pending", myAnswer(state)?.move === "claim");
  for (const button of area.querySelectorAll("button")) {
    const { key = "", rank = "" } = button.dataset;
    const group = spread ? [key] : groups[ranks.indexOf(rank)];
    const count = group.filter((id) => picked.includes(id)).length;
    button.setAttribute("aria-pressed", String(count > 0));
    button.classList.toggle("wild", rank === state.table?.round?.wild && rank !== JOKER);
    button.classList.toggle("wanted", rank === lessonCard(state) && !picked.length);
    if (spread) continue;
    button.querySelector(".sr-only")?.replaceChildren(say("stack", { cards: phrase(group.length, rank), count }));
    button
      .querySelector(".count")
      ?.replaceChildren(count ? `${count}/${group.length}` : group.length > 1 ? `×${group.length}` : "");
  }
}
