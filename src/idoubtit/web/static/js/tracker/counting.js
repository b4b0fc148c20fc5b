/** What the page proves by itself: my hand, the cards that I saw go into this pile and the discards, counted off. */
import { SET, setOf } from "./deck.js";
import { dealSizes } from "./position.js";
import { firstLine, index } from "./record.js";
import { countOf, sum, without } from "./ranks.js";
import { Table } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Claim} Claim
 * @typedef {import("../common/words.js").Message} Message
 * @typedef {{verdict: "impossible" | "possible" | "certain", words: Message, note_words: Message | null}} Judgement
 * @typedef {{words: Message, fix_words: Message, line: number}} Contradiction
 * @typedef {object} Analysis What the page reads of the server's reply.
 * @property {{rank: string, claimed: number, in_hand: number, elsewhere: number}[]} ranks
 * @property {Judgement | null} claim
 * @property {number | null} guess
 * @property {{seat: number, most: Record<string, number>} | null} next
 * @property {boolean} paused
 * @property {Contradiction[]} contradictions
 */

/** @param {string} key @param {Message["values"]} [values] @returns {Message} */
const message = (key, values) => ({ key, values: values ?? {} });

/**
 * @param {import("./position.js").Setup} setup @param {Entry[]} entries
 * @param {Contradiction | null} known One that the server has found.
 * @param {boolean} [hidden] Then no card of mine is counted.
 * @returns {{table: Table, after: Table, analysis: Analysis}}
 */
export function count(setup, entries, known, hidden = false) {
  const table = new Table(setup);
  /** @type {Contradiction | null} */
  let wrong = null;
  let line = firstLine(setup);
  for (const entry of entries) {
    if (entry.type === "holds" || entry.type === "missed" || (entry.type === "has" && table.dealing)) wrong = null;
    const words = !hidden && misfit(table, entry);
    table.see(entry);
    if (words) wrong ??= { words, fix_words: message("misfit_fix"), line };
    if (line === known?.line) wrong ??= known;
    line += 1;
  }
  const after = table.settled();
  return { table, after, analysis: hidden ? analyse(blind(table), blind(after), wrong) : analyse(table, after, wrong) };
}

/** The table with none of the cards that may be mine. @param {Table} table @returns {Table} */
const blind = (table) => Object.assign(Object.create(table), { hand: [], seenInPile: [] });

/** @param {Table} table @param {Table} after @param {Contradiction | null} wrong @returns {Analysis} */
function analyse(table, after, wrong) {
  const seat = after.turn;
  const most = after.ranks.map((rank) => [index(rank), mostTrue(after, rank)]);
  return {
    ranks: table.deck.kinds.map((kind) => ({
      rank: index(kind),
      claimed: claimed(table.pileClaims, kind),
      in_hand: countOf(table.hand, kind),
      elsewhere: wrong ? 0 : countOf(seenElsewhere(table), kind),
    })),
    claim: table.open && table.open.seat !== table.me && !table.shown && !wrong ? judge(table, table.open) : null,
    guess: null,
    next: wrong || seat === null || seat === table.me ? null : { seat, most: Object.fromEntries(most) },
    paused: wrong !== null,
    contradictions: wrong ? [wrong] : [],
  };
}

/** @param {Table} table */
export const seenElsewhere = (table) => [...table.seenInPile, ...table.discarded.flatMap(setOf)];
/** @param {Claim[]} claims @param {number} rank */
const claimed = (claims, rank) => sum(claims.map((claim) => (claim.rank === rank ? claim.count : 0)));

/** @param {Table} table */
const seen = (table) => [...table.hand, ...seenElsewhere(table)];

/** How many of a kind another player could hold, for all that I have seen. @param {Table} table @param {number | null} kind */
export const unseen = (table, kind) => table.deck.left(kind, seen(table));

/** The largest claim by another player that could be true. @param {Table} table @param {number} rank */
const mostTrue = (table, rank) =>
  table.deck.mostTrue(rank, seen(table), table.rules.discard === "none" ? Infinity : SET - 1);

/** Where I know cards of a kind to be. @param {Table} table @param {number | null} rank */
function factsOn(table, rank) {
  if (rank === null) return [];
  const places = {
    [table.handPartial ? "proof_you_hold_at_least" : "proof_you_hold"]: countOf(table.hand, rank),
    proof_saw_in_pile: countOf(table.seenInPile, rank),
    proof_saw_discarded: SET * countOf(table.discarded, rank),
  };
  return Object.entries(places)
    .filter(([, count]) => count)
    .map(([key, count], at) => message(at ? `${key}.again` : key, { count, rank }));
}

/** @param {Table} table @param {Claim} claim @returns {Judgement} */
function judge(table, { seat, rank, count }) {
  const { deck, setup } = table;
  const [name, copies, wilds] = [setup.players[seat], deck.copies(rank), deck.copies(deck.wild)];
  /** @param {string} key @param {Message["values"]} values */
  const about = (key, values) =>
    deck.wild === null
      ? message(key, { name, rank, ...values })
      : message(`${key}.wild`, { name, rank, wild: deck.wild, wilds, ...values });
  /** @param {Message[]} facts @param {number} most */
  const so = (facts, most) => about("proof_so_at_most", { facts: message("and", { items: facts }), most });

  const most = mostTrue(table, rank);
  if (count <= most) {
    const [total, exist] = [claimed(table.pileClaims, rank), copies + wilds];
    const note = total > exist ? about("proof_pile_bluff", { claimed: total, count: exist }) : null;
    return { verdict: "possible", words: message("track_not_counted_out", { count, rank }), note_words: note };
  }
  const [left, onWild] = [unseen(table, rank) + unseen(table, deck.wild), factsOn(table, deck.wild)];
  if (count > left) {
    const words =
      count > copies + wilds
        ? about("proof_only_so_many", { count: copies })
        : so([...factsOn(table, rank), ...onWild], left);
    return { verdict: "impossible", words, note_words: null };
  }
  const words = onWild.length
    ? so([message("proof_would_discard.fact", { name, rank }), ...onWild], most)
    : about("proof_would_discard", { most });
  return { verdict: "impossible", words, note_words: message("proof_if_discarded") };
}

/** Why an entry cannot be right, as far as counting can tell. @param {Table} table @param {Entry} entry */
function misfit(table, entry) {
  const { deck, hand, setup } = table;
  /** @param {number[]} cards Besides the discards. */
  const tooMany = (cards) => {
    const all = [...cards, ...table.discarded.flatMap(setOf)];
    const rank = deck.kinds.find((each) => countOf(all, each) > deck.copies(each));
    return rank && message("misfit_too_many", { count: countOf(all, rank), rank, copies: deck.copies(rank) });
  };
  switch (entry.type) {
    case "holds": {
      const due = dealSizes(setup);
      const extra =
        table.dealing && !table.counted.some((seat) => seat !== table.me) && entry.cards.length > Math.max(...due);
      return extra ? message("misfit_dealt", { count: entry.cards.length, due: due[table.me] }) : tooMany(entry.cards);
    }
    case "starter":
    case "draws":
      return entry.card !== null && tooMany([...hand, ...table.settled().seenInPile, entry.card]);
    case "shows": {
      const shown = entry.cards ?? (entry.lie ? null : deck.cardsIfTrue(/** @type {Claim} */ (table.open)));
      return !table.seenOnTop.length && tooMany([...hand, ...table.seenInPile, ...(shown ?? [])]);
    }
    case "takes": {
      if (!entry.cards) return null;
      if (table.pileCounted && entry.cards.length !== table.pileSize) {
        return message("misfit_pile_size", { size: table.pileSize, count: entry.cards.length });
      }
      if (without(table.seenInPile, entry.cards).length) return message("misfit_taken");
      return tooMany([...hand, ...entry.cards]);
    }
    case "discards": {
      const held = entry.seat === table.me ? countOf(hand, entry.rank) : 0;
      const name = setup.players[entry.seat];
      return unseen(table, entry.rank) + held < SET && message("misfit_discarded", { name, rank: entry.rank });
    }
    case "has":
      return (
        entry.seat === table.me && entry.size < hand.length && message("track_misfit_count", { count: entry.size })
      );
    default:
      return null;
  }
}
