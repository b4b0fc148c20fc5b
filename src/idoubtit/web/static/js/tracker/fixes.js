/** The dialogs for when the page and the table have parted ways: a gap, and a counted hand. */
import { byId, el, fill } from "../dom.js";
import { showProblem } from "../problem.js";
import { say } from "../words.js";
import { corner, marked, player } from "./wording.js";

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
    el("span", {}, ...marked(text)),
  );

/** @param {Session} session @param {number | null} chosen @param {number[]} except */
function seatChips({ table }, chosen, except) {
  const seats = [...table.setup.players.keys()].filter((seat) => !except.includes(seat));
  return seats.map((seat) => chip("seat", seat, player(table.setup, seat).name, seat === (chosen ?? seats[0])));
}

/** @param {string} id @param {(data: FormData) => boolean} submit False keeps it open. */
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
  byId("gap-title").textContent = say(rankKnown ? "track_which_rank" : "track_missed");
  fill(byId("gap-seats"), ...seatChips(session, after.turn, table.out));
  fill(
    byId("gap-ranks"),
    ...table.ranksInPlay.map((rank) => chip("rank", rank, corner(rank), rank === guess, say("ranks", { rank }))),
    chip("rank", 0, say("track_any"), !guess),
  );
  byId("gap-hand").hidden = !table.handKnown || !table.hand.length;
  // Never presumed: nothing tells whether a play or a pick-up of mine was among the moves missed.
  byId("gap-same", HTMLInputElement).checked = false;
  open("gap", (data) => {
    /** @type {Entry[]} */
    const step = [{ type: "missed", seat: Number(data.get("seat")), rank: Number(data.get("rank")) || null }];
    if (data.has("same") && !byId("gap-hand").hidden) step.push({ type: "holds", seat: table.me, cards: table.hand, carried: true });
    return add(step);
  });
}

/** @param {Session} session */
export function askSize(session) {
  const { table, entries, add } = session;
  fill(byId("size-seats"), ...seatChips(session, table.open?.seat ?? table.out.at(-1) ?? table.discarder ?? table.leftOf(table.me), []));
  const [field, problem] = [byId("size-cards", HTMLInputElement), byId("size-error")];
  [field.value, field.max] = ["", String(table.deck.size)];
  showProblem(problem, "");
  open("size", (data) => {
    const [seat, size] = [Number(data.get("seat")), Number(field.value)];
    if (size || table.out.includes(seat) || seat === table.discarder) return add([{ type: "has", seat, size }]);
    // A hand is emptied by a play, so that is where the count belongs.
    const at = entries.findLastIndex(
      (entry) => ["claims", "takes", "draws"].includes(entry.type) && "seat" in entry && entry.seat === seat,
    );
    const { name } = player(table.setup, seat);
    if (entries[at]?.type !== "claims")
      showProblem(problem, say("track_no_emptying_play", { name }));
    else if (add([{ type: "has", seat, size }], { at: table.open?.seat === seat ? entries.length : at + 1, drop: 0 }))
      return true;
    else showProblem(problem, say("track_out_too_soon", { name }));
    return false;
  });
}
