/** Draws the quick count. */
import { card } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { say } from "../../common/words.js";
import { drawKeys } from "../keys.js";
import { index } from "../record.js";
import { corner, marked, phrase, show } from "../wording.js";

/** @typedef {import("./screen.js").Key} Key @typedef {import("./screen.js").Screen} Screen */

/** As many as the widest screen has room for. */
const [CLAIMS_SHOWN, CARDS_SHOWN] = [14, 8];

/** @param {number} rank 0 lies face down. */
const tile = (rank) => el("i", { class: rank ? "tile" : "tile down" }, ...(rank ? marked(corner(rank)) : []));

/** Afresh for each claim, so that the same one twice is announced twice. @param {Screen} screen @param {string | false} notice */
function drawWord({ word, pile }, notice) {
  const { heading, about, lines, look = "", cards = [], claim } = word;
  byId("quick-word").className = look;
  redraw(byId("quick-word"), [word, notice, pile.length], () => [
    claim &&
      el(
        "div",
        { class: "said", "aria-hidden": "true" },
        ...Array.from({ length: Math.min(claim.count, CARDS_SHOWN) }, () => card(index(claim.rank))),
      ),
    el("div", { class: "heading" }, el("h2", {}, heading), about && el("span", {}, about)),
    ...lines.map((line) => line && el("p", {}, line)),
    cards.length > 0 && el("p", { class: "tiles" }, ...cards.map(tile)),
    notice && el("p", { class: "aside" }, notice),
  ]);
}

/** The newest first, so that the oldest are cut off. @param {Screen["pile"]} pile */
function drawPile(pile) {
  redraw(byId("quick-claims"), pile, () =>
    pile
      .slice(-CLAIMS_SHOWN)
      .reverse()
      .map(({ rank, count, look }) =>
        el(
          "li",
          { class: look },
          el("span", { "aria-hidden": "true" }, count, tile(rank)),
          el("span", { class: "sr-only" }, say(`quick_claim.${look || "other"}`, { claim: phrase(count, rank) })),
        ),
      ),
  );
}

/** @param {Element} button @param {import("./screen.js").Tally} tally */
function drawTally(button, { claimed, held, over }) {
  const box =
    button.querySelector(".tally") ?? button.appendChild(el("span", { class: "tally", "aria-hidden": "true" }));
  redraw(box, [claimed, held, over], () => [
    el("span", { class: over ? "claimed over" : "claimed" }, claimed || null),
    el("span", { class: "in-hand" }, held || null),
  ]);
}

/** @param {Screen} screen @param {{notice: string | false, why: string}} said @param {(key: Key) => void} tap */
export function drawScreen(screen, { notice, why }, tap) {
  drawWord(screen, notice);
  drawPile(screen.pile);
  for (const part of /** @type {const} */ (["offers", "ranks", "keys", "actions"]))
    drawKeys(byId(`quick-${part}`), screen[part], tap, byId("quick-game"));
  for (const [at, { tally }] of screen.ranks.entries()) if (tally) drawTally(byId("quick-ranks").children[at], tally);
  byId("quick-keys").style.setProperty("--columns", String(screen.columns));
  byId("quick-game").classList.toggle("two-rows", screen.twoRows);
  show(byId("quick-ahead"), why || screen.title);
  byId("quick-ahead").classList.toggle("warns", Boolean(why));
}
