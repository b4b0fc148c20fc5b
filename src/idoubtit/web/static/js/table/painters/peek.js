/** The hand that somebody is holding to see, over the felt and away from their finger. */
import { card, phrase } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { JOKER, rankOf } from "../../common/ranks.js";
import { say } from "../../common/words.js";
import { inPlay, matches, memberAt } from "../state/state.js";
import { animalAt, mark } from "./parts.js";

/** @import { Count } from "../state/looking.js" @import { Play, State } from "../state/state.js" */

/** More cards than this are stacked by rank. */
const MOST_SPREAD = 14;

/** @param {string} label @param {number} count @param {Element[]} cards */
function term(label, count, cards) {
  const row = el("div", { class: "peek-row" }, ...cards.map((each) => el("span", {}, each)));
  return el("div", { class: "peek-term" }, row, el("p", {}, el("span", {}, label), "\u00a0", el("b", {}, count)));
}

/** @param {Play} now @param {string[]} mine @param {Count} count @param {[number, string, number]} claim */
function sum(now, mine, { held, claimed, exist, too_many }, [claimer, rank]) {
  const none = el("span", { class: "peek-none", "aria-hidden": "true" }, card(rank));
  const said = Array.from({ length: claimed }, () => card(rank));
  for (const each of said) each.ariaHidden = "true";
  const pack = say(`peek_${too_many ? "only" : "in_all"}${now.round.wild ? "_wild" : ""}`, {
    cards: phrase(exist, rank),
    count: exist,
  });
  const sign = (/** @type {string} */ text) => el("b", { class: "peek-sign" }, text);
  return [
    el(
      "div",
      { class: "peek-sum" },
      term(say("peek_you_have"), held, mine.length ? mine.map(card) : [none]),
      sign("+"),
      term(say("peek_claimed", { name: memberAt(now, claimer).name }), claimed, said),
      sign(`= ${held + claimed}`),
    ),
    el("p", { class: too_many ? "peek-verdict too-many" : "peek-verdict" }, pack),
  ];
}

/** @param {Play} now @param {string[]} faces */
function restOfHand(now, faces) {
  const ranks = [...new Set(faces.map(rankOf))];
  const stacks = ranks.map((rank) => faces.filter((face) => rankOf(face) === rank));
  const shown = faces.length > MOST_SPREAD ? stacks : faces.map((face) => [face]);
  /** @param {string[]} stack */
  const draw = ([top, ...under]) => {
    const [rank, count] = [rankOf(top), under.length + 1];
    const wild = rank === now.round.wild && rank !== JOKER;
    const named = count > 1 ? { role: "img", "aria-label": phrase(count, rank) } : {};
    return el("span", { class: wild && "wild", ...named }, card(top), count > 1 && el("small", {}, `×${count}`));
  };
  return el("div", { class: shown.length > 7 ? "peek-rest two-rows" : "peek-rest" }, ...shown.map(draw));
}

/** @param {Play} now @param {number} seat @param {string[]} hand @param {Count | null | undefined} count */
function drawHand(now, seat, hand, count) {
  const claim = now.game.claims.at(-1);
  const counted = count && claim ? hand.filter((face) => matches(now, face, claim[1])) : [];
  const rest = hand.filter((face) => !counted.includes(face));
  const name = el("bdi", {}, memberAt(now, seat).name);
  return el(
    "div",
    { class: "peek-panel" },
    el("h2", {}, animalAt(now, seat, "sly"), name, " ", el("small", {}, say("cards", { count: hand.length }))),
    ...(count && claim ? sum(now, counted, count, claim) : []),
    rest.length > 0 && restOfHand(now, rest),
  );
}

/** Whatever the screen, so that no hand can be left behind. @param {State} state */
export function paintPeek(state) {
  const [now, { looking }] = [inPlay(state), state];
  redraw(byId("peek"), looking?.hand ? looking.press : null, () => [
    now && looking?.hand && drawHand(now, looking.seat, looking.hand, looking.count),
  ]);
  mark("doubts", { looking });
}
