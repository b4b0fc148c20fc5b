/** A rung or a daily deal at the table: the briefing, how I stand with the goal, and why it was met or missed. */
import { shortName } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { STEPS, stepOf, titleOf } from "../../common/progress/ladder.js";
import { put, say, sentences } from "../../common/words.js";
import { dateText, goalText, kindOf, limitsText, slipKind } from "../../ladder/wording.js";
import { rungWon } from "../state/ladder.js";
import { memberAt } from "../state/state.js";
import { namesAt } from "../wording.js";
import { hide, mark, write } from "./parts.js";

/** @import { Challenge, Goal, Standing } from "../state/protocol.js" @import { Play } from "../state/state.js" */

const MOST_MARKS = 6;

/** @param {Play} now @param {Goal} goal */
const rivalOf = (now, { rival }) => (rival ? memberAt(now, rival).name : "");

/** @param {Challenge} challenge */
function heading({ rung, day }) {
  const step = stepOf(rung);
  return step ? titleOf(step) : say("labelled", { label: say("deal_title"), text: day ? dateText(day) : "" });
}

/** @param {Goal} goal @param {Standing} standing */
function marks({ count }, { done }) {
  const text = say("goal_so_far", { count: done, of: count });
  if (count > MOST_MARKS) return el("b", {}, text);
  const dots = Array.from({ length: count }, (_, at) => el("i", { class: at < done ? "done" : null }));
  return count > 0 && el("span", { class: "marks" }, ...dots, el("span", { class: "sr-only" }, text, " "));
}

/** What there is left to lose or, with nothing to count, who is nearest to going out. @param {Play} now @param {Goal} goal @param {Standing} standing */
function margin({ game, you }, goal, { slips, plays }) {
  if (goal.slips) return say(`goal_slips_${slipKind(goal)}`, { count: slips, of: goal.slips });
  if (goal.plays) return say("goal_plays_left", { count: goal.plays - plays });
  const best = Math.min(...game.sizes.filter((_, seat) => seat !== you?.seat));
  return say("goal_race", { mine: game.sizes[you?.seat ?? 0], best });
}

/** @param {Play} now @param {Challenge} challenge @param {Standing} standing */
function paintStrip(now, { goal }, standing) {
  const due = (now.you?.coming ?? []).flatMap((ranks) => (ranks.length === 1 ? [shortName(ranks[0])] : []));
  const [text, left] = [goalText(goal, rivalOf(now, goal)), margin(now, goal, standing)];
  redraw(byId("goal-text"), [text, due], () => [
    el("b", {}, text),
    due.length > 1 && el("small", {}, say("goal_coming", { ranks: due.join(", ") })),
  ]);
  // The race changes with every claim, which is announced anyway.
  byId("goal-meter").ariaLive = goal.count ? "polite" : "off";
  redraw(byId("goal-meter"), [standing.done, left], () => [marks(goal, standing), el("small", {}, left)]);
}

/** @param {Play} now @param {Challenge} challenge */
function paintBriefing(now, challenge) {
  const [{ round, preferences }, { goal, rung, talk, new_rules }] = [now, challenge];
  const [step, preset] = [stepOf(rung), say(`preset_${round.preset}`)];
  write("briefing-title", heading(challenge));
  hide("briefing-talk", !talk || preferences.talk);
  redraw(byId("briefing-lesson"), rung, () =>
    step ? [face(step.avatar, "sly"), say(`rung_${rung}.lesson`)] : [say("deal_lead")],
  );
  redraw(byId("briefing-goal"), goal, () => [
    el("b", {}, say("labelled", { label: say("goal_title"), text: goalText(goal, rivalOf(now, goal)) })),
    limitsText(goal),
  ]);
  write("briefing-preset", say("labelled", { label: say(new_rules ? "goal_new_rules" : "goal_rules"), text: preset }));
  write("briefing-pitch", say(`ladder_rules_${round.preset}`));
  write("briefing-sentence", put(round.words));
}

/** @param {Play} now */
export function paintGoal(now) {
  const [{ challenge }, standing] = [now.table, now.you?.goal];
  hide("goal", !standing);
  // With `:has`, every change on the table would have all of it styled afresh.
  mark("screen-game", { "with-goal": standing });
  hide("open-briefing", !standing || now.screen !== "game");
  if (!challenge || !standing) return;
  paintStrip(now, challenge, standing);
  if (now.dialog === "briefing") paintBriefing(now, challenge);
}

/** @param {Play} now @param {Goal} goal @param {Standing} standing */
function why(now, goal, { verdict, done, slips }) {
  const first = (now.round.results ?? []).flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
  const values = { count: goal.count, name: rivalOf(now, goal) };
  if (verdict === "met") return say(`goal_${kindOf(goal)}.met`, values);
  const cause = verdict === "slips" ? slipKind(goal) : verdict;
  return sentences(
    say(`goal_missed_${cause}`, { count: verdict === "slips" ? slips : goal.plays, names: namesAt(now, first) }),
    done < goal.count && say("goal_reached", { count: done, of: goal.count }),
  );
}

/** The end of a rung, which has a title and a reason in place of a winner. @param {Play} now */
export function rungEnding(now) {
  const [{ challenge }, standing] = [now.table, now.you?.goal];
  const step = stepOf(challenge?.rung);
  if (!challenge || !standing || !step) return null;
  const met = standing.verdict === "met";
  const parts = () => [
    el("small", {}, titleOf(step)),
    marks(challenge.goal, standing),
    el("b", {}, why(now, challenge.goal, standing)),
    !met && el("small", {}, say(`rung_${step.id}.lesson`)),
  ];
  const first = now.round.results?.findIndex(({ place }) => place === 1) ?? 0;
  const host = now.round.seats.findIndex(({ avatar }) => avatar === step.avatar);
  const seat = met ? (now.you?.seat ?? 0) : standing.verdict === "beaten" ? first : host;
  const toShare = say(met ? "ladder_game_won" : "ladder_game_lost", { name: say(`rung_${step.id}`) });
  return { met, seat, toShare, title: say(met ? "ladder_won" : "ladder_lost"), parts };
}

/** @param {Play} now */
export function dailyEnding({ table: { challenge }, round: { results }, you }) {
  if (!challenge?.day || !results || !you) return [];
  const placed = say("deal_placed", { place: results[you.seat].place, of: results.length });
  return [el("small", {}, heading(challenge)), el("b", {}, placed)];
}

/** What the main button says, where that is not a plain rematch. @param {Play} now */
export function onwardLabel(now) {
  const [won, { challenge }] = [stepOf(rungWon(now)), now.table];
  const next = won && STEPS[won.number];
  if (won) return next ? say("ladder_go_on", { name: say(`rung_${next.id}`) }) : say("ladder_see");
  return challenge && say(challenge.day ? "deal_again" : "ladder_try_again");
}
