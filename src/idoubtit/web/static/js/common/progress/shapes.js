/** What a row must be like to be let into the store, from a file or from the server's copy. */

/** A shape gives back the part of a value that it knows, or throws. @typedef {(value: any) => any} Shape */

/** @param {(value: any) => boolean} test @returns {Shape} */
const when = (test) => (value) => {
  if (!test(value)) throw new TypeError();
  return value;
};
const text = (/** @type {number} */ most) => when((value) => typeof value === "string" && value.length <= most);
const whole = (/** @type {number} */ most, least = 0) =>
  when((value) => Number.isInteger(value) && value >= least && value <= most);
const flag = when((value) => typeof value === "boolean");
/** @param {Shape} shape @returns {Shape} */
const orNull = (shape) => (value) => (value === null ? null : shape(value));
/** @param {Shape} shape @returns {Shape} */
const optional = (shape) => (value) => (value === undefined ? undefined : shape(value));
/** @param {Shape} shape @returns {Shape} */
const listOf = (shape) => (value) => when(Array.isArray)(value).map(shape);
/** @param {Record<string, Shape>} shapes @returns {Shape} */
const fields = (shapes) => (value) =>
  Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, shape(value[name])]));

/** Half of a surrogate pair could not be sent to the server. */
const id = when((value) => typeof value === "string" && /^\P{Cs}{0,200}$/u.test(value));
const [at, count] = [whole(8e15), whole(1e6)];
const TALLY = { truths: count, bluffs: count, got_away: count, calls_right: count, calls_wrong: count };
const game = fields({
  id,
  at,
  preset: text(40),
  players: listOf(fields({ name: text(200), avatar: text(40), bot: orNull(text(40)), named: optional(flag) })),
  places: listOf(whole(100, 1)),
  me: orNull(whole(99)),
  tally: orNull(fields(TALLY)),
  provable: orNull(fields({ seen: count, caught: count })),
  kids: flag,
  helped: flag,
  stand_in: optional(flag),
  challenge: optional(fields({ id: text(40), met: flag })),
});
/** @type {Record<string, Shape>} */
export const SHAPES = {
  games: (value) =>
    when(({ players, places, me }) => players.length === places.length && (me ?? 0) < players.length)(game(value)),
  records: fields({ id, text: text(20e6) }),
  ladder: fields({ id, at, result: optional(fields({ ...TALLY, place: whole(100, 1), of: whole(100, 1) })) }),
  notebook: fields({ id, at, notes: listOf(fields({ rival: text(40), line: whole(100), pile: count, bluff: flag })) }),
  answers: fields({
    id,
    at,
    kind: text(40),
    level: whole(100, 1),
    right: flag,
    day: orNull(when((value) => /^\d{4}-\d\d-\d\d$/.test(value))),
    zone: optional(whole(1440, -1440)),
  }),
};
