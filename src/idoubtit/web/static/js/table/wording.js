/** The game in words, for painters and effects alike. Only what the whole table knows. */
import { cardName, phrase, plural } from "../common/cards.js";
import { SUITS, numberOf, rankOf } from "../common/ranks.js";
import { knows, listing, put, say, sentences } from "../common/words.js";
import { inOrder } from "./state/draft.js";
import { isMe, memberAt, who } from "./state/state.js";

/**
 * @import { GameEvent } from "./state/protocol.js"
 * @import { State } from "./state/state.js"
 * @import { Said } from "./state/vocabulary.js"
 */

const RECAP_LINES = 4;

/** @param {Said} said */
export const inWords = (said) => (typeof said === "string" ? said : put(said));
/** The table's word for a call. @param {State} state */
export const shout = ({ table }) => say(`shout_${table?.settings.shout}`);
/** @param {string} preset */
export const presetTitle = (preset) => say(`preset_${preset}`);
/** @param {string[]} ranks */
export const rankChoice = (ranks) => (ranks.length > 3 ? say("any_rank") : listing(inOrder(ranks).map(plural), "or"));
/** @param {State} state @param {number[]} seats */
export const namesAt = (state, seats) => listing(seats.map((seat) => memberAt(state, seat).name));
/** Whoever made a move, who may be a bot standing in. @param {State} state @param {{seat: number, covered?: boolean}} move */
export const mover = (state, { seat, covered }) =>
  covered ? { name: say("stand_in", who(state, seat)), you: false } : who(state, seat);

/** Where the cards chose who begins. @param {State} state */
export function whyFirst(state) {
  const round = state.table?.round;
  return round?.why_first ? say(`first_because_${round.why_first}`, who(state, round.first)) : "";
}

/** @param {State} state @param {string[]} ranks @param {boolean} lie */
function reveal(state, ranks, lie) {
  const cards = listing(ranks.map(cardName));
  const wild = ranks.find((rank) => rank === state.table?.round?.wild);
  if (wild && !lie) return say("shows_wild", { cards, wild: numberOf(wild) });
  return say(lie ? "shows_lie" : "shows_truth", { cards });
}

/** @param {State} state @param {GameEvent} event */
export function tell(state, event) {
  const { type, seat, cards = [] } = event;
  /** @param {Record<string, string>} [values] */
  const moved = (values) =>
    event.timed_out
      ? sentences(say("timed_out", who(state, seat)), say(type, { ...who(state, seat), ...values }))
      : say(type, { ...mover(state, event), ...values });
  switch (type) {
    case "claims":
      return moved({ claim: phrase(event.count, event.rank) });
    case "calls":
      return sentences(
        moved({ shout: shout(state) }),
        event.tied && say("tied", { names: namesAt(state, event.tied) }),
      );
    case "shows":
      return reveal(state, cards.map(rankOf), Boolean(event.lie));
    case "takes":
    case "draws":
    case "passes":
    case "out":
      return moved();
    case "discards":
      return say(type, { ...who(state, seat), sets: phrase(SUITS.length, event.rank) });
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

/** @param {State} state @param {GameEvent[]} events */
export function recap(state, events) {
  const lines = events.map((event) => tell(state, event)).filter(Boolean);
  const cut = lines.length > RECAP_LINES;
  const forMe = cut && events.find(({ covered, seat }) => covered && isMe(state, seat));
  return lines.length
    ? say("recap", {
        story: sentences(forMe && say("bot_played", who(state, forMe.seat)), cut && "…", ...lines.slice(-RECAP_LINES)),
      })
    : "";
}

/** @param {string} rival @param {string} list */
const linesOf = (rival, list) => say(`rival_${rival}.${list}`).split("\n");

/** The words of a remark made with a claim: a person's, or a rival's such as "pip-3". @param {string} remark */
export function remarkText(remark) {
  const [, rival, number] = /^(\w+)-(\d+)$/.exec(remark) ?? [];
  return rival ? linesOf(rival, "remarks")[Number(number) - 1] : say(`remark_${remark}`);
}

/**
 * A rival says nothing twice in a game, and each game and table takes the list up at another place.
 * @param {State} state @param {number} seat @param {string} occasion @param {number} [earlier] how often it has had this occasion in this game
 */
export function lineFor(state, seat, occasion, earlier = 0) {
  const { rival } = memberAt(state, seat);
  const lines = rival ? linesOf(rival, occasion) : [];
  const start = [...state.code].reduce((sum, letter) => sum + letter.charCodeAt(0), seat + (state.game?.number ?? 0));
  return earlier < lines.length ? lines[(start + earlier) % lines.length] : "";
}

/**
 * What a bot says of a person's claim: its own lines, then those that any may use, and round again.
 * @param {State} state @param {number} seat @param {string} act @param {number} [earlier] how often it has had to
 */
export function retortOf(state, seat, act, earlier = 0) {
  const own = `retorts_${memberAt(state, seat).rival}.${act}`;
  const lines = [own, `retorts.${act}`].filter(knows).flatMap((key) => say(key).split("\n"));
  return lines[(earlier + (knows(own) ? 0 : seat)) % lines.length];
}
