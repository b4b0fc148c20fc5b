/** Events in words: the history, the announcements and the recap. Only what the whole table knows. */
import { SUITS, cardName, numberOf, phrase, plural, rankOf } from "../common/cards.js";
import { listing, say, sentences } from "../common/words.js";
import { isMe, memberAt, sayOf, sayOfMove, scene, shout } from "./scene.js";

/** @typedef {import("./scene.js").GameEvent} GameEvent */

const RECAP_LINES = 4;

/** @param {string[]} ranks */
export const rankChoice = (ranks) => (ranks.length > 3 ? say("any_rank") : listing(inOrder(ranks).map(plural), "or"));
/** Neighbours read as they lie, so King comes before Ace. @param {string[]} ranks */
export function inOrder(ranks) {
  const high = ranks.length <= 3 && ranks[0] === "A" ? ranks.filter((rank) => "QK".includes(rank)) : [];
  return [...high, ...ranks.filter((rank) => !high.includes(rank))];
}
/** @param {number[]} seats */
export const namesAt = (seats) => listing(seats.map((seat) => memberAt(seat).name));

/** @param {string[]} ranks @param {boolean} lie */
function reveal(ranks, lie) {
  const cards = listing(ranks.map(cardName));
  const wild = ranks.find((rank) => rank === scene.table?.round?.wild);
  if (wild && !lie) return say("shows_wild", { cards, wild: numberOf(wild) });
  return say(lie ? "shows_lie" : "shows_truth", { cards });
}

/** @param {GameEvent} event */
export function tell(event) {
  const { type, seat, cards = [] } = event;
  /** @param {Record<string, string>} [values] */
  const moved = (values) =>
    event.timed_out ? sentences(sayOf("timed_out", seat), sayOf(type, seat, values)) : sayOfMove(type, event, values);
  switch (type) {
    case "claims":
      return moved({ claim: phrase(event.count, event.rank) });
    case "calls":
      return sentences(moved({ shout: shout() }), event.tied && say("tied", { names: namesAt(event.tied) }));
    case "shows":
      return reveal(cards.map(rankOf), Boolean(event.lie));
    case "takes":
    case "draws":
    case "passes":
    case "out":
      return moved();
    case "discards":
      return sayOf(type, seat, { sets: phrase(SUITS.length, event.rank) });
    case "starter":
      return say(type, { card: cardName(cards[0]) });
    case "set-aside":
    case "reshuffles":
    case "ends":
      return say(type.replace("-", "_"));
    default:
      return "";
  }
}

/** @param {GameEvent[]} events */
export function recap(events) {
  const lines = events.map(tell).filter(Boolean);
  const cut = lines.length > RECAP_LINES;
  const forMe = cut && events.find(({ covered, seat }) => covered && isMe(seat));
  return lines.length
    ? say("recap", {
        story: sentences(forMe && sayOf("bot_played", forMe.seat), cut && "…", ...lines.slice(-RECAP_LINES)),
      })
    : "";
}
