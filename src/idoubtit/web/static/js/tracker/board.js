/** Everything above the keys: the seats, the table of thirteen ranks, and the word on the last claim. */
import { card } from "../cards.js";
import { byId, el, redraw } from "../dom.js";
import { shownLine } from "./log.js";
import { pickingFor } from "./picking.js";
import { index, phrase, rankName } from "./record.js";
import { ALL_RANKS, sorted, sum, without } from "./ranks.js";
import { UNKNOWN } from "./table.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./steps.js").Question} Question
 * @typedef {import("./counting.js").Analysis} Analysis
 * @typedef {{look: string, heading: string, about?: string, lines: (string | null | false | undefined)[],
 *   guess?: number | null}} Word
 */

const VERDICTS = { impossible: "Cannot be true", possible: "Possible", certain: "Certainly true" };

/** @param {Session} session */
export function drawSeats({ table, after }) {
  const seats = table.setup.players.map((name, seat) => {
    const spare = table.spare[seat];
    const size = table.out.includes(seat)
      ? "out"
      : spare > UNKNOWN / 2
        ? "?"
        : `${spare ? "~" : ""}${table.sizes[seat]}`;
    return { name, size, next: seat === after.turn };
  });
  const pile = table.pileUnknown ? "?" : `${table.pileCounted || !table.pileClaims.length ? "" : "~"}${table.pileSize}`;
  redraw(byId("seats"), [seats, pile], () => [
    ...seats.map(({ name, size, next }) =>
      el("li", { "aria-current": next && "true" }, el("span", {}, name), el("b", {}, size)),
    ),
    el("li", { class: "pile" }, el("span", {}, "Pile"), el("b", {}, pile)),
  ]);
}

/** @param {Session} session @param {Analysis["ranks"]} rows */
export function drawRanks({ table, after, hidden }, rows) {
  const { me, sizes, spare, handKnown, likely } = table;
  const partial = !handKnown && likely.length > 0 && sum(rows.map((row) => row.in_hand)) < sizes[me] + spare[me];
  const next = after.turn !== null && after.ranks.length < 13 ? after.ranks : [];
  redraw(byId("ranks"), [rows, next, hidden, partial], () => {
    /** @param {number} rank */
    const look = (rank) => (next.includes(rank) ? "next" : "");
    /** @param {string} title @param {string} label @param {"claimed" | "in_hand" | "elsewhere"} key */
    const row = (title, label, key) => {
      const heading = el(
        "th",
        { scope: "row", title: label },
        el("span", { "aria-hidden": "true" }, title),
        el("span", { class: "sr-only" }, label),
      );
      if (hidden && key !== "claimed")
        return el("tr", {}, heading, el("td", { colspan: 13, class: "covered" }, "hidden"));
      const cells = ALL_RANKS.map((rank) => {
        const count = rows[rank - 1][key];
        return el("td", { class: `${look(rank)} ${count > table.each ? "over" : ""}` }, count || "");
      });
      return el("tr", { class: key }, heading, ...cells);
    };
    const ranks = ALL_RANKS.map((rank) =>
      el("th", { scope: "col", class: look(rank), abbr: rankName(rank) }, index(rank)),
    );
    return [
      el("thead", {}, el("tr", {}, el("td"), ...ranks)),
      el(
        "tbody",
        {},
        row("Claimed", "Claimed in this pile", "claimed"),
        partial ? row("Mine, at least", "In my hand, at least", "in_hand") : row("My hand", "In my hand", "in_hand"),
        row("Elsewhere", "Known to be elsewhere", "elsewhere"),
      ),
    ];
  });
}

/** @param {Session} session @param {Question | null} question @returns {Word} */
function wordOn(session, question) {
  const { table, entries, all, changing, hidden } = session;
  const { claim, guess, paused, contradictions } = session.analysis;
  const { open, me, setup } = table;
  const wrong = contradictions.at(-1);
  /** @param {number} seat */
  const who = (seat) => (seat === me ? "You" : setup.players[seat]);
  if (changing) {
    const heading = changing.drop ? "Change this entry" : "Add a call of";
    return { look: "changing", heading, lines: [shownLine(session, all[changing.at - Number(!changing.drop)])] };
  }
  if (question?.kind === "slip") {
    const line = "More than one entry could explain the difference. If you are not sure, none of them is relied on.";
    return { look: "changing", heading: "Your hand is not as entered", lines: [line] };
  }
  if (wrong && (paused || table.dealing)) {
    return { look: "wrong", heading: "These entries do not fit", lines: [!hidden && wrong.problem, wrong.fix] };
  }
  if (open && claim) {
    const about = `${who(open.seat)}: ${phrase(open.count, open.rank)}`;
    const lines = hidden ? ["The reason is hidden with your hand."] : [claim.note ? null : claim.reason, claim.note];
    return { look: claim.verdict, heading: VERDICTS[claim.verdict], about, lines, guess };
  }
  const unsure =
    table.handPartial && table.likely.length > 0 && "Only the cards that you are sure to hold are counted.";
  if (open) return { look: "plain", heading: `${who(open.seat)}: ${phrase(open.count, open.rank)}`, lines: [unsure] };
  const last = entries.findLast((entry) => entry.type !== "has" && entry.type !== "holds");
  const shows = entries.findLast((entry) => entry.type === "shows");
  const out = table.out.length > 0 && `Out: ${table.out.map(who).join(", ")}.`;
  if (last?.type === "takes") {
    const taken = `${who(last.seat)} ${last.seat === me ? "take" : "takes"} the pile.`;
    return { look: "plain", heading: shows?.lie ? "It was a bluff" : "It was true", lines: [taken, out] };
  }
  if (last?.type === "shows") return { look: "plain", heading: "It was true", lines: [out] };
  if (last?.type === "draws" || last?.type === "passes") {
    const aside =
      last.type === "passes" && !table.pileSize && !table.passes && "Everyone passed, so the pile is set aside.";
    return { look: "plain", heading: `${who(last.seat)} ${last.type === "draws" ? "drew" : "passed"}`, lines: [aside] };
  }
  const line = table.gap
    ? `What was known before the gap is dropped${table.handKnown ? "" : ", your hand too"}, so no proof rests on it.`
    : "For each claim, tap how many cards were claimed, and their rank where there is a choice.";
  return { look: "plain", heading: table.dealing ? "Ready" : "Carry on", lines: [line] };
}

/** @param {Session} session @param {Question | null} question @param {string | null} trouble */
export function drawWord(session, question, trouble) {
  const word = wordOn(session, question);
  byId("word").hidden = question?.kind === "cards";
  byId("word").className = `word ${word.look}`;
  redraw(byId("verdict"), [word, trouble], () => [
    el("div", { class: "heading" }, el("h2", {}, word.heading), word.about && el("span", {}, word.about)),
    ...word.lines.filter(Boolean).map((line) => el("p", {}, line)),
    word.guess != null &&
      el("p", { class: "guess" }, el("b", {}, "A guess, not a proof: "), `${Math.round(word.guess * 100)}% a bluff`),
    trouble && el("p", { class: "error" }, trouble),
  ]);
}

/** @param {Session} session @param {Question | null} question */
export function drawTray(session, question) {
  byId("tray").hidden = question?.kind !== "cards";
  if (question?.kind !== "cards") return;
  const [{ cards }, { expected }] = [question, pickingFor(session, question)];
  byId("tray-count").textContent =
    `${cards.length}${expected ? ` of ${expected}` : ""} ${(expected ?? cards.length) === 1 ? "card" : "cards"}`;
  const tray = byId("tray-cards");
  tray.classList.toggle("many", cards.length > 18);
  tray.onclick = ({ target }) => {
    const rank = Number(/** @type {Element} */ (target).closest("button")?.dataset.key);
    if (rank) session.ask({ ...question, cards: without(cards, [rank]) });
    if (rank && !tray.contains(document.activeElement)) byId("pad").focus();
  };
  redraw(tray, cards, () =>
    sorted(cards).map((rank) =>
      el("button", { type: "button", "data-key": rank }, el("span", { class: "sr-only" }, "Remove"), card(index(rank))),
    ),
  );
}

/** On a short screen the words come first: the table of ranks gives way to them, and then the seats. */
export function makeRoom() {
  const overflows = () => ["verdict", "tray-cards"].some((id) => byId(id).scrollHeight > byId(id).clientHeight + 1);
  for (const room of ["all", "no-elsewhere", "no-ranks", "no-seats"]) {
    byId("game").dataset.room = room;
    if (!overflows()) return;
  }
}
