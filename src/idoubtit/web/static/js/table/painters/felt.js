/** The middle of the table: the pile, the claim, and what is being said. */
import { back, card, cardIndex, phrase, plural, shortName } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { RANKS, SUITS } from "../../common/ranks.js";
import { put, say } from "../../common/words.js";
import { inOrder } from "../state/draft.js";
import { isHeld, looksSoFar, unasked, whatHangs } from "../state/stakes.js";
import { isAsked, isHost, isMe, lastClaim, mayPlayOn, memberAt, myAnswer, who } from "../state/state.js";
import { mover, namesAt, rankChoice, whyFirst } from "../wording.js";
import { animalAt, hide, mark, write } from "./parts.js";

/** @import { Play } from "../state/state.js" */

const MOST_CLAIMS = 12;
/** More names than this, at a TV's size, would push the table about. */
const MOST_AWAITED = 2;
/** A claim is drawn as that many cards. Beyond this it also has its number. */
const MOST_DRAWN = 4;

/** @param {string} id @param {number} count @param {string[]} faces the cards on top that lie face up */
function heap(id, count, faces) {
  const element = byId(id);
  element.setAttribute("aria-label", say("labelled", { label: say(id), text: say("cards", { count }) }));
  redraw(element, [count, faces], () => {
    const layers = Math.min(count - faces.length, id === "stock" ? 3 : 24);
    const cards = [...Array.from({ length: layers }, back), ...faces.map(card)];
    cards.forEach((each, index) => {
      // The same card always lies the same way, so the pile grows and never jumps.
      const scatter = (/** @type {number} */ step) => (id === "stock" ? 0 : Math.sin((index + 1) * step));
      const up = index - layers;
      each.style.setProperty("rotate", `${scatter(2.4) * (up < 0 ? 8 + index * 0.6 : 4)}deg`);
      const x = up < 0 ? scatter(5.1) * (5 + index * 0.4) : (up - (faces.length - 1) / 2) * 45;
      each.style.setProperty("translate", `${x}% ${scatter(3.7) * 5 - (id === "stock" ? index * 2 : 0)}%`);
    });
    return [...cards, el("span", { class: "count" }, id === "stock" ? say("stock_size", { count }) : count)];
  });
}

/** @param {Play} now */
function faceUp({ game, events }) {
  if (game.open && game.laid) return game.laid;
  const starter = !game.settled && !game.open && events.find((event) => event.type === "starter");
  return starter && game.pile ? (starter.cards ?? []) : [];
}

/** The ranks that have gone, which everybody needs in order to count. @param {Play} now */
function drawDiscards({ game: { discarded = [] } }) {
  const list = byId("discards");
  list.hidden = !discarded.length;
  redraw(list, discarded, () => [
    el("span", {}, say("discard_pile")),
    ...RANKS.filter((rank) => discarded.includes(rank)).map((rank) => {
      const sets = discarded.filter((each) => each === rank).length;
      return el(
        "b",
        { role: "img", translate: "no", "aria-label": sets > 1 ? phrase(SUITS.length * sets, rank) : plural(rank) },
        shortName(rank),
        sets > 1 && el("small", {}, `×${sets}`),
      );
    }),
  ]);
}

/** What the open claim is waiting for. @param {Play} now @param {number} claimer @param {string} ending how near the end is */
function awaited(now, claimer, ending) {
  const { table, round, game } = now;
  const [answer, look] = [myAnswer(now), looksSoFar(now).at(-1)];
  if (answer && !answer.unasked && !answer.saved) return say("sending");
  if (whatHangs(now, game)) return ending;
  if (answer && !answer.unasked && !table.shared) return say(answer.move === "call" ? "you_called" : "you_let_go");
  if (table.shared && game.waiting.length) return say("anyone_doubt");
  if (mayPlayOn(now) && now.picked.length) return say("plays_on");
  if (ending) return ending;
  if (unasked(now)?.move === "let-go") return say("touch_to_hold");
  if (isAsked(now) && !round.practice) {
    if (isHeld(now) && game.unasked) return say("held");
    return game.until === null || (game.settled < 4 && game.number === 1) ? say("answer_soon") : "";
  }
  if (now.onTv && game.waiting.length > MOST_AWAITED) return "";
  if (game.until === null && game.waiting.some((seat) => !isMe(now, seat)))
    return say("waiting_for", { names: namesAt(now, game.waiting) });
  if (!look || !game.stakes) return "";
  return look.act === "waver" ? say("is_wavering", who(now, look.seat)) : say("all_eyes", who(now, claimer));
}

/** Who, what, and an aside. @param {Play} now */
function saying(now) {
  const { table, round, game } = now;
  const limit = round.rules["play-limit"];
  const left = typeof limit === "number" && !game.lesson ? limit - game.settled : Infinity;
  const hangs = whatHangs(now, game);
  const ending = hangs ? put(hangs) : left <= 10 ? say("claims_left", { count: left }) : "";
  const claim = game.claims.at(-1);
  if (table.paused) return ["", say("paused"), ""];
  const opening = !game.settled && game.turn === round.first && whyFirst(now);
  if (game.turn !== null) return [say("turn", who(now, game.turn)), rankChoice(game.ranks), opening || ending];
  if (!game.open || !claim) return ["", "", ""];
  const [seat, rank, count] = claim;
  return [
    say("says", mover(now, { seat, covered: isMe(now, seat) && lastClaim(now)?.covered })),
    say("quoted", { text: phrase(count, rank) }),
    awaited(now, seat, ending),
  ];
}

/** @template Part @param {number} count @param {() => Part} draw */
const soMany = (count, draw) => Array.from({ length: Math.min(count, MOST_DRAWN) }, draw);

/** @param {string} rank @param {number} count */
function fanned(rank, count) {
  const cards = soMany(count, () => card(rank));
  cards.forEach((each, at) => each.style.setProperty("--turn", String(at - (cards.length - 1) / 2)));
  return el("span", { class: "fanned" }, ...cards, count > MOST_DRAWN && el("span", { class: "count" }, `×${count}`));
}

/** For reading at a glance: the cards as they are said to be or, between claims, the ranks that are due. @param {Play} now */
function drawClaim({ game }) {
  const [, rank, count = 0] = (game.open && game.claims.at(-1)) || [];
  const due = game.ranks.length > 3 ? [] : inOrder(game.ranks);
  byId("claim").classList.toggle("due", !rank);
  redraw(byId("claim"), rank ? [game.prompt, rank] : [due], () =>
    rank
      ? [fanned(rank, count)]
      : due.length
        ? due.map(card)
        : [el("span", { class: "card suit-none" }, el("b", {}, "?"))],
  );
}

/** @param {string} rank @param {number} count */
const indices = (rank, count) =>
  count > MOST_DRAWN ? [cardIndex(rank), `×${count}`] : soMany(count, () => cardIndex(rank));

/** The latest first. Those already there stay, since a face is slow to build. @param {Play} now */
function drawClaims(now) {
  const { number, settled, open, claims } = now.game;
  const list = byId("claims");
  const latest = claims.slice(-MOST_CLAIMS).reverse();
  const keys = latest.map((claim, back) => `${number} ${settled + Number(open) - back} ${claim}`);
  const there = new Map([...list.children].map((item) => [item.getAttribute("data-claim"), item]));
  there.forEach((item, key) => keys.includes(key ?? "") || item.remove());
  latest.forEach(([seat, rank, count], at) => {
    const label = say("labelled", { label: memberAt(now, seat).name, text: phrase(count, rank) });
    if (!there.has(keys[at]))
      list.insertBefore(
        el("li", { "data-claim": keys[at], "aria-label": label }, animalAt(now, seat), ...indices(rank, count)),
        list.children[at] ?? null,
      );
  });
}

/** @param {Play} now */
export function paintFelt(now) {
  const { table, round, game } = now;
  write("sentence", put(round.words));
  mark("felt", { "my-turn": isMe(now, game.turn), "face-up": round.face_up });
  drawClaim(now);
  hide("stock", round.rules.passing !== "draw");
  heap("stock", game.stock, []);
  drawDiscards(now);
  heap("pile", game.pile, faceUp(now));
  saying(now).forEach((text, index) => write(["who", "what", "aside"][index], text));
  mark("who", { "on-turn": game.turn !== null && !table.paused });
  mark("aside", { asking: isAsked(now) && game.until === null && !unasked(now) && !game.showdown });
  mark("what", { claimed: game.open });
  hide("unpause", !isHost(now) || !table.paused);
  drawClaims(now);
}
