/** A small table, as one seat saw it at one moment (see study/snapshot.py). */
import { back, card, cardIndex, fan, phrase, plural } from "./cards.js";
import { RANKS, rankOf } from "./ranks.js";
import { dealtCard } from "./dealt-card.js";
import { el } from "./dom.js";
import { face } from "./faces.js";
import { listing, say } from "./words.js";

/**
 * @typedef {{me: number, sizes: number[], pile: number, hand: number[], claim: [number, number, number] | null, due: number[]}} Snapshot
 * @typedef {{name: string, avatar: string}} Player
 */

const MOST_DUE = 3;

/** @param {Player} player @param {number} size @param {boolean} claiming */
const seatOf = ({ name, avatar }, size, claiming) =>
  el(
    "div",
    { class: `seat ${claiming ? "acting" : ""}` },
    el(
      "span",
      { class: "face" },
      face(avatar, claiming ? "sly" : "calm"),
      fan(size),
      el("span", { class: "count", role: "img", "aria-label": say("cards", { count: size }) }, size),
    ),
    el("bdi", { class: "name" }, name),
  );

/** @param {Snapshot} seen @param {Player[]} players */
function middle({ pile, claim, due }, players) {
  const heap = el(
    "span",
    { class: "heap", role: "img", "aria-label": say("review_pile", { count: pile }) },
    pile > 1 && back(),
    pile > 0 && back(),
    el("span", { class: "count" }, pile),
  );
  if (claim) {
    const [seat, rank, count] = claim;
    const said = el(
      "span",
      { class: "claimed", "aria-hidden": "true" },
      el("b", {}, count),
      "×",
      card(RANKS[rank - 1]),
    );
    return [
      el("div", { class: "heaps" }, heap, said),
      el("p", {}, say("position_claim", { name: players[seat].name, claim: phrase(count, RANKS[rank - 1]) })),
    ];
  }
  const few = due.length <= MOST_DUE ? due.map((rank) => RANKS[rank - 1]) : [];
  const asked = few.length
    ? say("position_turn", { ranks: listing(few.map(plural), "or") })
    : say("position_free_turn");
  return [
    el("div", { class: "heaps" }, heap, el("span", { class: "due", "aria-hidden": "true" }, ...few.map(cardIndex))),
    el("p", {}, asked),
  ];
}

/**
 * @param {Snapshot} seen @param {Player[]} players
 * @param {object} [options]
 * @param {(group: HTMLElement, rank: number) => HTMLElement} [options.wrap] for a hand whose ranks can be picked
 * @param {string[]} [options.suited] the hand, where its suits are known
 * @param {string | null} [options.wild]
 */
export function position(seen, players, { wrap = (group) => group, suited = [], wild } = {}) {
  const { me, sizes, hand, claim } = seen;
  const others = players.map((_, step) => (me + step) % players.length).slice(1);
  const groups = [...new Set(hand)].map((rank) => {
    const known = suited.filter((each) => rankOf(each) === RANKS[rank - 1]);
    const faces = hand.filter((each) => each === rank).map((_, copy) => known[copy] ?? RANKS[rank - 1]);
    return wrap(el("span", { class: "run" }, ...faces.map((each) => dealtCard(each, wild))), rank);
  });
  return el(
    "div",
    { class: "position felt" },
    el(
      "div",
      { class: `seats ${others.length > 3 ? "many" : ""}` },
      ...others.map((seat) => seatOf(players[seat], sizes[seat], seat === claim?.[0])),
    ),
    ...middle(seen, players),
    el(
      "div",
      { class: `my-cards ${hand.length < 8 ? "few" : ""}`, role: "group", "aria-label": say("your_hand") },
      ...groups,
    ),
  );
}
