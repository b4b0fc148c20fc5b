/** Draws everything above the keys: the seats, the table of ranks, the word on the last claim and the tray. */
import { back, card } from "../common/cards.js";
import { byId, el, redraw } from "../common/dom.js";
import { say } from "../common/words.js";
import { index } from "./record.js";
import { corner, marked } from "./wording.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** @param {Screen} screen */
export function drawSeats({ seats, pile }) {
  redraw(byId("seats"), [seats, pile], () => [
    ...seats.map(({ name, size, next }) =>
      el("li", { "aria-current": next && "true" }, el("bdi", { translate: "no" }, name), el("b", {}, size)),
    ),
    el("li", { class: "pile" }, el("span", {}, say("pile")), el("b", {}, pile)),
  ]);
}

/** @param {Screen["ranks"]} ranks */
export function drawRanks({ columns, rows }) {
  redraw(byId("ranks"), [columns, rows], () => {
    const heads = columns.map(({ kind, look }) => {
      const state = ["wild", "gone"].includes(look) && say(`track_${look}`);
      const attributes = { scope: "col", class: look, abbr: say("rank", { rank: kind }), title: state };
      return el("th", attributes, ...marked(corner(kind)), state && el("span", { class: "sr-only" }, state));
    });
    const body = rows.map(({ key, words, cells }) => {
      const [title, label] = [say(words), say(`${words}.full`)];
      const heading = el(
        "th",
        { scope: "row", title: label },
        el("span", { "aria-hidden": "true" }, title),
        el("span", { class: "sr-only" }, label),
      );
      if (!cells)
        return el("tr", {}, heading, el("td", { colspan: columns.length, class: "covered" }, say("track_hidden")));
      const counts = cells.map(({ count, over }, at) =>
        el("td", { class: `${columns[at].look} ${over ? "over" : ""}` }, count || ""),
      );
      return el("tr", { class: key }, heading, ...counts);
    });
    return [el("thead", {}, el("tr", {}, el("td"), ...heads)), el("tbody", {}, ...body)];
  });
}

/** Under the tray there is room only for the offers. @param {Screen} screen @param {string | null} trouble */
export function drawWord({ word, tray, controls }, trouble) {
  byId("word").hidden = Boolean(tray) && !controls.offers.length;
  byId("word").className = `word ${tray ? "bare" : word.look}`;
  byId("verdict").hidden = Boolean(tray);
  redraw(byId("verdict"), [word, trouble], () => [
    el(
      "div",
      { class: "heading" },
      el("h2", {}, ...marked(word.heading)),
      word.about && el("span", {}, ...marked(word.about)),
    ),
    ...word.lines.map((line) => line && el("p", {}, ...marked(line))),
    word.guess != null &&
      el(
        "p",
        { class: "guess" },
        el("b", {}, say("track_guess")),
        " ",
        say("track_guess.chance", { percent: Math.round(word.guess * 100) }),
      ),
    trouble && el("p", { class: "error" }, ...marked(trouble)),
  ]);
}

/** @param {Screen["tray"]} tray @param {(card: number) => void} remove */
export function drawTray(tray, remove) {
  const [box, cards] = [byId("tray-cards"), tray?.cards ?? []];
  byId("tray").hidden = !tray;
  byId("tray-count").textContent = tray?.count ?? "";
  box.classList.toggle("many", cards.length > 18);
  box.onclick = ({ target }) => {
    const rank = Number(/** @type {Element} */ (target).closest("button")?.dataset.key);
    if (rank) remove(rank);
    if (rank && !box.contains(document.activeElement)) byId("pad").focus();
  };
  /** @param {number} rank */
  const faceUp = (rank) =>
    el(
      "button",
      { type: "button", "data-key": rank },
      el("span", { class: "sr-only" }, say("track_remove")),
      card(index(rank)),
    );
  redraw(box, cards, () => cards.map((rank) => (rank ? faceUp(rank) : back())));
}

/** On a short screen the words come first: the table of ranks gives way to them, and then the seats. */
export function makeRoom() {
  const overflows = () => ["verdict", "tray-cards"].some((id) => byId(id).scrollHeight > byId(id).clientHeight + 1);
  for (const room of ["all", "no-elsewhere", "no-ranks", "no-seats"]) {
    byId("game").dataset.room = room;
    if (!overflows()) return;
  }
}
