/** The end of a game: places, awards, the running score and the rematch. */
import { ANIMALS } from "../animals.js";
import { byId, el, fill, redraw, stillMotion } from "../dom.js";
import { offer } from "../tap.js";
import { listing, say, sentences } from "../words.js";
import { animalAt } from "./felt.js";
import { dealNext, goTo, hostName, owesAgreement } from "./lobby.js";
import { showNextDealClash } from "./rules-dialog.js";
import { code, isHost, isMe, memberAt, nameOf, play, sayOf, scene } from "./scene.js";
import { namesAt } from "./story.js";

const rematch = byId("rematch");
rematch.onclick = () => (isHost() ? dealNext() : goTo("lobby"));
byId("result-lobby").onclick = () => goTo("lobby");

/** @param {import("./scene.js").Result} result @param {number} seat @param {boolean} scored */
function placeRow({ place, cards, award }, seat, scored) {
  const { name, wins, points } = memberAt(seat);
  const left = cards ? say("cards_left", { count: cards }) : say("went_out");
  return el(
    "li",
    { class: `${place === 1 ? "first" : ""} ${isMe(seat) ? "mine" : ""}` },
    el("b", { class: "place" }, say("place", { place: place })),
    animalAt(seat),
    el(
      "span",
      { class: "grow" },
      el("bdi", {}, name),
      isMe(seat) && el("b", {}, ` (${say("you")})`),
      el("span", { class: "muted small" }, ` ${left}`),
      el("small", {}, say(`award_${award.name}`, { count: award.times })),
    ),
    scored && el("span", { class: "score small" }, el("b", {}, say("points", { count: points })), say("score", { count: wins })),
  );
}

/** Who starts the rematch, who is new in it, and who would be dealt in though away. @param {import("./scene.js").Table} table @param {import("./scene.js").Round} round */
function nextGame(table, round) {
  const joining = table.lineup.filter(({ id }) => !round.seats.some((member) => member.id === id)).map(nameOf);
  const away = table.lineup.filter(({ present }) => !present).map(nameOf);
  return [
    joining.length && say("joining", { names: listing(joining) }),
    away.length && say("away_next", { names: listing(away) }),
    !isHost() && table.host !== null && say("waiting_rematch", { name: hostName(table) }),
  ].filter(Boolean).join(" ");
}

/** Whether somebody is placed by fewer cards than they hold. @param {import("./scene.js").Play} now */
const lastCallWasFree = ({ round, game }) => round.rules["last-call"] === "free" && round.results?.some(({ cards }, seat) => cards < game.sizes[seat]) && scene.events.findLast(({ type }) => type === "shows" || type === "stands")?.lie === false;

function celebrate() {
  const pieces = Array.from({ length: stillMotion() ? 0 : 44 }, () => {
    const piece = el("i");
    for (const name of ["x", "wait", "hue"]) piece.style.setProperty(`--${name}`, String(Math.random()));
    return piece;
  });
  fill(byId("confetti"), ...pieces);
  byId("result-title").focus();
}

let celebrated = 0;

export function paintResults() {
  const now = play();
  const results = now?.round.results;
  if (!now || !results || byId("screen-results").hidden) return offer(rematch, null);
  const { table, round, game } = now;
  const seats = results.map((_, seat) => seat).sort((a, b) => results[a].place - results[b].place);
  const winners = seats.filter((seat) => results[seat].place === 1);
  const title = winners.length > 1 ? say("shared_win", { names: namesAt(winners) }) : sayOf("wins", winners[0]);
  const scored = !round.practice;
  byId("winners").textContent = winners.map((seat) => ANIMALS[memberAt(seat).avatar]).join(" ");
  byId("result-title").textContent = round.practice ? say("practice_over") : title;
  redraw(byId("places"), [game.number, round.seats], () => seats.map((seat) => placeRow(results[seat], seat, scored)));
  byId("points-note").textContent = sentences(scored && say("points_note"), lastCallWasFree(now) && say("free_last_call"));
  const offered = isHost() || owesAgreement(table);
  rematch.hidden = !offered;
  rematch.textContent = say(!isHost() ? "pact_title" : round.practice ? "real_game" : "rematch");
  const clash = showNextDealClash(table, byId("result-clash"));
  offer(rematch, offered && !(clash && isHost()) && game.number, { delay: 700, why: say("why_clash") });
  byId("result-status").textContent = nextGame(table, round);
  const reader = `${scene.you ? `&me=${scene.you.seat}` : ""}${round.kids ? "&kids=1" : ""}`;
  byId("review", HTMLAnchorElement).href = `/review?table=${code}&game=${game.number}${reader}`;
  byId("download", HTMLAnchorElement).href = `/api/tables/${code}/games/${game.number}/record`;
  if (celebrated !== game.number) celebrate();
  celebrated = game.number;
}
