/** The dialogs for when the page and the table have parted ways: a gap or another rank, and a counted hand. */
import { byId, el, fill } from "../common/dom.js";
import { showProblem } from "../common/problem.js";
import { withPlainDigits } from "../common/typed.js";
import { say } from "../common/words.js";
import { countHand, hasBegun, jump, resumeAfterGap } from "./resuming.js";
import { corner, marked, player } from "./wording.js";

/** @typedef {import("./session.js").Session} Session @typedef {import("./session.js").Refusal} Refusal */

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

/** A refusal in a form, with a button for each way on. @param {Element} place @param {Refusal} refusal @param {() => void} leave */
export function showRefusal(place, { why, ways = [] }, leave) {
  const remedies = ways.map(({ label, open }) => ({ label, apply: () => [leave(), open()] }));
  showProblem(place, why, remedies);
}

/** @param {string} id @param {(data: FormData) => Refusal | null} submit */
function open(id, submit) {
  const [dialog, problem] = [byId(id, HTMLDialogElement), byId(`${id}-error`)];
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  form.onsubmit = () => {
    const refusal = submit(new FormData(form));
    if (refusal) showRefusal(problem, refusal, () => dialog.close());
    return !refusal;
  };
  showProblem(problem, "");
  dialog.showModal();
}

/** @param {Session} session @param {boolean} onlyRank Whether it was opened for another rank, and not for a gap. */
export function askGap(session, onlyRank) {
  const { table, after } = session;
  const guess = onlyRank && !after.freeChoice ? after.ranks[0] : 0;
  const [missed, same] = [byId("gap-missed", HTMLInputElement), byId("gap-same", HTMLInputElement)];
  byId("gap-title").textContent = say(onlyRank ? "track_which_rank" : "track_missed");
  fill(byId("gap-seats"), ...seatChips(session, after.turn, table.out));
  fill(
    byId("gap-ranks"),
    ...table.ranksInPlay.map((rank) => chip("rank", rank, corner(rank), rank === guess, say("ranks", { rank }))),
    chip("rank", 0, say("track_any"), !guess),
  );
  /** Once play has begun, only missed moves can have brought the turn to another player. @param {number | null} seat */
  const mustBeGap = (seat) => !onlyRank || after.turn === null || (hasBegun(session) && seat !== after.turn);
  /** @param {number | null} seat */
  const follow = (seat) => {
    if (missed.disabled || mustBeGap(seat)) missed.checked = missed.disabled = mustBeGap(seat);
    same.disabled = !missed.checked;
  };
  // Never presumed: nothing tells whether a play or a pick-up of mine was among the moves missed.
  missed.checked = missed.disabled = same.checked = false;
  byId("gap-moves").hidden = !onlyRank;
  byId("gap-hand").hidden = !table.handKnown || !table.hand.length;
  byId("gap").onchange = () => follow(Number(byId("gap-seats").querySelector("input:checked")?.getAttribute("value")));
  follow(after.turn);
  open("gap", (data) => {
    const [seat, rank] = [Number(data.get("seat")), Number(data.get("rank")) || null];
    return missed.checked ? resumeAfterGap(session, seat, rank, data.has("same")) : jump(session, seat, rank);
  });
}

/** @param {Session} session @param {number} [seat] */
export function askSize(session, seat) {
  const { table } = session;
  fill(
    byId("size-seats"),
    ...seatChips(
      session,
      seat ?? table.open?.seat ?? table.out.at(-1) ?? table.discarder ?? table.leftOf(table.me),
      [],
    ),
  );
  const field = byId("size-cards", HTMLInputElement);
  field.value = "";
  open("size", (data) => {
    const typed = withPlainDigits(field.value).trim();
    return /^\d+$/.test(typed)
      ? countHand(session, Number(data.get("seat")), Number(typed))
      : { why: say("track_count_digits") };
  });
  if (seat !== undefined) field.focus();
}
