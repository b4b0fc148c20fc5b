/** The table: the seats round it, the pile, and what is being said. */
import { ANIMALS } from "../animals.js";
import { RANKS, SUITS, back, card, phrase, plural } from "../cards.js";
import { byId, el, redraw, stillMotion } from "../dom.js";
import { put, say } from "../words.js";
import { isMe, memberAt, myAnswer, nameOf, play, sayOf, scene } from "./scene.js";
import { namesAt, rankChoice } from "./story.js";

/** @typedef {import("./scene.js").Play} Play */

/** @param {number} seat */
export const animalAt = (seat) => el("span", { class: "animal", "aria-hidden": "true" }, ANIMALS[memberAt(seat).avatar]);
/** Where a seat's cards fly from and to. @param {number} seat */
export const placeOf = (seat) => (isMe(seat) ? byId("hand") : document.getElementById(`seat-${seat}`));

/** Clockwise from my left or, with no seat of my own, from the bottom. @param {number} count */
function sides(count) {
  const mine = scene.table?.shared ? null : (scene.you?.seat ?? null);
  const seats = Array.from({ length: count }, (_, step) => ((mine ?? 0) + step) % count);
  const others = mine === null ? count : count - 1;
  const side = others <= 2 ? 0 : others <= 7 ? 1 : 2;
  // A shared device needs its lower edge for the buttons.
  const round = !scene.table?.shared || count > 9;
  const below = mine !== null ? 1 : round ? Math.floor((count - 2 * side) / 2) : 0;
  const bottom = seats.splice(0, below).reverse();
  const left = seats.splice(0, side).reverse();
  const right = seats.splice(seats.length - side);
  return { bottom: mine === null ? bottom : [], left, top: seats, right };
}

/** @param {Play} now @param {number} seat */
function seatFacts({ game }, seat) {
  const member = memberAt(seat);
  const place = game.out.indexOf(seat);
  const tag = member.kind === "bot" ? "bot" : member.covered ? "covered" : member.present ? null : "away";
  const acting = game.open ? game.claims.at(-1)?.[0] === seat : game.turn === seat;
  return { seat, name: member.name, size: game.sizes[seat], place, tag, acting, hand: game.hands?.[seat] };
}

/** @param {ReturnType<typeof seatFacts>} facts */
function seatChip({ seat, name, size, place, tag, acting, hand }) {
  const count = place < 0
    ? el("span", { class: "count", role: "img", "aria-label": say("cards", { count: size }) }, size)
    : el("span", { class: "count medal" }, say("place", { place: place + 1 }));
  return el(
    "div",
    { id: `seat-${seat}`, class: `seat ${acting ? "acting" : ""} ${tag ?? ""}` },
    el("span", { class: "face" }, animalAt(seat), count, tag && el("span", { class: "tag" }, say(tag))),
    el("bdi", { class: "name" }, name),
    hand && el("span", { class: "open-hand" }, ...hand.map(card)),
  );
}

/** @param {string} id @param {number} count @param {string[]} faces the cards on top that lie face up */
function heap(id, count, faces) {
  const element = byId(id);
  element.setAttribute("aria-label", `${say(id)}: ${say("cards", { count })}`);
  redraw(element, [count, faces], () => {
    const layers = Math.min(count - faces.length, id === "stock" ? 3 : 24);
    const cards = [...Array.from({ length: layers }, back), ...faces.map(card)];
    cards.forEach((each, index) => {
      // The same card always lies the same way, so the pile grows and never jumps.
      const scatter = (/** @type {number} */ step) => (id === "stock" ? 0 : Math.sin((index + 1) * step));
      const up = index - layers;
      each.style.setProperty("rotate", `${scatter(2.4) * (up < 0 ? 10 + index * 1.5 : 4)}deg`);
      const x = up < 0 ? scatter(5.1) * (8 + index) : (up - (faces.length - 1) / 2) * 45;
      each.style.setProperty("translate", `${x}% ${scatter(3.7) * 5 - (id === "stock" ? index * 2 : 0)}%`);
    });
    return [...cards, el("span", { class: "count" }, id === "stock" ? say("stock_size", { count }) : count)];
  });
}

/** @param {Play} now */
function faceUp({ game }) {
  if (game.open && game.laid) return game.laid;
  const starter = !game.settled && !game.open && scene.events.find((event) => event.type === "starter");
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
      return el("b", { role: "img", "aria-label": sets > 1 ? phrase(SUITS.length * sets, rank) : plural(rank) }, rank, sets > 1 && el("small", {}, `×${sets}`));
    }),
  ]);
}

/** Who, what, and a remark. @param {Play} now */
function saying({ table, round, game }) {
  const limit = round.rules["play-limit"];
  const left = typeof limit === "number" && !game.lesson ? limit - game.settled : Infinity;
  const ending = left <= 10 ? say("claims_left", { count: left }) : "";
  const claim = game.claims.at(-1);
  if (table.paused) return ["", say("paused"), ""];
  if (game.turn !== null) return [sayOf("turn", game.turn), rankChoice(game.ranks), ending];
  if (!game.open || !claim) return ["", "", ""];
  const [seat, rank, count] = claim;
  const answer = myAnswer();
  const mine = game.waiting.some(isMe);
  let aside = game.until === null && game.waiting.length && !mine ? say("waiting_for", { names: namesAt(game.waiting) }) : ending;
  if (table.shared && game.waiting.length) aside = say("anyone_doubt");
  if (mine && game.settled < 4 && game.number === 1 && !round.practice) aside = say("answer_soon");
  if (!game.sizes[seat]) aside = say("last_cards");
  if (answer && !answer.saved) aside = say("sending");
  else if (answer && !table.shared) aside = say(answer.type === "call" ? "you_called" : "you_let_go");
  return [sayOf("says", seat), say("quoted", { text: phrase(count, rank) }), aside];
}

let clockShown = "";

/** @param {Play} now */
function drawClock({ game }) {
  const shown = `${game.prompt} ${game.until}`;
  if (shown === clockShown) return;
  clockShown = shown;
  const bar = byId("clock");
  bar.getAnimations().forEach((animation) => animation.cancel());
  if (game.until === null) return;
  const duration = game.until - game.since;
  const delay = game.since - (performance.now() + scene.clockOffset);
  const easing = stillMotion() ? `steps(${Math.ceil(duration / 1000)})` : "linear";
  bar.animate({ scale: ["1 1", "0 1"] }, { duration, delay, easing, fill: "backwards" });
}

export function paintFelt() {
  const now = play();
  if (!now) return;
  const { round, game } = now;
  byId("sentence").textContent = put(round.words);
  byId("felt").classList.toggle("crowded", round.seats.length > 6);
  byId("felt").classList.toggle("all-round", sides(round.seats.length).bottom.length > 0);
  byId("felt").classList.toggle("my-turn", game.turn !== null && isMe(game.turn));
  for (const [side, seats] of Object.entries(sides(round.seats.length))) {
    const facts = seats.map((seat) => seatFacts(now, seat));
    redraw(byId(`seats-${side}`), [game.number, facts], () => facts.map(seatChip));
  }
  byId("felt").classList.toggle("stocked", round.rules.passing === "draw");
  byId("stock").hidden = round.rules.passing !== "draw";
  heap("stock", game.stock, []);
  drawDiscards(now);
  heap("pile", game.pile, faceUp(now));
  saying(now).forEach((text, index) => (byId(["who", "what", "aside"][index]).textContent = text));
  byId("what").classList.toggle("claimed", game.open);
  redraw(byId("claims"), [game.number, game.claims], () =>
    [...game.claims].reverse().map(([seat, rank, count]) =>
      el("li", { "aria-label": `${nameOf(memberAt(seat))}: ${phrase(count, rank)}` }, animalAt(seat), `${count}×`, el("b", {}, rank)),
    ),
  );
  drawClock(now);
}
