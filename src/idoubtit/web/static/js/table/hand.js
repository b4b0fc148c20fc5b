/** My hand, and the cards picked from it. It spreads out while it fits, and stacks by rank when not. */
import { JOKER, card, phrase, rankName, rankOf } from "../common/cards.js";
import { byId, el, redraw } from "../common/dom.js";
import { say } from "../common/words.js";
import { toast } from "./notices.js";
import { draw, myAnswer, scene } from "./scene.js";
import { sound } from "./sound.js";

const GAP = 4;
const LIFT = 10;
const SMALLEST_TARGET = 25;
const SMALLEST_CARD = 30;
const area = byId("hand");

/** A card's id is its face and which copy it is, since several decks repeat faces. @type {Set<string>} */
const picked = new Set();
/** @param {string} id */
const faceOf = (id) => id.split(" ")[0];

function ids() {
  const hand = scene.you?.hand ?? [];
  return hand.map((face, index) => `${face} ${index - hand.indexOf(face)}`);
}

export const pickedCards = () =>
  ids()
    .filter((id) => picked.has(id))
    .map(faceOf);
export const clearPicks = () => picked.clear();

/** @param {string[]} ranks */
export function pickRanks(ranks) {
  picked.clear();
  for (const rank of ranks) picked.add(ids().find((id) => rankOf(faceOf(id)) === rank && !picked.has(id)) ?? "");
  draw();
}

const room = () => (scene.you ? scene.you.most + scene.you.extras - pickedCards().length : 0);

/** The one card that this step of a practice round asks me for. */
const lessonCard = () => (scene.game?.turn === scene.you?.seat ? scene.game?.lesson?.play?.card : undefined);

/** Picks the next of these cards or, when there is no more to pick, puts them all back. @param {string[]} group */
function cycle(group) {
  if (myAnswer()?.type === "claim") return;
  const wanted = lessonCard();
  if (wanted && rankOf(faceOf(group[0] ?? "")) !== wanted) return toast(say("lesson_card", { card: rankName(wanted) }));
  if (wanted && !picked.has(group[0])) picked.clear();
  const next = group.findLast((id) => !picked.has(id));
  if (next && room() > 0) picked.add(next);
  else if (group.some((id) => picked.has(id))) group.forEach((id) => picked.delete(id));
  else if (next) toast(say("too_many", { count: pickedCards().length }));
  // Anybody within earshot could count the hidden extras.
  if (!scene.you?.extras) sound("pick");
  draw();
}

/** @param {string} rank */
export const cycleRank = (rank) => cycle(ids().filter((id) => rankOf(faceOf(id)) === rank));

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

/** The widest cards at which groups of these sizes fit, and the shortest line, so that rows are even. @param {number[]} sizes @param {number} least */
function fit(sizes, least) {
  for (let width = 100; width >= least; width -= 2) {
    const widths = sizes.map((size) => width + (size - 1) * step(width));
    let line = area.offsetWidth - 1;
    const rows = rowsFor(widths, line);
    if (rows * (width * 1.4 + LIFT) > area.offsetHeight) continue;
    while (rows > 1 && rowsFor(widths, line - 8) === rows) line -= 8;
    return { width, margin: Math.floor((area.offsetWidth - line) / 2) };
  }
  return null;
}

/** @param {string[]} group */
function spreadOut(group) {
  const buttons = group.map((id) => {
    const button = el("button", { "data-key": id, "data-rank": rankOf(faceOf(id)) }, card(faceOf(id)));
    button.onclick = () => cycle([id]);
    return button;
  });
  return el("span", { class: "group" }, ...buttons);
}

/** @param {string[]} group */
function stackUp(group) {
  const rank = rankOf(faceOf(group[0]));
  const picture = el(
    "span",
    { "aria-hidden": "true" },
    ...group.slice(-3).map((id) => card(faceOf(id))),
    el("span", { class: "count" }),
  );
  const button = el(
    "button",
    { class: "stack", "data-key": rank, "data-rank": rank, "data-meaning": rank, "data-repeats": true },
    picture,
    el("span", { class: "sr-only" }),
  );
  button.onclick = () => cycle(group);
  return button;
}

/** The hand as last drawn, to tell which cards have just come. @type {string[]} */
let held = [];

export function paintHand() {
  const all = ids();
  const wanted = lessonCard();
  for (const id of picked) {
    if (!all.includes(id) || (wanted && (rankOf(faceOf(id)) !== wanted || picked.size > 1))) picked.delete(id);
  }
  const ranks = [...new Set(all.map((id) => rankOf(faceOf(id))))];
  const groups = ranks.map((rank) => all.filter((id) => rankOf(faceOf(id)) === rank));
  const spread = fit(
    groups.map((group) => group.length),
    38,
  );
  const { width, margin } = spread ??
    fit(
      groups.map(() => 1),
      SMALLEST_CARD,
    ) ?? { width: SMALLEST_CARD, margin: 0 };
  // Where even the smallest stacks do not fit, the page grows and scrolls.
  const needed = spread
    ? 0
    : rowsFor(
        groups.map(() => width),
        area.offsetWidth - 1,
      ) *
      (width * 1.4 + LIFT);
  const sizes = {
    "--card": width,
    "--step": step(width),
    "padding-inline": margin,
    "margin-bottom": Math.max(needed - area.offsetHeight, 0),
  };
  for (const [name, pixels] of Object.entries(sizes)) area.style.setProperty(name, `${pixels}px`);
  redraw(area, [all, spread === null], () => groups.map(spread ? spreadOut : stackUp));
  for (const id of all.filter((each) => !held.includes(each))) {
    area.querySelector(`[data-key="${spread ? id : rankOf(faceOf(id))}"]`)?.classList.add("fresh");
  }
  held = all;
  area.classList.toggle("pending", myAnswer()?.type === "claim");
  for (const button of area.querySelectorAll("button")) {
    const { key = "", rank = "" } = button.dataset;
    const group = spread ? [key] : groups[ranks.indexOf(rank)];
    const count = group.filter((id) => picked.has(id)).length;
    button.setAttribute("aria-pressed", String(count > 0));
    button.classList.toggle("wild", rank === scene.table?.round?.wild && rank !== JOKER);
    button.classList.toggle("wanted", rank === wanted && !picked.size);
    if (spread) continue;
    button.querySelector(".sr-only")?.replaceChildren(say("stack", { cards: phrase(group.length, rank), count }));
    button
      .querySelector(".count")
      ?.replaceChildren(count ? `${count}/${group.length}` : group.length > 1 ? `×${group.length}` : "");
  }
}

new ResizeObserver(paintHand).observe(area, { box: "border-box" });
