/** The keys that answer each question. */
import { byId } from "../dom.js";
import { listing, say } from "../words.js";
import { unseen } from "./counting.js";
import { SET } from "./deck.js";
import { discard, discarders } from "./discarding.js";
import { explain } from "./explaining.js";
import { mayPick, pick, pickingFor } from "./picking.js";
import { index, writeClaim } from "./record.js";
import * as steps from "./steps.js";
import { countOf, without } from "./ranks.js";
import { corner, player, who } from "./wording.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./keys.js").Key} Key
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
  const { table, after } = session;
  switch (question?.kind) {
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
        { id: "truth", text: say("track_true"), small, look: "true", press: () => steps.reveal(session, question.caller, false) },
        { id: "lie", text: say("track_bluff"), look: "bluff", press: () => steps.reveal(session, question.caller, true) },
      ]);
    }
  }
  if (after.turn !== null) return after.ranks.length > RANKS_ON_A_GRID ? rankPad(session) : claimPad(session, after.ranks);
  return wordsPad(say(table.over ? "track_over" : "track_over_unless_called"), [
    { id: "recount", text: say("track_cards_left"), press: () => byId("count-hand").click() },
    { id: "export", text: say("track_export"), press: () => byId("export").click() },
    { id: "again", text: say("track_new_game"), look: "primary", press: () => byId("new-game").click() },
  ]);
}

/** @param {Session} session @param {string} id @param {number[]} seats @param {(seat: number) => void} press @returns {Key[]} */
const seatKeys = ({ table }, id, seats, press) =>
  [...seats]
    .sort((a, b) => a - b)
    .map((seat) => ({ id: `${id}-${seat}`, text: say("track_did", player(table.setup, seat)), press: () => press(seat) }));

/** The most cards of a rank that the next claim could truly be of. @param {Session} session @param {number} rank */
function mostOf({ after, analysis: { next } }, rank) {
  return (next?.seat === after.turn ? next.most[index(rank)] : undefined) ?? Infinity;
}

/** @param {Session} session @param {string} text */
const onTurn = ({ after: { turn, setup } }, text) => say("track_on_turn", { name: who(setup, turn ?? 0), text });

/**
 * A key for each rank of the deck. One that has gone keeps its place, so that the others keep theirs.
 * @param {import("./table.js").Table} table @param {string} id
 * @param {(rank: number) => boolean} ruledOut @param {(rank: number) => void} press @returns {Key[]}
 */
const rankKeys = (table, id, ruledOut, press) =>
  table.deck.ranks.map((rank) => {
    const key = { id: `${id}-${index(rank)}`, text: corner(rank), spoken: say("ranks", { rank }) };
    if (table.isGone(rank)) return { ...key, small: say("track_gone"), look: "gone", press: false };
    const marks = ruledOut(rank) && { spoken: say("track_ruled_out.rank", { rank }), look: "marked" };
    return { ...key, ...marks, press: () => press(rank) };
  });

/**
 * With a free choice the rank comes first: every rank by four counts would be too small to hit.
 * @param {Session} session @returns {Pad}
 */
function rankPad(session) {
  const keys = rankKeys(session.after, "rank", (rank) => mostOf(session, rank) === 0, (rank) => session.ask({ kind: "rank", rank }));
  const warns = keys.some((key) => key.look === "marked");
  return { ...ranksPad(onTurn(session, say(warns ? "track_any_next.striped" : "track_any_next")), keys), warns };
}

/** @param {Session} session @param {number} seat @returns {Pad} */
function discardPad(session, seat) {
  const { table, hidden } = session;
  /** @param {number} rank */
  const ruledOut = (rank) => seat !== table.me && !hidden && unseen(table, rank) < SET;
  const keys = rankKeys(table, "four", ruledOut, (rank) => discard(session, seat, rank));
  return ranksPad(say("track_which_four", player(table.setup, seat)), keys);
}

/** @param {Session} session @param {number[]} ranks @returns {Pad} */
function claimPad(session, ranks) {
  const { after } = session;
  const limit = after.rules["max-cards"] === "any" ? Infinity : after.rules["max-cards"];
  const shown = Math.min(limit, after.deck.decks === 1 ? SET : SET + 1);
  const counts = Array.from({ length: shown + Number(limit > shown) }, (_, at) => at + 1);
  /** @param {number} rank @param {number} count @returns {Key} */
  const key = (rank, count) => {
    const [more, held] = [count > shown, count <= after.largestClaim(after.turn ?? 0)];
    const marked = held && count > mostOf(session, rank);
    const number = more ? `${count}+` : String(count);
    const press = () => (more ? session.ask({ kind: "count", rank, from: count }) : steps.claim(session, rank, count));
    return {
      id: `claim-${ranks.indexOf(rank)}-${number}`,
      text: number,
      small: say("track_key_rank", { count, rank }),
      spoken: marked ? say("track_ruled_out") : "",
      claims: `${writeClaim(count, rank)}${more ? "+" : ""}`,
      look: marked ? "marked" : "",
      press: held && press,
    };
  };
  const keys = ranks.flatMap((rank) => counts.map((count) => key(rank, count)));
  const warns = keys.some((each) => each.look === "marked" && !each.id.endsWith("+"));
  const named = listing(ranks.map((rank) => say("ranks", { rank })), "or");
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
  const largest = session.after.largestClaim(session.after.turn ?? 0);
  /** @type {Key[]} */
  const keys = Array.from({ length: COUNTS_A_PAGE }, (_, at) => ({
    id: `count-${from + at}`,
    text: String(from + at),
    claims: writeClaim(from + at, rank),
    press: from + at <= largest && (() => steps.claim(session, rank, from + at)),
  }));
  const beyond = from + COUNTS_A_PAGE;
  keys.push({ id: "more", text: `${beyond}+`, press: beyond <= largest && (() => session.ask({ kind: "count", rank, from: beyond })) });
  return ranksPad(say("track_how_many", { rank }), keys);
}

/** @param {Session} session @param {import("./picking.js").CardsQuestion} question @returns {Pad} */
function cardsPad(session, question) {
  const [{ table, hidden, ask }, { cards, about }, picking] = [session, question, pickingFor(session, question)];
  /** @type {Key[]} */
  const keys = table.deck.kinds.map((rank) => {
    const left = picking.from && !hidden ? countOf(without(picking.from, cards), rank) : 0;
    const press = mayPick(session, picking, cards, rank) && (() => pick(session, question, rank));
    const [wild, gone] = [rank === table.deck.wild, !press && table.isGone(rank)];
    return {
      id: `card-${index(rank)}`,
      text: corner(rank),
      small: "•".repeat(left) || (wild ? say("track_wild") : gone ? say("track_gone") : ""),
      spoken: say("rank", { rank }),
      look: wild ? "wild" : gone ? "gone" : "",
      repeats: about,
      // Dimming the ranks that I lack would show a hidden hand.
      press: press || (hidden && !gone && picking.from !== undefined && (() => session.refuse(say("track_not_held")))),
    };
  });
  const erase = cards.length > 0 && (() => ask({ ...question, cards: cards.slice(0, -1) }));
  keys.push({ id: "erase", text: say("track_erase"), look: keys.length % ROWS === ROWS - 1 ? "word-key" : "word-key wide", repeats: about, press: erase });
  return ranksPad(picking.title, keys);
}

/** @param {Session} session @param {number[]} hand @returns {Pad} */
function slipPad(session, hand) {
  const { table, entries, replace } = session;
  const { explanations, called } = explain(table.setup, entries, hand);
  // The hand itself is the oldest and the likeliest, so it is always among them.
  const offered = [...explanations.slice(0, -1).slice(0, SLIPS_OFFERED - 1), ...explanations.slice(-1)];
  const again = called.slice(0, SLIPS_OFFERED - offered.length).map((at) => ({ at, entries: null }));
  const keys = [...offered, ...again].sort((a, b) => b.at - a.at).map(({ at, entries: corrected }) => {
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
