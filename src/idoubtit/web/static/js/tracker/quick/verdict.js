/** The quick count's word on the last step, or on what is being entered. */
import { say } from "../../common/words.js";
import { Deck } from "../deck.js";
import { countOf } from "../ranks.js";
import { phrase } from "../wording.js";
import { isImpossible, isOverfull, overclaimed } from "./pile.js";

/**
 * @typedef {import("./pile.js").Count} Count
 * @typedef {import("./pile.js").Step} Step
 * @typedef {{heading: string, about?: string, lines: (string | false)[], look?: string, cards?: number[],
 *   claim?: {rank: number, count: number}}} Word A card that is 0 lies face down.
 */

/** @param {import("./taps.js").Game} game @param {Count} count @returns {Word} */
export function wordOn({ pad, steps, hidden }, count) {
  const [step, { hand, toEnter }] = [steps.at(-1), count];
  const held = hidden ? "" : say("cards", { count: hand.length });
  const { mode, cards = [] } = pad;
  if (mode === "add" || mode === "remove") {
    const line = toEnter ? say("quick_to_enter", { count: toEnter }) : !hand.length && say("quick_hand_how");
    return { heading: say("quick_hand"), about: held, lines: [line], cards: hand };
  }
  if (mode === "mine") return { heading: say("quick_my_play"), lines: [say("quick_my_play.how")], look: "mine" };
  if (mode === "laying") {
    const slots = Array.from({ length: pad.count ?? 0 }, (_, at) => (hidden ? 0 : (cards[at] ?? 0)));
    const about = say("track_cards_of", { count: cards.length, expected: slots.length });
    return { heading: say("quick_my_play"), about, lines: [], cards: slots, look: "mine" };
  }
  const last = count.claims.at(-1);
  if (step?.type === "claim" && last)
    return { ...judge(count, last, hidden), claim: { rank: last.rank, count: last.count } };
  if (step?.type === "play") {
    const about = phrase(step.cards.length, step.rank);
    return { heading: say("quick_my_play"), about, lines: [!hidden && say("quick_held", { count: hand.length })] };
  }
  const isNew = step?.type === "pile";
  return {
    heading: say(isNew ? "quick_new_pile" : "track_ready"),
    about: held,
    lines: [say(isNew ? "quick_new_pile.after" : "quick_how")],
  };
}

/** @param {Count} count @param {import("./pile.js").Claim} claim The last, by somebody else. @param {boolean} hidden @returns {Word} */
function judge(count, claim, hidden) {
  const deck = new Deck(count.rules);
  const about = phrase(claim.count, claim.rank);
  if (isImpossible(deck, claim))
    return { heading: say("track_verdict_impossible"), about, lines: [reason(count, deck, claim)], look: "impossible" };
  const over = overclaimed(count).find(({ rank }) => rank === claim.rank);
  const note = isOverfull(count)
    ? say("quick_overfull")
    : over && say(over.count > over.most ? "quick_somebody" : "quick_somebody.wild", over);
  const plain = hidden
    ? say("track_reason_hidden")
    : say("track_not_counted_out", { count: claim.count, rank: claim.rank });
  return { heading: say("track_verdict_possible"), about, lines: [note || plain], look: note ? "doubtful" : "" };
}

/** @param {Count} count @param {Deck} deck @param {import("./pile.js").Claim} claim */
function reason({ hand, laid }, deck, { rank, count, mine }) {
  const { wild } = deck;
  const [form, wilds] = [wild ? ".wild" : "", deck.copies(wild)];
  const all = deck.copies(rank) + wilds;
  if (count > all) return say(`proof_only_so_many${form}`, { count: deck.copies(rank), rank, wild: wild ?? 0, wilds });
  const most = deck.mostTrue(rank, mine ?? []);
  if (wild) return say("quick_of_the_wild", { count: all, mine: all - most, most, rank, wild });
  const [gone, held] = [countOf(laid, rank), countOf(hand, rank)];
  const items = [
    { key: "quick_you_laid", values: { count: gone, rank } },
    { key: gone ? "proof_you_hold.again" : "proof_you_hold", values: { count: held, rank } },
  ].filter(({ values }) => values.count);
  return say("quick_so_at_most", { facts: { key: "and", values: { items } }, most });
}

/** What Undo has just taken back. It names none of my cards. @param {Step} step */
export function undoing(step) {
  if (step.type === "claim") return say("track_undone", { entry: phrase(step.count, step.rank) });
  return say(`quick_undone.${step.type === "remove" ? "add" : step.type}`);
}
