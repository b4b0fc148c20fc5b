/** The games themselves, the latest first. */
import { link } from "../common/addresses.js";
import { byId, el, fill, symbol } from "../common/dom.js";
import { face } from "../common/faces.js";
import { dayAndTime, signed } from "../common/figures.js";
import { showProblem } from "../common/problem.js";
import { addNew, deleteGame, one } from "../common/indexed-db.js";
import { knows, listing, say } from "../common/words.js";
import { presetName } from "./form.js";
import { stepOf } from "../common/progress/ladder.js";
import { ratingsAfter } from "../common/progress/rating.js";

/** @import { Game } from "../common/indexed-db.js" */

const AT_A_TIME = 15;
const MOST_FACES = 3;
let shown = AT_A_TIME;
/** Deleted on this visit, and still listed so that it can be undone. @type {Map<string, {game: Game, text: string}>} */
const deleted = new Map();

/** @param {Game} game */
export const reviewLink = ({ id, kids }) =>
  link(`/review?${new URLSearchParams({ kept: id, ...(kids && { kids: "1" }) })}`);

/** @param {Game["players"][number]} player */
const nameOf = ({ name, avatar, named }) =>
  named === false && knows(`animal_${avatar}`) ? say(`animal_${avatar}`) : name;

/** @param {Game} game */
export function outcome({ players, places, me, challenge }) {
  const step = stepOf(challenge?.id);
  if (step) return say(challenge?.met ? "ladder_game_won" : "ladder_game_lost", { name: say(`rung_${step.id}`) });
  const names = (/** @type {(seat: number) => boolean} */ wanted) =>
    listing(players.filter((_, seat) => wanted(seat)).map(nameOf));
  if (me === null) return say("games_family", { names: names((seat) => places[seat] === 1) });
  return say(places[me] === 1 ? "games_won" : "games_placed", {
    place: places[me],
    names: names((seat) => seat !== me),
  });
}

/** @param {() => Promise<unknown>} work */
const changing = (work) => () => work().catch((fault) => showProblem(byId("problem"), fault.message));

/** @param {Game} game @param {number | undefined} moved the rating */
function row(game, moved) {
  const { id, players, me } = game;
  const gone = deleted.get(id);
  if (gone) {
    const undo = el("button", { type: "button", "data-key": id }, say("undo"));
    undo.onclick = changing(() => addNew({ games: [game], records: [{ id, text: gone.text }] }));
    return el("li", { class: "row" }, el("span", { class: "grow muted" }, say("games_deleted")), undo);
  }
  const remove = el(
    "button",
    {
      type: "button",
      class: "quiet square",
      "data-key": id,
      "aria-label": say("games_delete", { when: dayAndTime(game.at) }),
    },
    symbol("icon-close", "icon"),
  );
  remove.onclick = changing(async () => {
    const text = (await one("records", id))?.text ?? "";
    await deleteGame(id);
    deleted.set(id, { game, text });
  });
  const faces = players
    .filter((_, seat) => seat !== me)
    .slice(0, MOST_FACES)
    .map(({ avatar }) => face(avatar));
  const facts = [
    game.challenge && say(stepOf(game.challenge.id) ? "ladder_title" : "deal_title"),
    presetName(game.preset),
    dayAndTime(game.at),
    game.stand_in && say("games_stand_in"),
  ]
    .filter(Boolean)
    .join(" · ");
  const toReview = el(
    "a",
    {
      class: `button grow ${(game.challenge?.met ?? game.places[me ?? -1] === 1) ? "won" : ""}`,
      href: reviewLink(game),
    },
    el("span", { class: "faces" }, ...faces),
    el("span", { class: "grow" }, el("b", {}, outcome(game)), el("small", {}, facts)),
    moved !== undefined && el("span", { class: "moved" }, signed(moved)),
  );
  return el("li", { class: "row" }, toReview, remove);
}

/** @param {Game[]} games oldest first */
export function drawList(games) {
  for (const { id } of games) deleted.delete(id);
  const moved = new Map(ratingsAfter(games).map(({ game, change }) => [game.id, change]));
  const listed = [...games, ...[...deleted.values()].map(({ game }) => game)].sort((a, b) => b.at - a.at);
  const focused = document.activeElement?.getAttribute("data-key");
  fill(byId("games"), ...listed.slice(0, shown).map((game) => row(game, moved.get(game.id))));
  for (const button of byId("games").querySelectorAll("button")) if (button.dataset.key === focused) button.focus();
  fill(byId("list-title"), say("games_count", { count: games.length }));
  [byId("list").hidden, byId("no-games").hidden, byId("more").hidden] = [
    !listed.length,
    listed.length > 0,
    listed.length <= shown,
  ];
  byId("more").onclick = () => {
    shown += 4 * AT_A_TIME;
    drawList(games);
  };
}

export const forgetDeleted = () => deleted.clear();
