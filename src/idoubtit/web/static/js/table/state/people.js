/** The people at a table, as one reader knows them: their names, who has left or come, and who is watching. */
import { message } from "./state.js";

/** @import { Member, Table, Watcher } from "./protocol.js" */

/**
 * A seat goes by its player's present name, not the one that it was dealt under.
 * Whoever has none goes by their animal, unless that is what somebody else is called.
 * @param {Table} table @param {(avatar: string) => string} animal in the reader's language @returns {Table}
 */
export function withNames(table, animal) {
  const { lineup, round, watchers } = table;
  const seats = round?.seats.map((seat) => ({ ...seat, ...seat.now })) ?? [];
  const everybody = [...lineup, ...watchers.flatMap(({ was }) => was ?? []), ...seats];
  const present = (/** @type {Member} */ member) => everybody.find(({ id }) => id === member.id) ?? member;
  /** @param {Member} member */
  const shown = (member) => {
    const { name, named, avatar } = present(member);
    const word = named ? name : animal(avatar);
    const taken = everybody.some(
      (other) => other.id !== member.id && present(other).name.toLowerCase() === word.toLowerCase(),
    );
    return { ...member, name: taken ? name : word, named, avatar };
  };
  return {
    ...table,
    lineup: lineup.map(shown),
    round: round && { ...round, seats: round.seats.map(shown) },
    watchers: watchers.map((watcher) => ({ ...watcher, was: watcher.was && shown(watcher.was) })),
  };
}

/** @param {Watcher} watcher */
export const watcherName = ({ was, tv }) => was?.name ?? message(tv ? "watcher_tv" : "watcher");

/** @param {Table} table @param {Table} other */
const onlyAt = (table, other) => table.lineup.filter(({ id }) => !other.lineup.some((member) => member.id === id));

/** @param {Member} member @param {Table} before @param {Table} after */
function joined({ id, name }, before, after) {
  const seat = after.round?.seats.findIndex((member) => member.id === id) ?? -1;
  if (seat < 0) return message("joining", { names: name });
  const earlier = before.round?.seats[seat];
  return earlier?.former && earlier.name !== name
    ? message("is_back_as", { name, other: earlier.name })
    : message("is_back", { name });
}

/** Somebody who has given up a seat counts once, though they may go from looking on to watching. @param {Table} table */
const lookingOn = ({ watchers }) =>
  new Map(watchers.filter(({ present }) => present).map((watcher) => [watcher.was?.id ?? watcher.id, watcher]));

/** @param {Table} before @param {Table} after @param {(number | null)[]} me before and after */
export function comingsAndGoings(before, after, me) {
  if (after.gathers && !before.round) return [];
  const [gone, come] = [onlyAt(before, after), onlyAt(after, before).filter(({ kind }) => kind !== "bot")];
  const bots = gone.filter(({ kind }) => kind === "bot");
  const host = after.host !== before.host && after.lineup.find(({ id }) => id === after.host);
  const seen = lookingOn(before);
  const watchers =
    after.host !== null && me.includes(after.host) ? [...lookingOn(after)].filter(([id]) => !seen.has(id)) : [];
  /** @param {Member} member @param {number} index */
  const arrival = (member, index) => {
    const you = me.includes(member.id);
    if (bots[index]) return message("replaces_bot", { name: member.name, you, bot: bots[index].name });
    return !you && after.round && member.kind !== "guest" && joined(member, before, after);
  };
  return [
    ...gone
      .filter(({ id, kind }) => kind === "person" && !me.includes(id))
      .map(({ id, name }) => message(after.removed.includes(id) ? "was_removed" : "has_left", { name })),
    ...come.map(arrival),
    host && message("new_host", { name: host.name, you: me.includes(host.id) }),
    watchers.length &&
      message("is_watching", { names: message("and", { items: watchers.map(([, watcher]) => watcherName(watcher)) }) }),
  ].flatMap((each) => each || []);
}
