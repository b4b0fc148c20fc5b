/** The games that a new one has taken the place of. Each can be taken up again. */
import { now } from "../common/clock.js";
import { byId, el, fill } from "../common/dom.js";
import { recall, remember } from "../common/local-storage.js";
import { listing, locale, say } from "../common/words.js";
import { enteredIn } from "./session.js";
import { marked, verbatim } from "./wording.js";

/** @typedef {import("./saved.js").Game} Game @typedef {{at: number, game: Game}} Earlier */

export const EARLIER = "tracked-earlier";
const MOST_KEPT = 20;

/** The latest first. */
const earlierGames = () => recall(EARLIER, /** @type {Earlier[]} */ ([]));

/** The oldest give way when the browser has no more room. @param {Game} game */
export function putAside(game) {
  if (!game.steps.length && !game.undone.length) return;
  const games = [{ at: now(), game }, ...earlierGames()].slice(0, MOST_KEPT);
  for (let count = games.length; count > 0; count--) if (remember(EARLIER, games.slice(0, count))) return;
  // With no room even for one, they all last as long as the page.
  remember(EARLIER, games);
}

/** @param {Earlier} earlier */
const forget = (earlier) =>
  remember(
    EARLIER,
    earlierGames().filter((each) => JSON.stringify(each) !== JSON.stringify(earlier)),
  );

/** @param {(game: Game) => void} takeUp */
export function drawEarlier(takeUp) {
  const when = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const rows = earlierGames().map((earlier) => {
    const { setup, all } = enteredIn(earlier.game);
    const about = say("track_earlier_game", {
      when: when.format(earlier.at),
      count: all.filter(({ type }) => type === "claims").length,
    });
    const open = el(
      "button",
      { type: "button" },
      el("span", {}, ...marked(listing(setup.players.map(verbatim)))),
      el("small", {}, about),
    );
    const remove = el("button", { type: "button", class: "quiet" }, say("track_remove"));
    open.onclick = () => {
      forget(earlier);
      takeUp(earlier.game);
    };
    remove.onclick = () => {
      const sure = el("button", { type: "button", class: "red" }, say("track_remove_for_good"));
      sure.onclick = () => [forget(earlier), drawEarlier(takeUp)];
      remove.replaceWith(sure);
      sure.focus();
    };
    return el("li", {}, open, remove);
  });
  byId("earlier").hidden = !rows.length;
  byId("earlier-kept").textContent = say("track_earlier.kept", { count: MOST_KEPT });
  fill(byId("earlier-games"), ...rows);
}
