/** The names by which one reader knows the people at a table. Each has one name, wherever on the page they appear. */

/** @typedef {import("./scene.js").Table} Table @typedef {import("./scene.js").Member} Member */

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
