/** The practice round's explanations, and the coach. */
import { phrase, plural, rankName, shortName } from "../common/cards.js";
import { byId, el, redraw } from "../common/dom.js";
import { neverTranslate } from "../common/untranslated.js";
import { listing, put, say, sentences } from "../common/words.js";
import { chooseRank } from "./controls.js";
import { pickRanks } from "./hand.js";
import { dialog } from "./notices.js";
import { connection } from "./requests.js";
import { draw, matches, memberAt, nameOf, play, scene } from "./scene.js";
import { speak } from "./sound.js";
import { rankChoice } from "./story.js";

/**
 * @typedef {import("./scene.js").Play} Play
 * @typedef {import("../common/words.js").Message} Message
 * @typedef {{rank: string, claimed: number, in_hand: number, elsewhere: number}} RankRow
 * @typedef {{move: string, rank?: string | null, count?: number, cards?: string[], words: Message}} Hint
 * @typedef {{ranks: RankRow[], claim: {verdict: string, words: Message, note_words: Message | null} | null,
 *   guess: number | null, hint: Hint | null}} Advice
 */

/** @param {Play} now */
function explanation({ table, game }) {
  /** @param {string} key @param {number} seat @param {Record<string, string>} [values] */
  const to = (key, seat, values) => {
    const member = memberAt(seat);
    const you = table.shared ? member.kind === "guest" : scene.you?.seat === seat;
    const text = say(key, { name: nameOf(member), you, ...values });
    return table.shared && you ? say("labelled", { label: nameOf(member), text }) : text;
  };
  const { lesson, turn, laid = [] } = game;
  const ranks = rankChoice(game.ranks);
  if (turn !== null) {
    return lesson?.play
      ? to(`lesson_${lesson.name}`, turn, { ranks, card: rankName(lesson.play.card) })
      : to("lesson_free", turn, { ranks });
  }
  if (lesson?.caller === null)
    return say("lesson_truth_open", { button: say(table.shared ? "nobody_doubts" : "let_go") });
  if (lesson)
    return sentences(
      to(`lesson_${lesson.name}_open`, lesson.caller),
      table.shared && game.waiting.includes(lesson.caller) && say("how_to_call"),
    );
  const [, rank, count] = game.claims.at(-1) ?? [];
  return say(
    laid.length === count && laid.every((face) => matches(face, rank)) ? "lesson_free_true" : "lesson_free_bluff",
  );
}

/** @type {{key: string, advice: Advice | null, problem: string}} */
let latest = { key: "", advice: null, problem: "" };
let asking = false;
const question = () => `${scene.game?.prompt} ${scene.you?.seat} ${scene.table?.round?.last_round}`;

/** One question at a time; when its answer is already out of date, the next draw asks again. */
async function consult() {
  if (asking || latest.key === question() || !connection.online) return;
  const key = question();
  asking = true;
  const answer = await connection.request("coach", { prompt: scene.game?.prompt });
  if (answer.code !== "offline")
    latest = { key, advice: answer.advice ?? null, problem: answer.code === "late" ? "" : (answer.message ?? "") };
  asking = false;
  draw();
}

/** @param {Hint} hint */
function hintText({ move, rank, count, cards = [], words }) {
  if (!rank || !count) return sentences(say(`coach_${move}`), put(words));
  const laid = [...new Set(cards)].map((each) => phrase(cards.filter((card) => card === each).length, each));
  const claim = phrase(count, rank);
  const key =
    cards.length > count ? "coach_extras" : cards.every((each) => each === rank) ? "coach_truth" : "coach_bluff";
  return sentences(
    say(key, { cards: listing(laid), claim, button: say("extras", { count: cards.length - count }) }),
    put(words),
  );
}

function coming() {
  const due = (scene.you?.coming ?? []).filter((ranks) => ranks.length === 1).map(([rank]) => shortName(rank));
  if (due.length < 2) return "";
  const ranks = due.join(", ");
  neverTranslate(ranks);
  return say("coach_coming", { ranks });
}

/** The one line worth reading while the clock runs. @param {Advice | null} advice */
function headline(advice) {
  const { claim, guess, hint } = advice ?? {};
  if (claim && claim.verdict !== "possible") return sentences(say(`coach_${claim.verdict}`), put(claim.words));
  if (claim && guess != null) return say("coach_guess", { count: Math.round(guess * 100) });
  if (hint) return hintText(hint);
  return coming() || say("coach_only");
}

/** @param {RankRow[]} rows */
function rankTable(rows) {
  const columns = /** @type {const} */ (["claimed", "in_hand", "elsewhere"]);
  const head = el("tr", {}, ...["rank", ...columns].map((name) => el("th", { scope: "col" }, say(`coach_${name}`))));
  const body = rows.map((row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, plural(row.rank)),
      ...columns.map((name) => el("td", { class: row[name] ? null : "muted" }, row[name] || "–")),
    ),
  );
  return el("table", { class: "rank-table" }, el("thead", {}, head), el("tbody", {}, ...body));
}

/** @param {Advice} advice */
function details({ claim, guess, hint, ranks }) {
  const pick = hint?.cards?.length ? el("button", { class: "primary" }, say("coach_pick")) : null;
  pick?.addEventListener("click", () => {
    chooseRank(hint?.rank ?? null, (hint?.cards?.length ?? 0) - (hint?.count ?? 0));
    pickRanks(hint?.cards ?? []);
    dialog("coach").close();
  });
  return [
    claim &&
      el(
        "p",
        {},
        el("b", {}, say(`coach_${claim.verdict}`)),
        " ",
        sentences(put(claim.words), claim.note_words && put(claim.note_words)),
      ),
    guess != null && el("p", {}, say("coach_guess", { count: Math.round(guess * 100) })),
    hint && el("p", {}, el("b", {}, `${say("coach_hint")}: `), hintText(hint)),
    pick,
    coming() && el("p", {}, coming()),
    rankTable(ranks),
    el("p", { class: "muted small" }, say("coach_only")),
  ];
}

byId("open-coach").onclick = () => dialog("coach").showModal();

export function paintGuide() {
  const now = play();
  if (!now) return;
  const { table, round, game } = now;
  const coached =
    table.settings.coach && !round.face_up && scene.you !== null && !game.over && !game.out.includes(scene.you.seat);
  // With every card showing there is nothing to guess, so the coach explains instead.
  const explained = round.practice || (round.face_up && table.settings.coach);
  if (coached && !scene.busy) consult();
  const { advice, problem } = coached && latest.key === question() ? latest : { advice: null, problem: "" };
  // On a shared device the strip keeps its room between turns, so that nothing jumps.
  byId("guide").hidden = !(explained || coached || (table.shared && table.settings.coach));
  byId("screen-game").classList.toggle("guided", !byId("guide").hidden);
  byId("open-coach").hidden = !coached;
  const text = explained
    ? game.over
      ? ""
      : explanation(now)
    : coached
      ? problem || headline(advice)
      : say(game.waiting.length ? "how_to_doubt" : "coach_private");
  if (byId("guide-text").textContent !== text) {
    byId("guide-text").textContent = text;
    // Never the coach, who knows the hand.
    if (explained) speak(text);
  }
  redraw(byId("coach-body"), [advice, problem], () =>
    advice ? details(advice) : [el("p", {}, problem || say("coach_thinking"))],
  );
}
