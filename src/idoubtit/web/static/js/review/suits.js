/** A record has no suits, so each card is given one, and keeps it wherever it goes. */
import { RANKS, rankOf, withSuit } from "../cards.js";

/** @param {string[]} faces @param {number} rank @returns {string | undefined} one of that rank, which leaves `faces` */
function takeFrom(faces, rank) {
  const at = faces.findIndex((face) => rankOf(face) === RANKS[rank - 1]);
  return at < 0 ? undefined : faces.splice(at, 1)[0];
}

/**
 * At each step: every hand, every other place that ever holds a card, the pile, and the cards that the step is about.
 * @param {import("./game.js").Step[]} steps @param {number} players
 */
export function followSuits(steps, players) {
  const named = new Set(steps.flatMap((step) => Object.keys(step.changed)).filter((where) => Number.isNaN(Number(where))));
  const seats = Array.from({ length: players }, (_, seat) => String(seat));
  /** @type {Record<string, string[][]>} */
  const places = Object.fromEntries([...seats, ...named].map((where) => [where, []]));
  /** In the pile, or on their way. The latest come first. @type {string[]} */
  const loose = [];
  const copies = RANKS.map(() => 0);
  /** @param {string[]} faces @param {number} rank */
  const pick = (faces, rank) => takeFrom(faces, rank) ?? withSuit(rank, copies[rank - 1]++);
  /** @type {string[][][]} */
  const [piles, played] = [[], []];
  for (const [at, { kind, changed, cards, pile }] of steps.entries()) {
    const staying = Object.entries(changed).map(([where, ranks]) => {
      const before = [...(places[where][at - 1] ?? [])];
      const kept = ranks.map((rank) => takeFrom(before, rank));
      loose.unshift(...before);
      return { where, ranks, kept };
    });
    const moving = [...loose];
    for (const history of Object.values(places)) history.push(history[at - 1] ?? []);
    for (const { where, ranks, kept } of staying) places[where][at] = ranks.map((rank, index) => kept[index] ?? pick(loose, rank));
    played.push(kind === "reveal" ? played[at - 1] : cards.map((rank) => pick(moving, rank)));
    // A starter has been in no hand.
    const rest = kind === "claim" || kind === "reveal" ? loose.slice(Math.max(loose.length - pile.length, 0)) : [...loose];
    piles.push(pile.map((rank) => takeFrom(rest, rank) ?? loose[loose.push(pick([], rank)) - 1]));
  }
  return { hands: seats.map((seat) => places[seat]), elsewhere: new Map([...named].map((place) => [place, places[place]])), piles, played };
}
