/** Everything above the keys: the seats, the table of thirteen ranks, and the word on the last claim. */
import { card } from "../cards.js";
import { byId, el, redraw } from "../dom.js";
import { index, lineOf, phrase, rankName } from "./record.js";
import { ALL_RANKS, UNKNOWN, sorted, without } from "./table.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./counting.js").Analysis} Analysis
 * @typedef {{look: string, heading: string, about?: string, lines: (string | null | false | undefined)[],
 *   guess?: number | null}} Word
 */

const VERDICTS = { impossible: "Cannot be true", possible: "Possible", certain: "Certainly true" };
const LOGGED = 200;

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
  const pile = table.pileUnknown ? "?" : table.pileSize;
  redraw(byId("seats"), [seats, pile], () => [
    ...seats.map(({ name, size, next }) =>
      el("li", { "aria-current": next && "true" }, el("span", {}, name), el("b", {}, size)),
    ),
    el("li", { class: "pile" }, el("span", {}, "Pile"), el("b", {}, pile)),
  ]);
}

/** @param {Session} session @param {Analysis["ranks"]} rows @param {boolean} hidden */
export function drawRanks({ table, after }, rows, hidden) {
  const next = after.turn !== null && after.ranks.length < 13 ? after.ranks : [];
  redraw(byId("ranks"), [rows, next, hidden], () => {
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
        row("My hand", "In my hand", "in_hand"),
        row("Elsewhere", "Known to be elsewhere", "elsewhere"),
      ),
    ];
  });
}

/** @param {Session} session @param {Analysis} analysis @param {boolean} hidden @returns {Word} */
function wordOn({ table, entries }, { claim, guess, paused, contradictions }, hidden) {
  const { open, me, setup } = table;
  const wrong = contradictions.at(-1);
  /** @param {number} seat */
  const who = (seat) => (seat === me ? "You" : setup.players[seat]);
  if (wrong && (paused || table.dealing)) {
    return { look: "wrong", heading: "These entries do not fit", lines: [!hidden && wrong.problem, wrong.fix] };
  }
  if (open && claim) {
    const about = `${who(open.seat)}: ${phrase(open.count, open.rank)}`;
    const lines = hidden ? ["The reason is hidden with your hand."] : [claim.note ? null : claim.reason, claim.note];
    return { look: claim.verdict, heading: VERDICTS[claim.verdict], about, lines, guess };
  }
  if (open) return { look: "plain", heading: `${who(open.seat)}: ${phrase(open.count, open.rank)}`, lines: [] };
  const last = entries.findLast((entry) => entry.type !== "has");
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
    ? "What was known before the gap is dropped, so no proof rests on it."
    : "For each claim, tap how many cards were claimed, under their rank where there is a choice.";
  return { look: "plain", heading: table.dealing ? "Ready" : "Carry on", lines: [line] };
}

/** @param {Session} session @param {Analysis} analysis @param {boolean} hidden @param {string | null} trouble */
export function drawWord(session, analysis, hidden, trouble) {
  const word = wordOn(session, analysis, hidden);
  byId("word").className = `word ${word.look}`;
  redraw(byId("verdict"), [word, trouble], () => [
    el("div", { class: "heading" }, el("h2", {}, word.heading), word.about && el("span", {}, word.about)),
    ...word.lines.filter(Boolean).map((line) => el("p", {}, line)),
    word.guess != null &&
      el("p", { class: "guess" }, el("b", {}, "A guess, not a proof: "), `${Math.round(word.guess * 100)}% a bluff`),
    trouble && el("p", { class: "error" }, trouble),
  ]);
}

/** @param {Session} session @param {import("./steps.js").Picking} picking */
export function drawTray({ ask }, picking) {
  const { cards, expected } = picking;
  byId("tray-count").textContent =
    `${cards.length}${expected ? ` of ${expected}` : ""} ${(expected ?? cards.length) === 1 ? "card" : "cards"}`;
  const tray = byId("tray-cards");
  tray.classList.toggle("many", cards.length > 18);
  tray.onclick = ({ target }) => {
    const rank = Number(/** @type {Element} */ (target).closest("button")?.dataset.key);
    if (rank) ask({ ...picking, cards: without(cards, [rank]) });
    if (rank && !tray.contains(document.activeElement)) byId("pad").focus();
  };
  redraw(tray, cards, () =>
    sorted(cards).map((rank) =>
      el("button", { type: "button", "data-key": rank }, el("span", { class: "sr-only" }, "Remove"), card(index(rank))),
    ),
  );
}

/** @param {Session} session @param {boolean} hidden */
export function drawLog({ entries, table }, hidden) {
  const lines = entries.slice(-LOGGED).map((entry) => {
    const secret = hidden && "seat" in entry && entry.seat === table.me && entry.type !== "shows";
    return lineOf(secret ? Object.assign({}, entry, { cards: null, card: null }) : entry, table.setup.players);
  });
  redraw(byId("log"), lines, () => lines.reverse().map((line) => el("li", {}, line)));
}
