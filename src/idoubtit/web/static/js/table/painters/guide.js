/** The practice round's explanations, and the coach. */
import { phrase, plural, rankName, shortName } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { neverTranslate } from "../../common/untranslated.js";
import { listing, put, say, sentences } from "../../common/words.js";
import { coachQuestion, isCoached, isExplained, matches, memberAt } from "../state/state.js";
import { rankChoice } from "../wording.js";
import { hide, write } from "./parts.js";

/** @import { Advice, Hint, RankRow } from "../state/protocol.js" @import { Play } from "../state/state.js" */

/** @param {Play} now */
export function explanation(now) {
  const { table, game } = now;
  if (game.over) return "";
  /** @param {string} key @param {number} seat @param {Record<string, string>} [values] */
  const to = (key, seat, values) => {
    const member = memberAt(now, seat);
    const you = table.shared ? member.kind === "guest" : now.you?.seat === seat;
    const text = say(key, { name: member.name, you, ...values });
    return table.shared && you ? say("labelled", { label: member.name, text }) : text;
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
    laid.length === count && laid.every((face) => matches(now, face, rank)) ? "lesson_free_true" : "lesson_free_bluff",
  );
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

/** @param {Play} now */
function coming({ you }) {
  const due = (you?.coming ?? []).filter((ranks) => ranks.length === 1).map(([rank]) => shortName(rank));
  if (due.length < 2) return "";
  const ranks = due.join(", ");
  neverTranslate(ranks);
  return say("coach_coming", { ranks });
}

/** The one line worth reading while the clock runs. @param {Play} now @param {Advice | null} advice */
function headline(now, advice) {
  const { claim, guess, hint } = advice ?? {};
  if (claim && claim.verdict !== "possible") return sentences(say(`coach_${claim.verdict}`), put(claim.words));
  if (claim && guess != null) return say("coach_guess", { count: Math.round(guess * 100) });
  if (hint) return hintText(hint);
  return coming(now) || say("coach_only");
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

/** @param {Play} now @param {Advice} advice */
function details(now, { claim, guess, hint, ranks }) {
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
    hint?.cards?.length ? el("button", { class: "primary", "data-key": "pick" }, say("coach_pick")) : null,
    coming(now) && el("p", {}, coming(now)),
    rankTable(ranks),
    el("p", { class: "muted small" }, say("coach_only")),
  ];
}

/** @param {Play} now */
export function paintGuide(now) {
  const coached = isCoached(now);
  const { advice = null, problem = "" } = coached && now.coach.question === coachQuestion(now) ? now.coach : {};
  const idle = say(now.game.waiting.length && !now.game.showdown ? "how_to_doubt" : "coach_private");
  hide("open-coach", !coached);
  write("guide-text", isExplained(now) ? explanation(now) : coached ? problem || headline(now, advice) : idle);
  redraw(byId("coach-body"), [advice, problem], () =>
    advice ? details(now, advice) : [el("p", {}, problem || say("coach_thinking"))],
  );
}
