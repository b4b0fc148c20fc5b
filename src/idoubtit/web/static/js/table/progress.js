/** Keeping each game that I sit in, and saying at its end what it did for my rating and the ladder. */
import { Failure, serverIsBack } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { plain, signed } from "../common/figures.js";
import { collect, collectOwed, owe } from "../common/progress/keeping.js";
import { ratingsAfter } from "../common/progress/rating.js";
import { nextStep, titleOf } from "../common/progress/ladder.js";
import { all } from "../common/indexed-db.js";
import { say } from "../common/words.js";
import { code, hasCompany, isHost, play, scene } from "./scene.js";

const place = byId("progress");
/** The game and its stage, as last acted on. */
let noted = "";
/** Noted again on leaving, since another tab may have found the game at rest before my last move. @type {() => unknown} */
let owing = () => {};
addEventListener("pagehide", () => owing());

/** @param {import("../common/progress/ladder.js").Step} step */
async function beaten(step) {
  const next = nextStep(await all("ladder"));
  return el(
    "div",
    { class: "beaten" },
    face(step.avatar, "glum"),
    el(
      "p",
      { class: "grow" },
      el("b", {}, say("ladder_won", { name: titleOf(step) })),
      say(`ladder_secret_${step.id}`),
    ),
    el(
      "a",
      { class: "button gold", href: "/ladder" },
      next ? say("ladder_go_on", { name: titleOf(next) }) : say("ladder_see"),
    ),
  );
}

/** @param {number} number @param {number | null} me @returns {Promise<import("../common/dom.js").Child[]>} */
async function keep(number, me) {
  try {
    const { game, kept, step, bar } = await collect(code, number, me);
    if (!kept) return [el("p", {}, say("kept_deleted"))];
    const rated = ratingsAfter(await all("games")).find((each) => each.game.id === game.id);
    const text = rated
      ? say("kept_rating", { rating: plain(rated.rating), change: signed(rated.change) })
      : say("kept_game");
    return [
      el("a", { href: "/games" }, text),
      step && (await beaten(step)),
      bar && el("p", { class: "notice small" }, say(`ladder_barred_${bar}`)),
    ];
  } catch (error) {
    if (error instanceof Failure && !error.status) return serverIsBack().then(() => keep(number, me));
    return [
      el("p", { class: "notice", role: "alert" }, say("kept_not", { why: /** @type {Error} */ (error).message })),
    ];
  }
}

export function paintProgress() {
  const now = play();
  if (!now) return;
  const { table, round, game } = now;
  const me = table.shared ? null : (scene.you?.seat ?? null);
  const mine = (table.shared ? isHost() : me !== null) && !round.practice && !round.second_try;
  const alone = !hasCompany();
  const stage = `${game.number} ${game.over} ${mine} ${alone}`;
  if (stage === noted) return;
  noted = stage;
  fill(place, round.second_try && el("p", {}, say("second_try_over")));
  owing = () => mine && !game.over && owe(code, game.number, { me, alone });
  if (mine) owe(code, game.number, { me, alone });
  if (mine && game.over) keep(game.number, me).then((parts) => noted === stage && fill(place, ...parts));
  // An earlier game here may have ended while I was away. If it cannot be kept, the page of my games says why.
  else if (game.number > 1) collectOwed(`${code}.${game.number}`).catch(() => {});
}
