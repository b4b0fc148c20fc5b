/** Who has left or come, who hosts now, and who has begun to watch. */
import { listing, say, sentences } from "../common/words.js";

/** @typedef {import("./scene.js").Table} Table @typedef {import("./scene.js").Member} Member */

/** @param {import("./scene.js").Watcher} watcher */
export const watcherName = ({ was, tv }) => was?.name ?? say(tv ? "watcher_tv" : "watcher");

/** @param {Table} table @param {Table} other */
const onlyAt = (table, other) => table.lineup.filter(({ id }) => !other.lineup.some((member) => member.id === id));

/** @param {Member} member @param {Table} before @param {Table} after */
function joined({ id, name }, before, after) {
  const seat = after.round?.seats.findIndex((member) => member.id === id) ?? -1;
  if (seat < 0) return say("joining", { names: name });
  const earlier = before.round?.seats[seat];
  return earlier?.former && earlier.name !== name
    ? say("is_back_as", { name, other: earlier.name })
    : say("is_back", { name });
}

/** Somebody who has given up a seat counts once, though they may go from looking on to watching. @param {Table} table */
const lookingOn = ({ watchers }) =>
  new Map(watchers.filter(({ present }) => present).map((watcher) => [watcher.was?.id ?? watcher.id, watcher]));

/** @param {Table} before @param {Table} after @param {(number | null)[]} me before and after */
export function comingsAndGoings(before, after, me) {
  const [gone, come] = [onlyAt(before, after), onlyAt(after, before).filter(({ kind }) => kind !== "bot")];
  const bots = gone.filter(({ kind }) => kind === "bot");
  const host = after.host !== before.host && after.lineup.find(({ id }) => id === after.host);
  const seen = lookingOn(before);
  const watchers =
    after.host !== null && me.includes(after.host) ? [...lookingOn(after)].filter(([id]) => !seen.has(id)) : [];
  /** @param {Member} member @param {number} index */
  const arrival = (member, index) => {
    const you = me.includes(member.id);
    if (bots[index]) return say("replaces_bot", { name: member.name, you, bot: bots[index].name });
    return !you && after.round && member.kind !== "guest" && joined(member, before, after);
  };
  return sentences(
    ...gone
      .filter(({ id, kind }) => kind === "person" && !me.includes(id))
      .map(({ id, name }) => say(after.removed.includes(id) ? "was_removed" : "has_left", { name })),
    ...come.map(arrival),
    host && say("new_host", { name: host.name, you: me.includes(host.id) }),
    watchers.length && say("is_watching", { names: listing(watchers.map(([, watcher]) => watcherName(watcher))) }),
  );
}
