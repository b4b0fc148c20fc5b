/** The keys that answer each question. */
import { listing, say } from "../common/words.js";
import { unseen } from "./counting.js";
import { SET } from "./deck.js";
import { discarders, placeOfDiscard } from "./discarding.js";
import { explain } from "./explaining.js";
import { isCovered, pick, pickingFor, whyGone, whyNotPick } from "./picking.js";
import { index, writeClaim } from "./record.js";
import { startWith } from "./resuming.js";
import * as steps from "./steps.js";
import { countOf, without } from "./ranks.js";
import { tableAfter } from "./table.js";
import { corner, player, who } from "./wording.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./controls.js").Key} Key
 * @typedef {{title: string, warns?: boolean, shape: string, columns: number, keys: Key[]}} Pad
 */

const ROWS = 3;
/** With more ranks than this to choose from, the rank is asked first. */
const RANKS_ON_A_GRID = 3;
const COUNTS_A_PAGE = 14;
const SLIPS_OFFERED = 6;

/** @param {string} title @param {Key[]} keys @returns {Pad} */
const ranksPad = (title, keys) => ({ title, shape: "ranks", columns: Math.ceil(keys.length / ROWS), keys });

/** @param {string} title @param {Key[]} keys @returns {Pad} */
const wordsPad = (title, keys, columns = keys.length === 4 ? 2 : Math.min(3, keys.length)) => ({
  title,
  shape: "words",
  columns,
  keys,
});

/** @param {Session} session @param {import("./steps.js").Question | null} question @returns {Pad} */
export function padFor(session, question) {
  const { table, after, run } = session;
  if (isCovered(session, question)) {
    return wordsPad(say("track_show_to_enter"), [
      { id: "show", text: say("track_show_hand"), press: () => run("hide") },
    ]);
  }
  switch (question?.kind) {
    case "first": {
      const { setup } = table;
      const keys = [...setup.players.keys()].map((seat) => ({
        id: `first-${seat}`,
        text: player(setup, seat).name,
        look: seat === setup.first ? "true" : "",
        press: () => startWith(session, seat),
      }));
      return wordsPad(say("track_first"), keys, keys.length > 9 ? 4 : undefined);
    }
    case "cards":
      return cardsPad(session, question);
    case "rank":
      return claimPad(session, [question.rank]);
    case "count":
      return countPad(session, question.rank, question.from);
    case "slip":
      return slipPad(session, question.cards);
    case "removal":
      return wordsPad(say("track_remove_to_change"), []);
    case "caller": {
      const keys = seatKeys(session, "caller", table.callers, (seat) => steps.calledBy(session, seat));
      return wordsPad(say(keys.length ? "track_who_called" : "track_no_callers"), keys);
    }
    case "discarder": {
      const ask = (/** @type {number} */ seat) => session.ask({ kind: "discard", seat });
      return wordsPad(say("track_who_discarded"), seatKeys(session, "discarder", discarders(table), ask));
    }
    case "discard":
      return discardPad(session, question.seat);
    case "result": {
      const { rank, count } = /** @type {import("./table.js").Claim} */ (table.open);
      const { wild } = table.deck;
      const small = wild === null ? "" : say("track_wild_counts", { wild });
      return wordsPad(say("track_turned_over", { count, rank }), [
        {
          id: "truth",
          text: say("track_true"),
          small,
          look: "true",
          press: () => steps.reveal(session, question.caller, false),
        },
        {
          id: "lie",
          text: say("track_bluff"),
          look: "bluff",
          press: () => steps.reveal(session, question.caller, true),
        },
      ]);
    }
  }
  if (after.turn !== null)
    return after.ranks.length > RANKS_ON_A_GRID ? rankPad(session) : claimPad(session, after.ranks);
  if (session.changing) return wordsPad(say("track_over"), []);
  return wordsPad(say(table.over ? "track_over" : "track_over_unless_called"), [
    { id: "recount", text: say("track_cards_left"), press: () => run("count-hand") },
    { id: "export", text: say("track_export"), press: () => run("export") },
    { id: "again", text: say("track_new_game"), look: "primary", press: () => run("new-game") },
  ]);
}

/** @param {Session} session @param {string} id @param {number[]} seats @param {(seat: number) => void} press @returns {Key[]} */
const seatKeys = ({ table }, id, seats, press) =>
  [...seats]
    .sort((a, b) => a - b)
    .map((seat) => ({
      id: `${id}-${seat}`,
      text: say("track_did", player(table.setup, seat)),
      press: () => press(seat),
    }));

/** The most cards of a rank that the next claim could truly be of. @param {Session} session @param {number} rank */
function mostOf({ after, analysis: { next } }, rank) {
  return (next?.seat === after.turn ? next.most[index(rank)] : undefined) ?? Infinity;
}

/** @param {Session} session @param {string} text */
const onTurn = ({ after: { turn, setup } }, text) => say("track_on_turn", { name: who(setup, turn ?? 0), text });

/**
 * A key for each rank of the deck. One that has gone keeps its place, so that the others keep theirs.
 * @param {Session} session @param {import("./table.js").Table} table @param {string} id
 * @param {(rank: number) => boolean} ruledOut @param {(rank: number) => void} press @returns {Key[]}
 */
const rankKeys = (session, table, id, ruledOut, press) =>
  table.deck.ranks.map((rank) => {
    const key = { id: `${id}-${index(rank)}`, text: corner(rank), spoken: say("ranks", { rank }) };
    if (table.isGone(rank)) return { ...key, small: say("track_gone"), look: "gone", press: whyGone(session, rank) };
    const marks = ruledOut(rank) && { spoken: say("track_ruled_out.rank", { rank }), look: "marked" };
    return { ...key, ...marks, press: () => press(rank) };
  });

/**
 * With a free choice the rank comes first: every rank by four counts would be too small to hit.
 * @param {Session} session @returns {Pad}
 */
function rankPad(session) {
  const keys = rankKeys(
    session,
    session.after,
    "rank",
    (rank) => mostOf(session, rank) === 0,
    (rank) => session.ask({ kind: "rank", rank }),
  );
  const warns = keys.some((key) => key.look === "marked");
  return { ...ranksPad(onTurn(session, say(warns ? "track_any_next.striped" : "track_any_next")), keys), warns };
}

/** @param {Session} session @param {number} seat @returns {Pad} */
function discardPad(session, seat) {
  const { table, all, hidden, add } = session;
  const span = placeOfDiscard(session, seat);
  const then = tableAfter(table.setup, all.slice(0, span.at));
  /** @param {number} rank */
  const ruledOut = (rank) => seat !== table.me && !hidden && unseen(table, rank) < SET;
  /** @param {number} rank */
  const cannot = (rank) =>
    !then.mayDiscard(seat) || (seat === table.me && !hidden && then.handKnown && countOf(then.hand, rank) < SET);
  const keys = rankKeys(session, table, "four", ruledOut, (rank) => add([{ type: "discards", seat, rank }], span)).map(
    (key, at) => {
      const rank = table.deck.ranks[at];
      const why = say("misfit_discarded", { name: player(table.setup, seat).name, rank });
      return !table.isGone(rank) && cannot(rank) ? { ...key, press: { why, ways: [steps.seeEntries(session)] } } : key;
    },
  );
  return ranksPad(say("track_which_four", player(table.setup, seat)), keys);
}

/** Why the next claim cannot be of so many, if it cannot. @param {Session} session @param {number} count @returns {import("./session.js").Refusal | null} */
function whyNotClaim(session, count) {
  const { after, hidden, changing, run } = session;
  const [seat, limit] = [after.turn ?? 0, after.rules["max-cards"]];
  if (limit !== "any" && count > limit) return { why: say("track_why_limit", { count: limit }) };
  const known = seat === after.me && after.handKnown;
  const most = Math.min(after.largestClaim(seat), known && !hidden ? after.hand.length : Infinity);
  if (count <= most) return null;
  const recount = known
    ? { id: "hand", label: say("track_edit_hand"), open: () => steps.editHand(session) }
    : { id: "recount", label: say("track_count_hand"), open: () => run("count-hand", seat) };
  const why = say("track_why_too_few", { ...player(after.setup, seat), count: most });
  return { why, ways: [steps.seeEntries(session), ...(changing ? [] : [recount])] };
}

/** @param {Session} session @param {number[]} ranks @returns {Pad} */
function claimPad(session, ranks) {
  const { after } = session;
  const limit = after.rules["max-cards"] === "any" ? Infinity : after.rules["max-cards"];
  const shown = Math.min(limit, after.deck.decks === 1 ? SET : SET + 1);
  const counts = Array.from({ length: shown + Number(limit > shown) }, (_, at) => at + 1);
  /** @param {number} rank @param {number} count @returns {Key} */
  const key = (rank, count) => {
    const [more, refusal] = [count > shown, whyNotClaim(session, count)];
    const marked = !refusal && count > mostOf(session, rank);
    const number = more ? `${count}+` : String(count);
    const press = () => (more ? session.ask({ kind: "count", rank, from: count }) : steps.claim(session, rank, count));
    return {
      id: `claim-${ranks.indexOf(rank)}-${number}`,
      text: number,
      small: say("track_key_rank", { count, rank }),
      spoken: marked ? say("track_ruled_out") : "",
      claims: `${writeClaim(count, rank)}${more ? "+" : ""}`,
      look: marked ? "marked" : "",
      press: refusal ?? press,
    };
  };
  const keys = ranks.flatMap((rank) => counts.map((count) => key(rank, count)));
  const warns = keys.some((each) => each.look === "marked" && !each.id.endsWith("+"));
  const named = listing(
    ranks.map((rank) => say("ranks", { rank })),
    "or",
  );
  let title = say("track_next", { ranks: named });
  if (warns && ranks.length > 1) title = say("track_next.striped", { ranks: named });
  else if (warns) title = say("track_next.most", { ranks: named, most: mostOf(session, ranks[0]) });
  return {
    title: onTurn(session, title),
    warns,
    shape: ranks.length > 1 ? "choice" : "counts",
    columns: counts.length,
    keys,
  };
}

/** @param {Session} session @param {number} rank @param {number} from @returns {Pad} */
function countPad(session, rank, from) {
  /** @type {Key[]} */
  const keys = Array.from({ length: COUNTS_A_PAGE }, (_, at) => ({
    id: `count-${from + at}`,
    text: String(from + at),
    claims: writeClaim(from + at, rank),
    press: whyNotClaim(session, from + at) ?? (() => steps.claim(session, rank, from + at)),
  }));
  const beyond = from + COUNTS_A_PAGE;
  keys.push({
    id: "more",
    text: `${beyond}+`,
    press: whyNotClaim(session, beyond) ?? (() => session.ask({ kind: "count", rank, from: beyond })),
  });
  return ranksPad(say("track_how_many", { rank }), keys);
}

/** @param {Session} session @param {import("./picking.js").CardsQuestion} question @returns {Pad} */
function cardsPad(session, question) {
  const [{ table, ask }, { cards, about }, picking] = [session, question, pickingFor(session, question)];
  /** @type {Key[]} */
  const keys = table.deck.kinds.map((rank) => {
    const left = picking.from ? countOf(without(picking.from, cards), rank) : 0;
    const refusal = whyNotPick(session, picking, cards, rank);
    const [wild, gone] = [rank === table.deck.wild, refusal && table.isGone(rank)];
    return {
      id: `card-${index(rank)}`,
      text: corner(rank),
      small: "•".repeat(left) || (wild ? say("track_wild") : gone ? say("track_gone") : ""),
      spoken: say("rank", { rank }),
      look: wild ? "wild" : gone ? "gone" : "",
      repeats: about,
      press: refusal ?? (() => pick(session, question, rank)),
    };
  });
  const erase = cards.length
    ? () => ask({ ...question, cards: cards.slice(0, -1) })
    : { why: say("track_why_no_erase") };
  keys.push({
    id: "erase",
    text: say("track_erase"),
    look: keys.length % ROWS === ROWS - 1 ? "word-key" : "word-key wide",
    repeats: about,
    press: erase,
  });
  return ranksPad(picking.title, keys);
}

/** @param {Session} session @param {number[]} hand @returns {Pad} */
function slipPad(session, hand) {
  const { table, entries, replace } = session;
  const { explanations, called } = explain(table.setup, entries, hand);
  // The hand itself is the oldest and the likeliest, so it is always among them.
  const offered = [...explanations.slice(0, -1).slice(0, SLIPS_OFFERED - 1), ...explanations.slice(-1)];
  const again = called.slice(0, SLIPS_OFFERED - offered.length).map((at) => ({ at, entries: null }));
  const keys = [...offered, ...again]
    .sort((a, b) => b.at - a.at)
    .map(({ at, entries: corrected }) => {
      const entry = entries[at];
      const since = entries.slice(at + 1).filter((each) => each.type === "claims").length;
      return {
        id: `slip-${at}`,
        text: say(`track_slip_${entry.type}`, entry.type === "claims" ? { count: entry.count, rank: entry.rank } : {}),
        small: say("track_claims_ago", { count: since }),
        press: () => (corrected ? replace(corrected) : steps.change(session, at)),
      };
    });
  return { title: say("track_which_entry"), shape: "slips", columns: Math.min(2, keys.length), keys };
}
