/** All that the quick count shows, as plain data. While my hand is hidden, none of it depends on my cards. */
import { say } from "../../common/words.js";
import { Deck } from "../deck.js";
import { countOf, without } from "../ranks.js";
import { corner, spelled } from "../wording.js";
import { blind, claimed, isImpossible, myCards, nextRanks, overclaimed } from "./pile.js";
import { choose, countIn, enter, isHalfway, lay, open, ownUp, rankDue, undo } from "./taps.js";
import { wordOn } from "./verdict.js";

/**
 * @typedef {import("./taps.js").Game} Game
 * @typedef {import("./pile.js").Count} Count
 * @typedef {import("../keys.js").Face & {press: (() => Game) | {why: string}, tally?: Tally}} Key
 * @typedef {{claimed: number, held: number, over: boolean}} Tally
 * @typedef {ReturnType<typeof screenOf>} Screen
 */

/** How many numbers fit in a row under a thumb. */
const ROW = 6;
/** With the key for more, two rows of five. */
const TWO_ROWS = 9;

/** @param {...unknown} names */
const looks = (...names) => names.filter(Boolean).join(" ");

/** @param {Game} game */
export function screenOf(game) {
  const count = game.hidden ? blind(countIn(game)) : countIn(game);
  const [deck, { mode }, step] = [new Deck(count.rules), game.pad, game.steps.at(-1)];
  const claiming = mode === "claim" || mode === "mine";
  /** @type {Key[]} */
  const offers =
    mode === "claim" && step?.type === "claim"
      ? [{ id: "quick-own-up", text: say("quick_was_me"), press: () => ownUp(game, step) }]
      : [];
  const counts = numbers(game, count, deck);
  const keys = claiming ? counts : mode === "laying" ? truth(game, count, deck) : signs(game);
  return {
    rules: count.rules,
    word: wordOn(game, count),
    pile: count.claims.map((claim) => ({
      rank: claim.rank,
      count: claim.count,
      look: claim.mine ? (isImpossible(deck, claim) ? "impossible" : "") : "mine",
    })),
    offers,
    ranks: [...ranks(game, count, deck), ...(mode === "claim" ? [myHand(game)] : [])],
    title: claiming ? ahead(game, count, deck) : asking(game),
    keys,
    columns: keys.length > ROW ? Math.ceil(keys.length / 2) : keys.length,
    // In every mode, so that the ranks never move under a thumb.
    twoRows: counts.length > ROW,
    actions: actions(game),
  };
}

/** @param {Game} game @returns {Key} */
const myHand = (game) => ({
  id: "quick-hand",
  text: say("quick_hand"),
  look: "hand",
  press: () => open(game, "add"),
});

/** The table of ranks, each of which is a key. @param {Game} game @param {Count} count @param {Deck} deck @returns {Key[]} */
function ranks(game, count, deck) {
  const { mode, cards = [] } = game.pad;
  const claiming = mode === "claim" || mode === "mine";
  const [due, next, over] = [claiming && rankDue(game), claiming ? nextRanks(count) : [], overclaimed(count)];
  const hand = without(count.hand, cards);

  /** @param {number} card @returns {Key["press"]} */
  function press(card) {
    const tooMany = { why: say("proof_only_so_many", { count: deck.copies(card), rank: card }) };
    if (claiming) return card === deck.wild ? { why: say("quick_why_wild") } : () => choose(game, { rank: card });
    if (mode === "laying")
      return deck.left(card, [...count.laid, ...cards]) ? () => lay(game, [...cards, card]) : tooMany;
    if (mode === "add") return deck.left(card, hand) ? () => enter(game, { type: "add", card }, mode) : tooMany;
    return hand.includes(card) ? () => enter(game, { type: "remove", card }, mode) : { why: say("track_not_held") };
  }

  return deck.kinds.map((kind) => {
    const tally = {
      claimed: claimed(count.claims, kind),
      held: countOf(hand, kind),
      over: over.some(({ rank }) => rank === kind),
    };
    const ruledOut = mode === "claim" && kind !== deck.wild && !deck.mostTrue(kind, myCards(count));
    return {
      id: `quick-rank-${kind}`,
      text: corner(kind),
      spoken: say(game.hidden ? "quick_tally.hidden" : "quick_tally", { rank: kind, ...tally }),
      look: looks(
        kind === deck.wild && "wild",
        next.includes(kind) && "next",
        ruledOut && "marked",
        mode === "laying" && !game.hidden && !tally.held && "absent",
      ),
      pressed: claiming ? kind === due : undefined,
      repeats: claiming ? undefined : mode,
      press: press(kind),
      tally,
    };
  });
}

/** @param {Game} game @param {Count} count @param {Deck} deck @returns {Key[]} */
function numbers(game, count, deck) {
  const [{ mode, from = 1 }, rank, limit] = [game.pad, rankDue(game), count.rules["max-cards"]];
  const usual = deck.copies(deck.ranks[0]) + deck.copies(deck.wild) < ROW ? ROW - 1 : TWO_ROWS;
  const length = limit === "any" ? usual : limit;
  /** @type {Key[]} */
  const keys = Array.from({ length }, (_, at) => {
    const number = from + at;
    const ruledOut = mode === "claim" && rank !== undefined && number > deck.mostTrue(rank, myCards(count));
    return {
      id: `quick-count-${number}`,
      text: String(number),
      small: rank && length < ROW - 1 ? say("track_key_rank", { count: number, rank }) : "",
      spoken: ruledOut ? say("track_ruled_out") : "",
      look: ruledOut ? "marked" : "",
      pressed: rank ? undefined : number === game.pad.count,
      press: () => choose(game, { count: number }),
    };
  });
  if (limit !== "any") return keys;
  const next = from + length > deck.size ? 1 : from + length;
  return [...keys, { id: "quick-more", text: `${next}+`, look: "more", press: () => choose(game, { from: next }) }];
}

/** My play in one tap, if I have the cards. They are named, since wild ones might be laid otherwise. @param {Game} game @param {Count} count @param {Deck} deck @returns {Key[]} */
function truth(game, { hand }, deck) {
  const { rank = 0, count = 0 } = game.pad;
  const cards = deck.matching(rank, game.hidden ? Array(deck.copies(rank)).fill(rank) : hand).slice(0, count);
  const held = cards.length === count;
  const press = held ? () => lay(game, cards) : { why: say("quick_why_no_truth") };
  return [
    { id: "quick-truth", text: say("track_the_truth"), small: held ? spelled(cards) : "", look: "words true", press },
  ];
}

/** @param {Game} game @returns {Key[]} */
const signs = (game) =>
  /** @type {const} */ (["remove", "add"]).map((mode) => ({
    id: `quick-${mode}`,
    text: say(`quick_${mode}`),
    look: "words",
    pressed: mode === game.pad.mode,
    press: () => open(game, mode),
  }));

/** The line above the numbers. @param {Game} game @param {Count} count @param {Deck} deck */
function ahead(game, count, deck) {
  const [rank, limit] = [rankDue(game), count.rules["max-cards"]];
  if (!rank) return say(game.pad.count ? "quick_which_rank" : "quick_rank_and_number");
  const most = deck.mostTrue(rank, myCards(count));
  if (game.pad.mode === "mine" || (limit !== "any" && most >= limit)) return say("track_how_many", { rank });
  return say("track_next.most", { ranks: say("ranks", { rank }), most });
}

/** @param {Game} game */
function asking({ pad: { mode, rank = 0, count = 0 } }) {
  if (mode === "laying") return say("track_pick_laid", { count, rank });
  return say(mode === "remove" ? "quick_remove.how" : "quick_add.how");
}

/** @param {Game} game @returns {Key[]} */
function actions(game) {
  const [{ mode }, halfway] = [game.pad, isHalfway(game.pad)];
  const back = {
    id: "quick-undo",
    text: say(halfway ? "track_back" : "undo"),
    press: halfway || game.steps.length ? () => undo(game) : { why: say("track_why_no_undo") },
  };
  if (mode === "mine" || mode === "laying") return [back];
  if (mode !== "claim")
    return [
      back,
      { id: "quick-done", text: say("track_done"), look: "primary rest", press: () => open(game, "claim") },
    ];
  return [
    back,
    { id: "quick-mine", text: say("quick_my_play"), press: () => choose(open(game, "mine"), { rank: game.pad.rank }) },
    { id: "quick-took", text: say("quick_took"), press: () => enter(game, { type: "took" }, "add") },
    { id: "quick-pile", text: say("quick_new_pile"), look: "primary", press: () => enter(game, { type: "pile" }) },
  ];
}
