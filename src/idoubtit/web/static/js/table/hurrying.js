/** Getting on with it: letting claims go until my turn, and skipping to the results once only bots are left. */
import { byId } from "../common/dom.js";
import { offer } from "../common/tap.js";
import { say } from "../common/words.js";
import { command, move } from "./requests.js";
import { draw, isLastPlay, isPlayer, live, onTv, play, scene } from "./scene.js";

const [letAllGo, skip] = [byId("let-all-go"), byId("skip")];
/** The game in which I am letting claims go, and the last prompt that was answered so. */
const waving = { game: 0, prompt: 0 };

letAllGo.onclick = () => {
  waving.game = waving.game ? 0 : (scene.game?.number ?? 0);
  draw();
};

let skipped = 0;
export const iSkipped = () => skipped === scene.game?.number;
skip.onclick = () => {
  skipped = scene.game?.number ?? 0;
  command("skip", { game: skipped });
};

/** @param {import("./scene.js").Play} now @param {import("./scene.js").You} you */
function letThemGo({ round, game }, you) {
  if (game.turn === you.seat || waving.game !== game.number) waving.game = 0;
  // Where only the next player calls, or two play, there is only ever one claim before my turn.
  letAllGo.hidden = round.practice || round.rules.callers === "next" || round.seats.length < 3;
  letAllGo.ariaPressed = String(Boolean(waving.game));
  offer(letAllGo, !letAllGo.hidden && game.turn !== you.seat && game.number, { why: say("why_my_turn") });
  if (!waving.game || !live() || !game.waiting.includes(you.seat) || isLastPlay(game) || waving.prompt === game.prompt)
    return;
  waving.prompt = game.prompt;
  queueMicrotask(() => move("let-go"));
}

export function paintHurrying() {
  const now = play();
  if (!now) return;
  const { table, round, game } = now;
  if (scene.you && !table.shared) letThemGo(now, scene.you);
  const people = round.seats.filter(
    ({ id, kind }, seat) => kind !== "bot" && !game.out.includes(seat) && table.lineup.some((each) => each.id === id),
  );
  const possible = !people.length && !game.over && isPlayer() && !onTv;
  skip.hidden = !possible;
  if (possible) byId("onlooker").hidden = false;
}
