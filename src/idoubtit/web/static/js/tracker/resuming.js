/** Getting back in step with the table: a gap, another rank, who starts, and a counted hand. */
import { say } from "../common/words.js";
import { SET } from "./deck.js";
import { isMove } from "./discarding.js";
import { sum } from "./ranks.js";
import { player } from "./wording.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./session.js").Refusal} Refusal
 * @typedef {import("./table.js").Entry} Entry
 */

/** @param {Session} session @param {number} seat @param {number | null} rank @param {boolean} sameHand */
export function resumeAfterGap({ table, attempt }, seat, rank, sameHand) {
  /** @type {Entry[]} */
  const step = [{ type: "missed", seat, rank }];
  if (sameHand && table.handKnown) step.push({ type: "holds", seat: table.me, cards: table.hand, carried: true });
  return attempt(step);
}

/** Whether play has begun. @param {Session} session */
export const hasBegun = ({ all }) => all.some(isMove);

/** No move was missed, so all that is known still holds. @param {Session} session @param {number} seat Who starts, if nobody has. @param {number | null} rank */
export function jump(session, seat, rank) {
  const { table, after, all, attempt } = session;
  const same = rank === null ? after.freeChoice : String(after.ranks) === String(rank);
  const setup = hasBegun(session) ? table.setup : { ...table.setup, first: seat };
  return attempt(same ? [] : [{ type: "jumps", rank }], { at: all.length, drop: 0 }, setup);
}

/** @param {Session} session @param {number} first */
export const startWith = ({ table, add }, first) => add([], { at: 0, drop: 0 }, { ...table.setup, first });

/** The most that a hand could hold, by what has been seen or counted and not just claimed. @param {Session} session @param {number} seat */
function roomFor({ table, hidden }, seat) {
  const { deck, discarded, justCounted, sizes, me, hand } = table;
  const counted = [...new Set(justCounted)].filter((each) => each !== seat && each !== me).map((each) => sizes[each]);
  const mine = seat === me || hidden ? 0 : hand.length;
  return deck.size - SET * discarded.length - sum(counted) - mine;
}

/** @param {Session} session @param {number} seat @param {number} size @returns {Refusal | null} */
export function countHand(session, seat, size) {
  const { table, entries, hidden, attempt, run } = session;
  const { name } = player(table.setup, seat);
  const entry = /** @type {Entry} */ ({ type: "has", seat, size });
  if (seat === table.me && table.handKnown && size === table.hand.length) return attempt([]);
  if (seat === table.me && (table.handKnown || (!hidden && size < table.hand.length))) {
    return {
      why: say("track_count_is_not_mine"),
      ways: [{ id: "hand", label: say("track_edit_hand"), open: () => run("edit-hand") }],
    };
  }
  const most = Math.max(0, roomFor(session, seat));
  if (size > most) return { why: say("track_count_too_many", { count: most }) };
  if (size || table.out.includes(seat) || seat === table.discarder) return attempt([entry]);
  // A hand is emptied by a play, so that is where the count belongs.
  const at = entries.findLastIndex(
    (each) => ["claims", "takes", "draws"].includes(each.type) && "seat" in each && each.seat === seat,
  );
  if (entries[at]?.type !== "claims") return { why: say("track_no_emptying_play", { name }) };
  const refusal = attempt([entry], { at: table.open?.seat === seat ? entries.length : at + 1, drop: 0 });
  return refusal && { ...refusal, why: say("track_out_too_soon", { name }) };
}
