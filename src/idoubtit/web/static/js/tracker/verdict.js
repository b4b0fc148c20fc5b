/** The word on the last claim or, between claims, on what has just happened. */
import { listing, say, sentences } from "../common/words.js";
import { SET } from "./deck.js";
import { fourKept, mayBeDiscarding } from "./discarding.js";
import { justMiscounted } from "./steps.js";
import { lineFor, phrase, player, proof, who } from "./wording.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./steps.js").Question} Question
 * @typedef {{look: string, heading: string, about?: string, lines: (string | null | false | undefined)[],
 *   guess?: number | null}} Word
 */

/** @param {Session} session @param {Question | null} question @returns {Word} */
export function wordOn(session, question) {
  const word = mainWord(session, question);
  if (question || session.changing) return word;
  const miscounted = justMiscounted(session) && say("track_miscounted", { count: Math.abs(session.table.astray()) });
  return { ...word, lines: [...word.lines, proof(fourKept(session)), miscounted] };
}

/** @param {Session} session @param {Question | null} question @returns {Word} */
function mainWord(session, question) {
  const { table, all, changing, hidden } = session;
  const { claim, guess, paused, contradictions } = session.analysis;
  const { open, setup } = table;
  const wrong = contradictions.at(-1);
  if (changing) {
    const calling = !changing.drop && (question?.kind === "caller" || question?.kind === "result");
    const heading = say(changing.drop ? "track_change_entry" : calling ? "track_add_call_of" : "track_insert.heading");
    return { look: "changing", heading, lines: [lineFor(all[changing.at - Number(calling)], setup, hidden)] };
  }
  if (question?.kind === "first")
    return { look: "changing", heading: say("track_first"), lines: [say("track_first.why")] };
  if (question?.kind === "slip")
    return { look: "changing", heading: say("track_hand_differs"), lines: [say("track_hand_differs.why")] };
  if (question?.kind === "discard") {
    const striped = question.seat !== table.me && !hidden && say("track_striped_fours");
    return { look: "changing", heading: say("track_discards", player(setup, question.seat)), lines: [striped] };
  }
  if (wrong && (paused || table.dealing)) {
    return { look: "wrong", heading: say("track_misfit"), lines: [proof(wrong.words), proof(wrong.fix_words)] };
  }
  if (!open) return { look: "calm", ...betweenClaims(session) };
  const about = say("labelled", { label: who(setup, open.seat), text: phrase(open.count, open.rank) });
  if (!claim)
    return {
      look: "calm",
      heading: about,
      lines: [!hidden && table.handPartial && table.likely.length > 0 && say("track_sure_cards_only")],
    };
  // That somebody bluffed says more than that nothing is ruled out. Beside a proof, a note is its condition.
  const reason = claim.verdict === "possible" && claim.note_words ? null : claim.words;
  const lines = [hidden ? say("track_reason_hidden") : sentences(proof(reason), proof(claim.note_words))];
  return { look: claim.verdict, heading: say(`track_verdict_${claim.verdict}`), about, lines, guess };
}

/** What has just happened, or else what to do. @param {Session} session @returns {Omit<Word, "look">} */
function betweenClaims({ table, entries }) {
  const { setup } = table;
  const at = entries.findLastIndex(({ type }) => !["has", "holds", "discards", "jumps"].includes(type));
  const last = entries[at];
  const sets = entries.slice(at + 1).flatMap((entry) => (entry.type === "discards" ? [entry] : []));
  const discards = [...new Set(sets.map(({ seat }) => seat))].map((seat) => {
    const named = sets.filter((set) => set.seat === seat).map(({ rank }) => phrase(SET, rank));
    return say("discards", { ...player(setup, seat), sets: listing(named) });
  });
  const out = table.out.length > 0 && say("track_out", { names: listing(table.out.map((seat) => who(setup, seat))) });
  if (last?.type === "takes" || last?.type === "shows") {
    const lie = entries.findLast((entry) => entry.type === "shows")?.lie;
    const taken = last.type === "takes" && say("takes", player(setup, last.seat));
    return { heading: say(lie ? "track_was_bluff" : "track_was_true"), lines: [sentences(taken, ...discards, out)] };
  }
  if (last?.type === "draws")
    return { heading: say("track_drew", player(setup, last.seat)), lines: [sentences(...discards, out)] };
  if (last?.type === "passes") {
    return {
      heading: say("track_passed", player(setup, last.seat)),
      lines: [!table.pileSize && !table.passes && say("set_aside")],
    };
  }
  const asked = mayBeDiscarding(table).length > 0;
  if (table.gap) {
    const dropped = say(table.handKnown ? "track_after_gap" : "track_after_gap.hand");
    return {
      heading: say("track_carry_on"),
      lines: [sentences(...discards, out) || dropped, asked && say("track_gap_discards")],
    };
  }
  // A deal can have many, and the table of ranks should keep its room.
  const gone =
    sets.length > 0 && say("track_discarded", { ranks: listing(sets.map(({ rank }) => say("ranks", { rank }))) });
  const lines = [sentences(gone, out) || say(asked ? "track_how_to_discard" : "track_how_to_claim")];
  return { heading: say(asked ? "track_who_discards" : table.dealing ? "track_ready" : "track_carry_on"), lines };
}
