/** The dialogs for when the page and the table have parted ways: a gap, and a counted hand. */
import { byId, el, fill } from "../dom.js";
import { index, plural } from "./record.js";
import { ALL_RANKS } from "./table.js";

/** @typedef {import("./steps.js").Session} Session @typedef {import("./table.js").Entry} Entry */

/**
 * @param {string} name
 * @param {number | string} value
 * @param {string} text
 * @param {boolean} checked
 * @param {string} [label]
 */
const chip = (name, value, text, checked, label) =>
  el(
    "label",
    { class: "chip" },
    el("input", { type: "radio", name, value, checked, "aria-label": label }),
    el("span", {}, text),
  );

/** @param {Session} session @param {string} name @param {number | null} chosen */
function seatChips({ table }, name, chosen) {
  const seats = [...table.setup.players.keys()].filter((seat) => !table.out.includes(seat));
  return seats.map((seat) => chip(name, seat, table.setup.players[seat], seat === (chosen ?? seats[0])));
}

/** @param {string} id @param {(data: FormData) => void} submit */
function open(id, submit) {
  const dialog = byId(id, HTMLDialogElement);
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  form.onsubmit = () => submit(new FormData(form));
  dialog.showModal();
}

/** @param {Session} session @param {boolean} rankKnown */
export function askGap(session, rankKnown) {
  const { table, after, add } = session;
  const guess = rankKnown ? after.ranks[0] : 0;
  byId("gap-title").textContent = rankKnown ? "Which rank are you on?" : "I missed some";
  fill(byId("gap-seats"), ...seatChips(session, "seat", after.turn));
  fill(
    byId("gap-ranks"),
    ...ALL_RANKS.map((rank) => chip("rank", rank, index(rank), rank === guess, plural(rank))),
    chip("rank", 0, "Any", !guess),
  );
  byId("gap-hand").hidden = !table.handKnown || !table.hand.length;
  byId("gap-same", HTMLInputElement).checked = true;
  open("gap", (data) => {
    /** @type {Entry[]} */
    const step = [{ type: "missed", seat: Number(data.get("seat")), rank: Number(data.get("rank")) || null }];
    if (data.has("same") && !byId("gap-hand").hidden) step.push({ type: "holds", seat: table.me, cards: table.hand });
    add(step);
  });
}

/** @param {Session} session */
export function askSize(session) {
  const { table, add } = session;
  fill(byId("size-seats"), ...seatChips(session, "seat", table.open?.seat ?? table.leftOf(table.me)));
  const size = byId("size-cards", HTMLInputElement);
  // Only the player who has just laid cards can be left with none.
  const limit = () =>
    (size.min = String(Number(new FormData(size.form ?? undefined).get("seat") !== String(table.open?.seat))));
  [size.value, size.max] = ["", String(13 * table.each)];
  byId("size-seats").onchange = limit;
  limit();
  open("size", (data) => add([{ type: "has", seat: Number(data.get("seat")), size: Number(size.value) }]));
}
