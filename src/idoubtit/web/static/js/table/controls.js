/** The buttons of my own seat. Each has one place and one meaning for the whole game. */
import { RANKS, phrase, plural, rankOf, shortName } from "../common/cards.js";
import { byId, el, fill, redraw } from "../common/dom.js";
import { shortcut } from "../common/keyboard.js";
import { offer } from "../common/tap.js";
import { say, sentences } from "../common/words.js";
import { clearPicks, cycleRank, pickedCards } from "./hand.js";
import { confirm, dialog } from "./notices.js";
import { move } from "./requests.js";
import { draw, live, matches, memberAt, myAnswer, play, scene, shout } from "./scene.js";
import { animalAt, moodOf } from "./seats.js";
import { inOrder, rankChoice } from "./story.js";
import { chosenRemark, forgetRemark } from "./talk.js";
import { whyHeld, whyMustPlay, whyNotCall, whyWait } from "./why.js";

/** @typedef {import("./scene.js").Play} Play */
/** @typedef {import("./scene.js").You} You */

/** A rank is chosen from among those on offer, and lapses with them. @type {{rank: string | null, among: string, extras: number}} */
const choice = { rank: null, among: "", extras: 0 };

/** By seat: its last play, if that was a bluff. @type {Map<number, {game: number, after: number}>} */
const bluffs = new Map();

/** @param {string | null} rank */
export function chooseRank(rank, extras = choice.extras) {
  const now = play();
  Object.assign(choice, { rank, extras, among: now && scene.you ? String(myRanks(now, scene.you)) : "" });
}

export function putBack() {
  clearPicks();
  forgetRemark();
  chooseRank(null, 0);
}

/** The ranks that my next claim may be, as far as they are known. @param {Play} now @param {You} you */
function myRanks({ game }, you) {
  if (game.turn !== you.seat) return inOrder(you.coming[0] ?? []);
  return game.lesson?.play ? [game.lesson.play.rank] : inOrder(game.ranks);
}

/** The fewest and the most of the picked cards that can go unclaimed. @param {You} you */
function extrasAllowed({ most, extras }) {
  const picked = pickedCards().length;
  return [Math.max(picked - most, 0), Math.max(Math.min(picked - 1, extras), 0)];
}

/** The claim that Play would make. Unless one is chosen, the rank is the one that most of the cards have. @param {Play} now @param {You} you */
function draft(now, you) {
  const cards = pickedCards();
  const ranks = myRanks(now, you);
  const matching = (/** @type {string} */ rank) => cards.filter((face) => rankOf(face) === rank).length;
  const rank =
    (choice.among === String(ranks) ? choice.rank : null) ?? [...ranks].sort((a, b) => matching(b) - matching(a)).at(0);
  const [fewest, most] = extrasAllowed(you);
  const extras = Math.max(fewest, Math.min(choice.extras, most));
  return {
    cards,
    rank,
    extras,
    count: cards.length - extras,
    lie: extras > 0 || !cards.every((face) => matches(face, rank)),
  };
}

async function playCards() {
  const [now, you] = [play(), scene.you];
  if (!now || !you) return;
  const { cards, rank = "", count, lie } = draft(now, you);
  if (lie && cards.length === you.hand.length && now.round.rules["last-play"] === "face-up") {
    const warning = say("face_up_warning", { claim: phrase(count, rank) });
    const sure = await confirm(say("face_up_title"), warning, say("play_anyway"), {
      no: say("think_again"),
      partOfMove: true,
    });
    if (!sure || scene.game?.prompt !== now.game.prompt) return;
  }
  if (lie) bluffs.set(you.seat, { game: now.game.number, after: scene.events.at(-1)?.n ?? 0 });
  else bluffs.delete(you.seat);
  if (!(await move("claim", { rank, cards, count, remark: chosenRemark() }))) bluffs.delete(you.seat);
}

/** A bluff that got through is praised beside its player's own cards, where nobody else reads it. @param {Play} now @param {You} you */
function praise({ game }, you) {
  const bluff = bluffs.get(you.seat);
  if (bluff?.game !== game.number || pickedCards().length) return "";
  const outcome = scene.events.find(({ n, type }) => n > bluff.after && (type === "stands" || type === "shows"));
  return outcome?.type === "stands" ? say("praise_bluff") : "";
}

const buttons = { call: byId("call"), letGo: byId("let-go"), pass: byId("pass"), play: byId("play") };
buttons.call.onclick = () => move("call");
buttons.letGo.onclick = () => move("let-go");
buttons.pass.onclick = () => move(scene.you?.may_draw ? "draw" : "pass");
buttons.play.onclick = playCards;

byId("extras").onclick = () => {
  const [now, you] = [play(), scene.you];
  if (!now || !you) return;
  choice.extras = (draft(now, you).extras + 1) % (extrasAllowed(you)[1] + 1);
  draw();
};

/** @param {string} rank @param {boolean} chosen */
function rankKey(rank, chosen) {
  const key = el(
    "button",
    { "data-key": rank, "aria-pressed": String(chosen) },
    el("span", { "aria-hidden": "true", translate: "no" }, shortName(rank)),
    el("span", { class: "sr-only" }, plural(rank)),
  );
  key.onclick = () => {
    chooseRank(rank);
    dialog("rank-choice").close();
    draw();
  };
  return key;
}

/** @param {string[]} ranks @param {string | undefined} chosen */
function rankKeys(ranks, chosen) {
  if (ranks.length < 2)
    return [el("span", {}, ranks.length ? say("rank_fixed", { ranks: plural(ranks[0]) }) : say("rank_open"))];
  if (ranks.length <= 3) return ranks.map((rank) => rankKey(rank, rank === chosen));
  const open = el(
    "button",
    { class: "grow", "data-key": "any", "aria-haspopup": "dialog" },
    `${plural(chosen ?? ranks[0])} ▾`,
  );
  open.onclick = () => {
    fill(byId("rank-keys"), ...ranks.map((rank) => rankKey(rank, rank === chosen)));
    dialog("rank-choice").showModal();
  };
  return [open];
}

/** @param {Play} now @param {You} you */
function nextText(now, you) {
  const ranks = rankChoice(myRanks(now, you));
  const laying = say(now.table.shared ? "hand_of" : "now_rank", { name: memberAt(you.seat).name, ranks });
  const why = !now.game.lesson && whyMustPlay(now, you);
  if (now.game.turn === you.seat) return why ? sentences(say("sentence", { text: laying }), why) : laying;
  return ranks ? say("next_rank", { ranks }) : say("next_unknown");
}

/** @param {Play} now @param {You} you */
function drawOwn(now, you) {
  const { table, round, game } = now;
  const asked = live() && game.waiting.includes(you.seat) && game.prompt;
  const mustCall = game.lesson?.caller === you.seat;
  const why = whyNotCall(now, you);
  offer(buttons.call, (!game.lesson || mustCall) && asked, { why });
  offer(buttons.letGo, !mustCall && asked, { why });
  if (buttons.call.textContent !== shout()) buttons.call.textContent = shout();
  byId("call-row").hidden = table.shared;

  const myTurn = live() && game.turn === you.seat && game.prompt;
  const { cards, rank, count, extras, lie } = draft(now, you);
  const { passing, order, opening } = round.rules;
  byId("me").classList.toggle("acting", game.turn === you.seat);
  redraw(byId("my-seat"), [memberAt(you.seat).avatar, you.hand.length, moodOf(now, you.seat)], () => [
    animalAt(you.seat, moodOf(now, you.seat)),
    el(
      "span",
      { class: "count", role: "img", "aria-label": say("cards", { count: you.hand.length }) },
      you.hand.length,
    ),
  ]);
  byId("my-next").textContent = sentences(praise(now, you), nextText(now, you));
  byId("extras").hidden = !you.extras;
  byId("extras").textContent = say("extras", { count: extras });
  const [fewest, most] = extrasAllowed(you);
  const sending = myAnswer() && game.turn === you.seat;
  offer(byId("extras"), most > fewest && !sending && game.number, {
    delay: 0,
    why: sending ? whyHeld() : say(fewest ? "why_extras_fixed" : "why_no_extras"),
  });

  byId("pass").hidden = passing === "no";
  byId("pass").textContent = say(passing === "draw" ? "draw" : "pass");
  offer(buttons.pass, (you.may_draw || you.may_pass) && myTurn, { why: whyWait(now, you) || whyMustPlay(now, you) });

  // Where there can ever be a choice the keys keep their room, so that Play stays still.
  const oneWay = (order === "up" || order === "down") && opening !== "any" && passing !== "free";
  const ranks = myRanks(now, you);
  byId("ranks").hidden = oneWay && round.rules["rank-after-call"] !== "any";
  redraw(byId("ranks"), [ranks, rank], () => rankKeys(ranks, rank));

  const ready = cards.length > 0 && rank !== undefined;
  const idle = say(cards.length ? "play" : "pick_cards");
  byId("play-text").textContent = sending
    ? say("sending")
    : ready
      ? say("play_as", { claim: phrase(count, rank) })
      : idle;
  const note = !myTurn ? "not_yet" : extras ? "with_extras" : lie ? "is_bluff" : "is_true";
  byId("play-note").textContent = !cards.length || sending ? "" : say(note, { count: extras });
  offer(buttons.play, ready && myTurn, { delay: 0, why: whyWait(now, you) || say("why_no_cards") });
}

export function paintControls() {
  const [now, you] = [play(), scene.you];
  if (now && you) drawOwn(now, you);
  else Object.values(buttons).forEach((button) => offer(button, null));
}

/** @type {Record<string, HTMLElement>} */
const SHORTCUTS = {
  call: buttons.call,
  let_go: buttons.letGo,
  let_all_go: byId("let-all-go"),
  draw: buttons.pass,
  play: buttons.play,
};

document.addEventListener("keydown", (event) => {
  const key = shortcut(event, "own");
  if (!key) return;
  if (RANKS.includes(key)) cycleRank(key);
  else if (key === "ESCAPE") putBack();
  else SHORTCUTS[key]?.click();
  draw();
});
