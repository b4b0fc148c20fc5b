/** The end of a game: places, awards, the story, the running score and the rematch. */
import { ask } from "../common/api.js";
import { byId, download, el, fill, redraw, stillMotion } from "../common/dom.js";
import { highlightParts } from "../common/highlights.js";
import { offer } from "../common/tap.js";
import { listing, say, sentences } from "../common/words.js";
import { lineFor, remarkText, rivalsFrom } from "./banter.js";
import { iSkipped } from "./hurrying.js";
import { dealNext, goTo, hostName, owesAgreement } from "./lobby.js";
import { toast } from "./notices.js";
import { sharePicture } from "./picture.js";
import { command } from "./requests.js";
import { showNextDealClash } from "./rules-dialog.js";
import { code, isHost, isMe, memberAt, nameOf, ownHighlights, play, sayOf, scene } from "./scene.js";
import { animalAt } from "./seats.js";
import { preferences, sound } from "./sound.js";
import { namesAt } from "./story.js";

/** Rematch comes where Skip was, which the impatient tap more than once. */
const [REMATCH_MS, AFTER_SKIP_MS] = [700, 2000];
const rematch = byId("rematch");
rematch.onclick = () => (isHost() ? dealNext() : goTo("lobby"));
byId("result-lobby").onclick = () => goTo("lobby");
byId("hide-cards").onclick = async () =>
  (await command("configure", { settings: { ...scene.table?.settings, face_up: false } })) && dealNext();
byId("share-picture").onclick = () => {
  const now = play();
  if (now) sharePicture(now.round, title(now, false));
};
// Not a link, since a locked table gives its records only for a seat's token.
byId("download").onclick = () => {
  const number = scene.game?.number;
  ask(`/api/tables/${code}/games/${number}/record`).then(
    (text) => download(new File([text], `${code}-${number}.txt`, { type: text.type })),
    (failure) => toast(failure.message),
  );
};

/** The seats that took the match if it is over, or else the game. @param {import("./scene.js").Play} now */
function winnersOf({ table, round }) {
  const champions = round.seats.flatMap(({ id }, seat) => (table.match?.winners.includes(id) ? [seat] : []));
  return champions.length ? champions : (round.results ?? []).flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
}

/** @param {import("./scene.js").Play} now @param {boolean} toMe whether the reader is "you" */
function title(now, toMe) {
  const [winners, match] = [winnersOf(now), now.table.match?.winners.length];
  if (now.round.practice) return say("practice_over");
  if (winners.length > 1) return say(match ? "match_shared" : "shared_win", { names: namesAt(winners) });
  const [seat] = winners;
  return sayOf(match ? "match_won" : now.round.results?.[seat].played_for ? "bot_wins" : "wins", seat, {
    you: toMe && isMe(seat),
  });
}

/** @param {import("./scene.js").Table} table */
function matchText({ match, lineup }) {
  if (!match) return "";
  const close = match.winners.length ? [] : lineup.filter((member) => member.match_wins === match.wins - 1).map(nameOf);
  return sentences(
    say("match_so_far", { wins: match.wins, count: match.games }),
    close.length && say("match_point", { names: listing(close) }),
  );
}

/** A winning rival has it. When a person wins, one of the losers does. @param {number[]} winners */
function lastWord(winners) {
  const rivals = preferences.talk ? rivalsFrom(scene.game?.number ?? 0) : [];
  const seat = rivals.find((each) => winners.includes(each)) ?? rivals[0];
  const [line] = seat === undefined ? [] : lineFor(seat, winners.includes(seat) ? "won" : "lost");
  return line ? say("labelled", { label: memberAt(seat).name, text: say("quoted", { text: line.text }) }) : "";
}

/** @param {import("./scene.js").Member} member */
function score({ wins, points, match_wins: count }) {
  const match = scene.table?.match;
  if (!match)
    return el(
      "span",
      { class: "score small" },
      el("b", {}, say("points", { count: points })),
      say("score", { count: wins }),
    );
  const stars = Array.from({ length: match.wins }, (_, at) => el("i", { class: at < count ? "won" : null }));
  return el(
    "span",
    { class: "score stars", role: "img", "aria-label": say("match_score", { count, wins: match.wins }) },
    ...stars,
  );
}

/** @param {import("./scene.js").Result} result @param {number} seat @param {boolean} scored */
function placeRow({ place, cards, award, played_for }, seat, scored) {
  const member = memberAt(seat);
  const left = cards ? say("cards_left", { count: cards }) : say("went_out");
  return el(
    "li",
    { class: `${place === 1 ? "first" : ""} ${isMe(seat) ? "mine" : ""}` },
    el("b", { class: "place" }, say("place", { place: place })),
    animalAt(seat, place === 1 ? "glad" : "calm"),
    el(
      "span",
      { class: "grow" },
      el("bdi", {}, member.name),
      isMe(seat) && el("b", {}, ` (${say("you_tag")})`),
      " ",
      el("span", { class: "muted small cards-left" }, left),
      el("small", {}, played_for ? sayOf("bot_played", seat) : say(`award_${award.name}`, { count: award.times })),
    ),
    scored && score(member),
  );
}

/** @param {import("../common/highlights.js").Highlight} highlight @param {import("./scene.js").Round} round */
function highlightRow(highlight, round) {
  const said = preferences.talk && highlight.remark && remarkText(highlight.remark);
  return el("li", {}, ...highlightParts(highlight, round, scene.table?.shared ? undefined : scene.you?.seat, said));
}

/** Who starts the rematch, who is new in it, and who would be dealt in though away. @param {import("./scene.js").Table} table @param {import("./scene.js").Round} round */
function nextGame(table, round) {
  const joining = table.lineup.filter(({ id }) => !round.seats.some((member) => member.id === id)).map(nameOf);
  const away = table.lineup.filter(({ present }) => !present).map(nameOf);
  return [
    joining.length && say("joining", { names: listing(joining) }),
    away.length && say("away_next", { names: listing(away) }),
    !isHost() && table.host !== null && say("waiting_rematch", { name: hostName(table) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether somebody is placed by fewer cards than they hold. @param {import("./scene.js").Play} now */
const lastCallWasFree = ({ round, game }) =>
  round.rules["last-call"] === "free" &&
  round.results?.some(({ cards }, seat) => cards < game.sizes[seat]) &&
  scene.events.findLast(({ type }) => type === "shows" || type === "stands")?.lie === false;

function celebrate() {
  const pieces = Array.from({ length: stillMotion() ? 0 : 44 }, () => {
    const piece = el("i");
    for (const name of ["x", "wait", "hue"]) piece.style.setProperty(`--${name}`, String(Math.random()));
    return piece;
  });
  fill(byId("confetti"), ...pieces);
  byId("result-title").focus({ preventScroll: true });
  sound("win");
}

let celebrated = 0;

export function paintResults() {
  const now = play();
  const results = now?.round.results;
  if (!now || !results || byId("screen-results").hidden) return offer(rematch, null);
  const { table, round, game } = now;
  const seats = results.map((_, seat) => seat).sort((a, b) => results[a].place - results[b].place);
  const [winners, scored] = [winnersOf(now), !round.practice && !round.second_try];
  byId("screen-results").classList.toggle("champion", Boolean(table.match?.winners.length));
  redraw(byId("winners"), [game.number, winners.map((seat) => memberAt(seat).avatar)], () =>
    winners.map((seat) => animalAt(seat, "glad")),
  );
  byId("result-title").textContent = title(now, true);
  byId("result-match").textContent = scored ? matchText(table) : "";
  byId("last-word").textContent = scored ? lastWord(winners) : "";
  redraw(byId("highlights"), [game.number, preferences.talk, scene.you?.seat, round.seats], () =>
    ownHighlights(round).map((each) => highlightRow(each, round)),
  );
  redraw(byId("places"), [game.number, scene.you?.seat, round.seats], () =>
    seats.map((seat) => placeRow(results[seat], seat, scored)),
  );
  byId("points-note").textContent = sentences(
    scored && !table.match && say("points_note"),
    lastCallWasFree(now) && say("free_last_call"),
  );
  const again =
    !table.match || !table.settings.match ? "rematch" : table.match.winners.length ? "new_match" : "next_game";
  byId("hide-cards").hidden = !isHost() || !table.settings.face_up || round.practice;
  const offered = isHost() || owesAgreement(table);
  rematch.hidden = !offered;
  rematch.textContent = say(!isHost() ? "pact_title" : scored ? again : "real_game");
  const clash = showNextDealClash(table, byId("result-clash"));
  offer(rematch, offered && !(clash && isHost()) && game.number, {
    delay: iSkipped() ? AFTER_SKIP_MS : REMATCH_MS,
    why: say("why_clash"),
  });
  byId("result-status").textContent = nextGame(table, round);
  const reader = `${scene.you ? `&me=${scene.you.seat}` : ""}${round.kids ? "&kids=1" : ""}`;
  byId("review", HTMLAnchorElement).href = `/review?table=${code}&game=${game.number}${reader}`;
  const mayRead = !table.locked || (table.shared ? isHost() : scene.you !== null);
  byId("download").hidden = !mayRead;
  // A practice round's lessons force a wrong call, which Review would blame on the player.
  byId("review").hidden = !mayRead || round.practice;
  if (celebrated !== game.number) celebrate();
  celebrated = game.number;
}
