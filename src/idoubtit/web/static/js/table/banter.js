/** What the rivals say as things happen. It follows from public events alone, and is the same on every screen. */
import { say } from "../common/words.js";
import { code, memberAt, scene } from "./scene.js";

/** @typedef {import("./scene.js").GameEvent} GameEvent @typedef {{seat: number, text: string}} Line */

/** @param {string} rival @param {string} list */
const linesOf = (rival, list) => say(`rival_${rival}.${list}`).split("\n");

/** The words of a remark made with a claim: a person's, or a rival's such as "pip-3". @param {string} remark */
export function remarkText(remark) {
  const [, rival, number] = /^(\w+)-(\d+)$/.exec(remark) ?? [];
  return rival ? linesOf(rival, "remarks")[Number(number) - 1] : say(`remark_${remark}`);
}

/**
 * Nothing is said twice in a game, and each game and table takes the list up at another place.
 * @param {number} seat @param {string} occasion @param {number} [earlier] how often it has had this occasion in this game
 * @returns {Line[]}
 */
export function lineFor(seat, occasion, earlier = 0) {
  const { rival } = memberAt(seat);
  const lines = rival ? linesOf(rival, occasion) : [];
  const start = [...code].reduce((sum, letter) => sum + letter.charCodeAt(0), seat + (scene.game?.number ?? 0));
  return earlier < lines.length ? [{ seat, text: lines[(start + earlier) % lines.length] }] : [];
}

/** Who has occasion to say what, for each call so far. @param {GameEvent[]} events */
const occasions = (events) =>
  events.flatMap((shown, at) => {
    const call = events[at - 1];
    if (shown.type !== "shows" || call?.type !== "calls") return [];
    return [
      { n: shown.n, seat: call.seat, occasion: shown.lie ? "right" : "wrong" },
      { n: shown.n, seat: shown.seat, occasion: shown.lie ? "caught" : "doubted" },
    ];
  });

/** The gloating and sulking that follow a call. @param {GameEvent} shown */
export function afterCall(shown) {
  const all = occasions(scene.events);
  return all
    .filter(({ n }) => n === shown.n)
    .flatMap(({ seat, occasion }) =>
      lineFor(
        seat,
        occasion,
        all.filter((each) => each.n < shown.n && each.seat === seat && each.occasion === occasion).length,
      ),
    );
}

/** The rivals' seats, from one that moves on with `turn`. @param {number} turn */
export function rivalsFrom(turn) {
  const seats = scene.table?.round?.seats.flatMap(({ rival }, seat) => (rival ? [seat] : [])) ?? [];
  return seats.map((_, at) => seats[(at + turn) % seats.length]);
}
