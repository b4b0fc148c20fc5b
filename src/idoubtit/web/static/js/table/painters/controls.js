/** The buttons of my own seat. Each has one place and one meaning for the whole game, and says why when it is grey. */
import { phrase, plural, shortName } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { offer } from "../../common/tap.js";
import { say, sentences } from "../../common/words.js";
import { draft, myRanks } from "../state/draft.js";
import { isHeld, offersBrisk } from "../state/stakes.js";
import { live, mayPlayOn, mayTalk, memberAt, myAnswer, who } from "../state/state.js";
import { rankChoice, remarkText, shout } from "../wording.js";
import { animalAt, hide, mark, write } from "./parts.js";
import { moodOf } from "./seats.js";

/** @import { You } from "../state/protocol.js" @import { Play } from "../state/state.js" */

/** Whether my last answer was a claim's passing by itself. @param {Play} now */
const hasPassed = ({ answer }) => answer?.unasked && answer.move === "let-go";

/** Why nothing at all can be pressed. @param {Play} now */
export function whyHeld(now) {
  if (now.table.paused) return say("why_paused");
  if (myAnswer(now) && hasPassed(now)) return say("why_passed");
  if (myAnswer(now)) return say(myAnswer(now)?.saved ? "why_answered" : "why_sending");
  return now.showing ? say("why_reveal") : "";
}

/** On my turn, why I cannot draw or pass though the rules have it. @param {Play} now @param {You} you */
function whyMustPlay({ round, game }, you) {
  if (round.rules.passing === "no" || you.may_draw || you.may_pass) return "";
  return say(game.lesson ? "why_lesson" : round.rules.passing === "draw" ? "why_no_stock" : "why_leading");
}

/** @param {Play} now @param {number} seat */
export function whyNotCall(now, seat) {
  const { round, game } = now;
  const claimer = game.claims.at(-1)?.[0];
  if (whyHeld(now)) return whyHeld(now);
  if (!game.open || claimer === undefined) return say(hasPassed(now) ? "why_passed" : "why_no_claim");
  if (claimer === seat) return say("why_own_claim", who(now, claimer));
  if (game.lesson) return say("why_lesson");
  return say(round.rules.callers === "next" ? "why_next_calls" : "why_answered");
}

/** @param {string} rank @param {string | undefined} chosen */
const rankKey = (rank, chosen) =>
  el(
    "button",
    { "data-key": rank, "aria-pressed": String(rank === chosen) },
    el("span", { "aria-hidden": "true", translate: "no" }, shortName(rank)),
    el("span", { class: "sr-only" }, plural(rank)),
  );

/** @param {string[]} ranks @param {string | undefined} chosen */
function rankKeys(ranks, chosen) {
  if (ranks.length < 2)
    return [el("span", {}, ranks.length ? say("rank_fixed", { ranks: plural(ranks[0]) }) : say("rank_open"))];
  if (ranks.length <= 3) return ranks.map((rank) => rankKey(rank, chosen));
  const label = `${plural(chosen ?? ranks[0])} ▾`;
  return [el("button", { class: "grow", "data-key": "any", "aria-haspopup": "dialog" }, label)];
}

/** Round one device, a child's bluff is praised beside their own cards, where nobody else reads it. @param {Play} now @param {You} you */
function praise({ table, game, events, bluffs, picked }, you) {
  const bluff = bluffs[you.seat];
  if (!table.shared || bluff?.game !== game.number || picked.length) return "";
  const outcome = events.find(({ n, type }) => n > bluff.after && (type === "stands" || type === "shows"));
  return outcome?.type === "stands" ? say("praise_bluff") : "";
}

/** @param {Play} now @param {You} you */
function nextText(now, you) {
  const ranks = rankChoice(myRanks(now));
  const laying = say(now.table.shared ? "hand_of" : "now_rank", { name: memberAt(now, you.seat).name, ranks });
  const why = !now.game.lesson && whyMustPlay(now, you);
  if (now.game.turn === you.seat) return why ? sentences(say("sentence", { text: laying }), why) : laying;
  return ranks ? say("next_rank", { ranks }) : say("next_unknown");
}

/** @param {Play} now @param {You} you */
function drawCalls(now, you) {
  const { table, round, game } = now;
  const asked = live(now) && game.waiting.includes(you.seat) && game.prompt;
  const [mustCall, why] = [game.lesson?.caller === you.seat, whyNotCall(now, you.seat)];
  hide("call-row", table.shared);
  write("call", game.showdown ? say("turn_over") : shout(now));
  offer(byId("call"), (!game.lesson || mustCall) && asked, { why });
  offer(byId("let-go"), !mustCall && asked, { why });
  // Where only the next player calls, or two play, there is only ever one claim before my turn.
  const several = !round.practice && round.rules.callers !== "next" && round.seats.length > 2;
  hide("go-brisk", !offersBrisk(now));
  hide("let-all-go", !several || offersBrisk(now));
  byId("let-all-go").ariaPressed = String(Boolean(now.lettingGo));
  offer(byId("let-all-go"), several && game.turn !== you.seat && game.number, { why: say("why_my_turn") });
}

/** @param {Play} now @param {You} you */
function drawMe(now, you) {
  const { table, round, game, remark } = now;
  const [count, mood] = [you.hand.length, moodOf(now, you.seat)];
  mark("me", { acting: game.turn === you.seat });
  redraw(byId("my-seat"), [memberAt(now, you.seat).avatar, count, mood], () => [
    animalAt(now, you.seat, mood),
    el("span", { class: "count", role: "img", "aria-label": say("cards", { count }) }, count),
  ]);
  write("my-next", sentences(praise(now, you), nextText(now, you)));
  hide("hide-hand", !table.shared || round.face_up);
  hide("add-remark", !mayTalk(now) || round.practice);
  mark("add-remark", { chosen: remark });
  byId("add-remark").ariaExpanded = String(now.dialog === "remarks");
  byId("add-remark").ariaLabel = remark ? say("remark_chosen", { text: remarkText(remark) }) : say("choose_remark");
  write("my-remark", remark ? say("quoted", { text: remarkText(remark) }) : say("add_remark"));
}

/** @param {Play} now @param {You} you */
function drawPlay(now, you) {
  const { round, game } = now;
  const { cards, rank, count, extras, hideable, lacking, lie } = draft(now);
  const { passing, order, opening } = round.rules;
  const myTurn = live(now) && game.turn === you.seat && game.prompt;
  const playsOn = mayPlayOn(now) && game.prompt;
  const sending = myAnswer(now) && (game.turn === you.seat || now.playingOn);
  const whyWait = whyHeld(now) || (game.turn === you.seat ? "" : say("why_not_turn"));

  hide("extras", !you.extras);
  write("extras", say("extras", { count: extras }));
  offer(byId("extras"), hideable.length > 1 && !sending && game.number, {
    delay: 0,
    why: sending ? whyHeld(now) : say(hideable[0] ? "why_extras_fixed" : "why_no_extras"),
  });

  hide("pass", passing === "no");
  write("pass", say(passing === "draw" ? "draw" : "pass"));
  offer(byId("pass"), (you.may_draw || you.may_pass) && myTurn, { why: whyWait || whyMustPlay(now, you) });

  // Where there can ever be a choice the keys keep their room, so that Play stays still.
  const oneWay = (order === "up" || order === "down") && opening !== "any" && passing !== "free";
  const ranks = myRanks(now);
  hide("ranks", oneWay && round.rules["rank-after-call"] !== "any");
  redraw(byId("ranks"), [ranks, rank], () => rankKeys(ranks, rank));
  if (now.dialog === "rank-choice")
    redraw(byId("rank-keys"), [ranks, rank], () => ranks.map((each) => rankKey(each, rank)));

  const claim = hideable.length > 0 && rank && phrase(count, rank);
  const idle = !cards.length ? "pick_cards" : lacking ? "pick_more" : "play";
  write("play-text", sending ? say("sending") : claim ? say("play_as", { claim }) : say(idle, { count: lacking }));
  const note = !myTurn && !playsOn ? "not_yet" : extras ? "with_extras" : lie ? "is_bluff" : "is_true";
  write("play-note", !hideable.length || sending ? "" : say(note, { count: extras }));
  const whyNot = cards.length ? say("why_count", { count: cards.length }) : say("why_no_cards");
  offer(byId("play"), claim && (myTurn || playsOn), {
    delay: myTurn || isHeld(now) ? 0 : undefined,
    why: whyWait || whyNot,
  });
}

/** @param {Play} now */
export function paintControls(now) {
  if (now.you) for (const draw of [drawCalls, drawMe, drawPlay]) draw(now, now.you);
  else for (const id of ["call", "let-go", "pass", "play"]) offer(byId(id), null);
}
