/** The players round the table: a face that follows the game, a name, and the cards that each holds. */
import { cardIndex, cardName, fan, rankOf } from "../common/cards.js";
import { byId, el, redraw } from "../common/dom.js";
import { face } from "../common/faces.js";
import { say } from "../common/words.js";
import { isLastPlay, isMe, memberAt, scene } from "./scene.js";

/** @typedef {import("./scene.js").Play} Play @typedef {import("../common/faces.js").Mood} Mood */

/** From here up there is room at the sides of the pile. */
const wide = matchMedia("(min-width: 900px) and (min-height: 501px) and (orientation: landscape)");

/** @param {number} seat @param {Mood} [mood] */
export const animalAt = (seat, mood) => face(memberAt(seat).avatar, mood);
/** Where a seat's cards fly from and to. @param {number} seat */
export const placeOf = (seat) => (isMe(seat) ? byId("hand") : document.getElementById(`seat-${seat}`));

/** Clockwise from my left or, with no seat of my own, from the bottom. @param {number} count */
function sides(count) {
  const mine = scene.table?.shared ? null : (scene.you?.seat ?? null);
  const seats = Array.from({ length: count }, (_, step) => ((mine ?? 0) + step) % count).filter(
    (seat) => seat !== mine,
  );
  const side = seats.length <= (wide.matches ? 2 : 4) ? 0 : seats.length <= 6 ? 1 : 2;
  const below = mine === null && (seats.length > 9 || (wide.matches && side > 0 && !scene.table?.shared));
  const bottom = seats.splice(0, below ? Math.floor((count - 2 * side) / 2) : 0).reverse();
  const left = seats.splice(0, side).reverse();
  const right = seats.splice(seats.length - side);
  return { bottom, left, top: seats, right };
}

/** From what the whole table has seen and nothing else, so that a face gives no cards away. @param {Play} now @param {number} seat @returns {Mood} */
export function moodOf({ game }, seat) {
  const [claimer, , count] = game.claims.at(-1) ?? [-1, "", 0];
  if (game.out.includes(seat)) return "glad";
  if (game.open && claimer === seat) return "sly";
  if (isLastPlay(game)) return "shocked";
  if (game.claims.length <= 1) {
    const [call, shown, taken] = ["calls", "shows", "takes"].map((type) =>
      scene.events.slice(-8).findLast((event) => event.type === type),
    );
    if (taken?.seat === seat) return "glum";
    if (taken && [call?.seat, shown?.seat].includes(seat)) return "glad";
  }
  return game.open && count > 1 && count + ((seat + game.settled) % 2) > 2 ? "doubting" : "calm";
}

/** The parts that last the whole game, since a face is slow to build. @param {number} seat */
const emptyChip = (seat) =>
  el(
    "div",
    { id: `seat-${seat}` },
    el("span", { class: "face" }, animalAt(seat), el("span", { class: "holding" })),
    el("bdi", { class: "name" }, memberAt(seat).name),
    el("span", { class: "beneath" }),
  );

/** @param {Play} now @param {number} seat */
function fillChip(now, seat) {
  const { game } = now;
  const [chip, member, size, hand, place] = [
    byId(`seat-${seat}`),
    memberAt(seat),
    game.sizes[seat],
    game.hands?.[seat],
    game.out.indexOf(seat),
  ];
  const [animal, holding, beneath] = chip.querySelectorAll(".animal, .holding, .beneath");
  const absence = member.kind === "bot" ? "" : member.covered ? "covered" : member.present ? "" : "away";
  const acting = game.open ? game.claims.at(-1)?.[0] === seat : game.turn === seat;
  setIfNew(chip, "class", `seat ${acting ? "acting" : ""} ${absence}`);
  setIfNew(animal, "data-mood", moodOf(now, seat));
  redraw(holding, [size, place], () => [
    !hand && fan(size),
    place < 0
      ? el(
          "span",
          { class: `count ${size <= 2 ? "few" : ""}`, role: "img", "aria-label": say("cards", { count: size }) },
          size,
        )
      : el("span", { class: "count medal" }, say("place", { place: place + 1 })),
    member.kind === "bot" && el("span", { class: "tag" }, say("bot")),
  ]);
  redraw(beneath, [absence, hand], () => [
    absence && el("span", { class: "tag" }, say(absence)),
    hand && el("span", { class: "open-hand" }, ...hand.map(indexOf)),
  ]);
}

/** @param {Element} element @param {string} name @param {string} value */
const setIfNew = (element, name, value) => element.getAttribute(name) !== value && element.setAttribute(name, value);

/** A card too small for more than its index. @param {string} face */
const indexOf = (face) =>
  el(
    "span",
    {
      class: `card suit-${face.slice(rankOf(face).length)} rank-${rankOf(face)}`,
      role: "img",
      "aria-label": cardName(face),
    },
    cardIndex(face),
  );

/** @param {Play} now */
export function drawSeats(now) {
  const { round, game } = now;
  const placed = sides(round.seats.length);
  byId("felt").classList.toggle("crowded", round.seats.length > 5);
  byId("felt").classList.toggle("roomy", placed.top.length < 4);
  byId("felt").classList.toggle("flanked", placed.left.length > 0);
  byId("felt").classList.toggle("all-round", placed.bottom.length > 0);
  for (const [side, seats] of Object.entries(placed)) {
    redraw(
      byId(`seats-${side}`),
      [game.number, seats, seats.map((seat) => [memberAt(seat).avatar, memberAt(seat).name])],
      () => seats.map(emptyChip),
    );
  }
  for (const seat of Object.values(placed).flat()) fillChip(now, seat);
}
