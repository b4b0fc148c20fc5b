/** Friends who step away: whom the table is waiting for, and what has changed behind my back. */
import { command, isNew, want } from "./asking.js";
import { hasCompany, isHost, memberAt, seated } from "./state.js";

/** @import { State } from "./state.js" @import { Handlers } from "./vocabulary.js" */

/** A rule is told by itself. A practice round needs everybody's agreement, and then ends by itself. */
const UNTOLD = ["rules", "practice"];

/** Whoever holds up the game by being away, at a table that waits. @param {State} state */
export function awaitedMember(state) {
  const { table, game } = state;
  if (!table?.settings.wait_for_away || table.host === null || table.paused || !game || game.until !== null)
    return null;
  const asked = game.turn === null ? game.waiting : [game.turn];
  return asked.map((seat) => memberAt(state, seat)).find(({ present, covered }) => !present && !covered) ?? null;
}

/** @param {Record<string, unknown>} before @param {Record<string, unknown>} now What a later release has added is no change. */
const differences = (before, now) =>
  Object.entries(now).filter(([name, value]) => !UNTOLD.includes(name) && name in before && before[name] !== value);

/** Since I last took note of them, however many games ago. @param {State} state */
export function ruleChanges(state) {
  const [seen, now] = [state.settingsSeen, state.table?.settings];
  if (!seen || !now || !seated(state) || state.farewell) return { settings: [], rules: [] };
  return { settings: differences(seen, now), rules: differences(seen.rules, now.rules) };
}

/** @param {State} state */
function takeNote(state) {
  if (!state.table) return;
  state.settingsSeen = state.table.settings;
  want(state, { type: "noteSettings", settings: state.table.settings });
}

/** A host who sees them change has changed them. @param {State} state @param {boolean} first snapshot of a connection */
export function followSettings(state, first) {
  const changed = isNew(state, "settings", state.table?.settings);
  if (!seated(state)) return;
  if (state.settingsSeen ? changed && isHost(state) && !first : hasCompany(state) && state.table?.host !== null)
    takeNote(state);
}

/** @satisfies {Partial<Handlers>} */
export const ABSENCE = {
  noteRules: takeNote,
  coverAwaited(state) {
    const member = awaitedMember(state);
    if (member) command(state, "cover", { member: member.id });
  },
};
