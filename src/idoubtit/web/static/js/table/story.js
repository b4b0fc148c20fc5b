/** Events in words: the history, the announcements and the recap. Only what the whole table knows. */
import { SUITS, cardName, numberOf, phrase, plural, rankOf, shortName } from "../cards.js";
import { byId, el, fill, redraw } from "../dom.js";
import { listing, quotation, say } from "../words.js";
import { remarkText } from "./banter.js";
import { dialog } from "./notices.js";
import { forKids, memberAt, play, sayOf, scene, shout } from "./scene.js";
import { preferences } from "./sound.js";

/** @typedef {import("./scene.js").GameEvent} GameEvent */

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
  const timed = event.timed_out ? `${sayOf("timed_out", seat)} ` : "";
  switch (type) {
    case "claims":
      return timed + sayOf(type, seat, { claim: phrase(event.count, event.rank) });
    case "calls":
      return sayOf(type, seat, { shout: shout() }) + (event.tied ? ` ${say("tied", { names: namesAt(event.tied) })}` : "");
    case "shows":
      return reveal(cards.map(rankOf), Boolean(event.lie));
    case "takes":
    case "draws":
    case "passes":
    case "out":
      return timed + sayOf(type, seat);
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
  return lines.length ? say("recap", { story: (lines.length > 4 ? "… " : "") + lines.slice(-4).join(" ") }) : "";
}

/**
 * Who has left or come, and who hosts now.
 * @param {import("./scene.js").Table} before @param {import("./scene.js").Table} after @param {(number | null)[]} me before and after
 */
export function comingsAndGoings(before, after, me) {
  /** @param {typeof before} table @param {typeof before} other */
  const onlyAt = (table, other) => table.lineup.filter(({ id }) => !other.lineup.some((member) => member.id === id));
  const [gone, come] = [onlyAt(before, after), onlyAt(after, before).filter(({ kind }) => kind !== "bot")];
  const bots = gone.filter(({ kind }) => kind === "bot");
  const host = after.host !== before.host && after.lineup.find(({ id }) => id === after.host);
  /** @param {import("./scene.js").Member} member @param {number} index */
  const arrival = (member, index) => {
    const values = { name: member.name, names: member.name, you: me.includes(member.id) };
    if (bots[index]) return say("replaces_bot", { ...values, bot: bots[index].name });
    if (values.you || !after.round || member.kind === "guest") return "";
    return say(after.round.seats.some(({ id }) => id === member.id) ? "is_back" : "joining", values);
  };
  return [
    ...gone.filter(({ id, kind }) => kind === "person" && !me.includes(id)).map((member) => say("has_left", { name: member.name })),
    ...come.map(arrival),
    host && say("new_host", { name: host.name, you: me.includes(host.id) }),
  ].filter(Boolean).join(" ");
}

/** The latest first, and my own plays with the cards that I laid. @param {number} most */
function items(most) {
  return scene.events
    .slice(-most)
    .reverse()
    .flatMap((event) => {
      const mine = event.type === "claims" && event.cards && el("small", { translate: "no" }, `(${event.cards.map(shortName).join(" ")})`);
      const said = preferences.talk && event.remark && quotation(remarkText(event.remark));
      return tell(event) ? [el("li", { class: `told-${event.type}` }, tell(event), mine && " ", mine, said)] : [];
    });
}

byId("open-history").onclick = () => {
  fill(byId("history-list"), ...items(1000));
  dialog("history").showModal();
};

export function paintStory() {
  if (!play()) return;
  redraw(byId("story"), [scene.game?.number, scene.events.at(-1)?.n, forKids(), shout(), preferences.talk], () => items(60));
}
