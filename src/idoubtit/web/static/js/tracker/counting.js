/** What the page proves by itself: my hand and the cards that I saw go into this pile, counted to four. */
import { countWord, firstLine, index, phrase } from "./record.js";
import { ALL_RANKS, countOf, sum, without } from "./ranks.js";
import { Table, dealSizes } from "./table.js";

/**
 * @typedef {import("./table.js").Entry} Entry
 * @typedef {import("./table.js").Claim} Claim
 * @typedef {{verdict: "impossible" | "possible" | "certain", reason: string, note: string | null}} Judgement
 * @typedef {{problem: string, fix: string, line: number}} Contradiction
 * @typedef {object} Analysis The same shape as the server's reply.
 * @property {{claimed: number, in_hand: number, elsewhere: number}[]} ranks
 * @property {Judgement | null} claim
 * @property {number | null} guess
 * @property {{seat: number, most: Record<string, number>} | null} next
 * @property {boolean} paused
 * @property {Contradiction[]} contradictions
 */

const FIX = "Correct or undo the wrong entry, or enter your hand again to start afresh.";

/**
 * @param {import("./table.js").Setup} setup @param {Entry[]} entries
 * @param {Contradiction | null} known One that the server has found.
 * @returns {{table: Table, after: Table, analysis: Analysis}}
 */
export function count(setup, entries, known) {
  const table = new Table(setup);
  /** @type {Contradiction | null} */
  let wrong = null;
  let line = firstLine(setup);
  for (const entry of entries) {
    if (entry.type === "holds" || entry.type === "missed" || (entry.type === "has" && table.dealing)) wrong = null;
    const problem = misfit(table, entry);
    table.see(entry);
    if (problem) wrong ??= { problem, fix: FIX, line };
    if (line === known?.line) wrong ??= known;
    line += 1;
  }
  const after = table.settled();
  const seat = after.turn;
  const most = after.ranks.map((rank) => [index(rank), after.each - accounted(after, rank)]);
  const analysis = {
    ranks: ALL_RANKS.map((rank) => ({
      claimed: claimed(table.pileClaims, rank),
      in_hand: countOf(table.hand, rank),
      elsewhere: wrong ? 0 : countOf(table.seenInPile, rank),
    })),
    claim: table.open && table.open.seat !== table.me && !table.shown && !wrong ? judge(table, table.open) : null,
    guess: null,
    next: wrong || seat === null || seat === table.me ? null : { seat, most: Object.fromEntries(most) },
    paused: wrong !== null,
    contradictions: wrong ? [wrong] : [],
  };
  return { table, after, analysis };
}

/** @param {Table} table @param {number} rank */
const accounted = (table, rank) => countOf(table.hand, rank) + countOf(table.seenInPile, rank);
/** @param {Claim[]} claims @param {number} rank */
const claimed = (claims, rank) => sum(claims.map((claim) => (claim.rank === rank ? claim.count : 0)));

/** @param {Table} table @param {Claim} claim @returns {Judgement} */
function judge(table, { seat, rank, count }) {
  const [name, mine, laid] = [table.setup.players[seat], countOf(table.hand, rank), countOf(table.seenInPile, rank)];
  const most = table.each - mine - laid;
  if (count > most) {
    const saw = `saw ${mine ? countWord(laid) : phrase(laid, rank)} go into this pile`;
    const facts = [mine && `hold ${table.handPartial ? "at least " : ""}${phrase(mine, rank)}`, laid && saw]
      .filter(Boolean)
      .join(" and you ");
    const limit = most > 0 ? `${countWord(most)} at most` : "none";
    const reason =
      count > table.each
        ? `There are only ${phrase(table.each, rank)} in the game.`
        : `You ${facts}, so ${name} can have ${limit}.`;
    return { verdict: "impossible", reason, note: null };
  }
  const total = claimed(table.pileClaims, rank);
  const note =
    `${capital(phrase(total, rank))} have been claimed in this pile, and there are ${countWord(table.each)}: ` +
    `somebody bluffed, but that does not prove that ${name} did this time.`;
  const reason = `Counting your own cards does not rule out ${phrase(count, rank)}.`;
  return { verdict: "possible", reason, note: total > table.each ? note : null };
}

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Why an entry cannot be right, as far as counting can tell. @param {Table} table @param {Entry} entry */
function misfit(table, entry) {
  /** @param {number[]} cards */
  const tooMany = (cards) => {
    const rank = ALL_RANKS.find((each) => countOf(cards, each) > table.each);
    return rank && `That makes ${phrase(countOf(cards, rank), rank)}, and there are ${countWord(table.each)}.`;
  };
  const known = [...table.hand, ...table.seenInPile];
  switch (entry.type) {
    case "holds": {
      const due = dealSizes(table.setup);
      const extra =
        table.dealing && !table.counted.some((seat) => seat !== table.me) && entry.cards.length > Math.max(...due);
      return extra
        ? `Your hand has ${entry.cards.length} cards, and the deal gives you ${due[table.me]}.`
        : tooMany(entry.cards);
    }
    case "starter":
    case "draws":
      return entry.card !== null && tooMany([...table.hand, ...table.settled().seenInPile, entry.card]);
    case "shows": {
      const claim = /** @type {Claim} */ (table.open);
      const shown = entry.cards ?? (entry.lie ? [] : Array(claim.count).fill(claim.rank));
      return !table.seenOnTop.length && tooMany([...known, ...shown]);
    }
    case "takes": {
      if (!entry.cards) return null;
      if (table.pileCounted && entry.cards.length !== table.pileSize) {
        return `The pile had ${table.pileSize} by the claims entered, not ${entry.cards.length}.`;
      }
      if (without(table.seenInPile, entry.cards).length)
        return "The cards picked up do not fit what was laid in that pile.";
      return tooMany([...table.hand, ...entry.cards]);
    }
    case "has":
      return (
        entry.seat === table.me &&
        entry.size < table.hand.length &&
        `Your hand was entered with more than ${entry.size}.`
      );
    default:
      return null;
  }
}
