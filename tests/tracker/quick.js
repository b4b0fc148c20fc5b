/** The quick count with no browser, for test_quick_count.py. It presses only the keys that the screen offers. */
import { screenOf } from "../../src/idoubtit/web/static/js/tracker/quick/screen.js";
import { countIn, deal, newGame, setRules } from "../../src/idoubtit/web/static/js/tracker/quick/taps.js";

const keysOf = ({ offers, ranks, keys, actions }) => [...offers, ...ranks, ...keys, ...actions];
const begun = (rules) => deal(setRules(newGame(), rules));

function tap(game, id) {
  const key = keysOf(screenOf(game)).find((each) => each.id === `quick-${id}`);
  if (!key && id.startsWith("count-")) return tap(tap(game, "more"), id);
  if (typeof key?.press !== "function") throw new Error(`${id} cannot be pressed`);
  return key.press();
}

function shown(game) {
  const { word, ranks, pile } = screenOf(game);
  const tallies = ranks.filter(({ tally }) => tally).map(({ id, tally }) => [id.split("-")[2], tally]);
  return { word, pile, ranks: Object.fromEntries(tallies) };
}

/** What is shown after each list of taps. */
export function follow({ rules, moves }) {
  let game = begun(rules);
  return moves.map((ids) => shown((game = ids.reduce(tap, game))));
}

/** The same after each of many taps at random, with the steps that then stand, and whether Undo took the last one back. */
export function monkey({ rules, seed, taps }) {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  let game = begun(rules);
  return Array.from({ length: taps }, () => {
    const [before, screen] = [game, screenOf(game)];
    const row = [screen.ranks.slice(0, 3), screen.ranks.slice(-2), screen.keys, screen.keys, keysOf(screen)][random(5)];
    const live = [...row, screen.actions[random(screen.actions.length)]].filter(({ press }) => !press.why);
    game = live[random(live.length || 1)]?.press() ?? game;
    const grew = game.steps.length > before.steps.length;
    const undoes = !grew || JSON.stringify(countIn(tap(game, "undo"))) === JSON.stringify(countIn(before));
    return { ...shown(game), steps: game.steps, mode: game.pad.mode, undoes };
  });
}

/** The hidden screen after these taps. */
export const covered = ({ rules, ids }) => screenOf({ ...ids.reduce(tap, begun(rules)), hidden: true });
