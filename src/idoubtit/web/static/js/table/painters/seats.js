/** The players round the table: a face that follows the game, a name, and the cards that each holds. */
import { cardIndex, cardName, fan } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { rankOf } from "../../common/ranks.js";
import { say } from "../../common/words.js";
import { looksSoFar } from "../state/stakes.js";
import { isLastPlay, memberAt, mySeat } from "../state/state.js";
import { REACTIONS } from "../state/talk.js";
import { animalAt, mark } from "./parts.js";

/** @import { Mood } from "../../common/faces.js" @import { Play } from "../state/state.js" */

/** Clockwise from my left or, with no seat of my own, from the bottom. @param {Play} now */
function sides(now) {
  const [count, mine] = [now.round.seats.length, mySeat(now) ?? null];
  const seats = Array.from({ length: count }, (_, step) => ((mine ?? 0) + step) % count).filter(
    (seat) => seat !== mine,
  );
  const side = seats.length <= (now.wide ? 2 : 4) ? 0 : seats.length <= 6 ? 1 : 2;
  const below = mine === null && (seats.length > 9 || (now.wide && side > 0 && !now.table.shared));
  const bottom = seats.splice(0, below ? Math.floor((count - 2 * side) / 2) : 0).reverse();
  const left = seats.splice(0, side).reverse();
  const right = seats.splice(seats.length - side);
  return { bottom, left, top: seats, right };
}

/** From what the whole table has seen and nothing else, so that a face gives no cards away. @param {Play} now @param {number} seat @returns {Mood} */
export function moodOf(now, seat) {
  const { round, game, events, reaction } = now;
  if (reaction?.member === round.seats[seat].id) return REACTIONS[reaction.reaction];
  const [claimer, , count] = game.claims.at(-1) ?? [-1, "", 0];
  if (game.out.includes(seat)) return "glad";
  if (game.open && claimer === seat) return "sly";
  if (looksSoFar(now).some((look) => look.seat === seat)) return "doubting";
  if (isLastPlay(game)) return "shocked";
  if (game.looks) return "calm";
  if (game.claims.length <= 1) {
    const [call, shown, taken] = ["calls", "shows", "takes"].map((type) =>
      events.slice(-8).findLast((event) => event.type === type),
    );
    if (taken?.seat === seat) return "glum";
    if (taken && [call?.seat, shown?.seat].includes(seat)) return "glad";
  }
  return game.open && count > 1 && count + ((seat + game.settled) % 2) > 2 ? "doubting" : "calm";
}

/** The parts that last the whole game, since a face is slow to build. @param {Play} now @param {number} seat */
const emptyChip = (now, seat) =>
  el(
    "div",
    { id: `seat-${seat}` },
    el("span", { class: "face" }, animalAt(now, seat), el("span", { class: "holding" })),
    el("bdi", { class: "name" }, memberAt(now, seat).name),
    el("span", { class: "beneath" }),
  );

/** @param {Play} now @param {number} seat */
function fillChip(now, seat) {
  const { game } = now;
  const [chip, member, size, hand, place] = [
    byId(`seat-${seat}`),
    memberAt(now, seat),
    game.sizes[seat],
    game.hands?.[seat],
    game.out.indexOf(seat),
  ];
  const [animal, holding, beneath] = chip.querySelectorAll(".animal, .holding, .beneath");
  const absence = member.kind === "bot" ? "" : member.covered ? "covered" : member.present ? "" : "away";
  const acting = game.open ? game.claims.at(-1)?.[0] === seat : game.turn === seat;
  const look = looksSoFar(now).at(-1);
  const part = look?.seat !== seat ? "" : look.act === "waver" ? "eyeing wavering" : "eyeing";
  setIfNew(chip, "class", `seat ${acting ? "acting" : ""} ${absence} ${part}`);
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
export function paintSeats(now) {
  const { round, game } = now;
  const placed = sides(now);
  mark("felt", {
    crowded: round.seats.length > 5,
    roomy: placed.top.length < 4,
    flanked: placed.left.length,
    "all-round": placed.bottom.length,
  });
  for (const [side, seats] of Object.entries(placed)) {
    redraw(
      byId(`seats-${side}`),
      [game.number, seats, seats.map((seat) => [memberAt(now, seat).avatar, memberAt(now, seat).name])],
      () => seats.map((seat) => emptyChip(now, seat)),
    );
  }
  for (const seat of Object.values(placed).flat()) fillChip(now, seat);
}
