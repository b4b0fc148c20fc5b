/** The end of a game: places, awards, the story, the running score, my rating and the rematch. */
import { link } from "../../common/addresses.js";
import { byId, el, redraw } from "../../common/dom.js";
import { plain, signed } from "../../common/figures.js";
import { highlightParts } from "../../common/highlights.js";
import { stepOf, titleOf } from "../../common/progress/ladder.js";
import { offer } from "../../common/tap.js";
import { listing, say, sentences } from "../../common/words.js";
import { clashOf, isHost, isMe, memberAt, mySeat, rivalsFrom, who } from "../state/state.js";
import { lineFor, namesAt, remarkText } from "../wording.js";
import { dailyEnding, onwardLabel, rungEnding } from "./goal.js";
import { hostName, owesAgreement } from "./lobby.js";
import { animalAt, hide, mark, write } from "./parts.js";

/**
 * @import { Highlight, Member, Result, Round, Table } from "../state/protocol.js"
 * @import { Kept, Play } from "../state/state.js"
 */

/** Rematch comes where Skip was, which the impatient tap more than once. */
const [REMATCH_MS, AFTER_SKIP_MS] = [700, 2000];

/** Not those that would credit somebody with what a bot did for them. @param {Round} round */
export const ownHighlights = ({ highlights, results }) =>
  (highlights ?? []).filter(({ covered, caller }) => !covered && !results?.[caller ?? -1]?.played_for);
/** @param {Result[]} results */
export const byPlace = (results) => results.map((_, seat) => seat).sort((a, b) => results[a].place - results[b].place);
/** @param {Member} member */
const nameOf = ({ name }) => name;

/** The seats that took the rung, or the match if it is over, or else the game. @param {Play} now */
function winnersOf(now) {
  const [{ table, round }, ending] = [now, rungEnding(now)];
  if (ending) return [ending.seat];
  const champions = round.seats.flatMap(({ id }, seat) => (table.match?.winners.includes(id) ? [seat] : []));
  return champions.length ? champions : (round.results ?? []).flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
}

/** @param {Play} now @param {boolean} toMe whether the reader is "you" */
export function resultTitle(now, toMe) {
  const [winners, match] = [winnersOf(now), now.table.match?.winners.length];
  const ending = rungEnding(now);
  if (ending) return toMe ? ending.title : ending.toShare;
  if (now.round.practice) return say("practice_over");
  const [seat] = winners;
  const about = (/** @type {number} */ each) => ({ ...who(now, each), you: toMe && isMe(now, each) });
  const byBot = winners.filter((each) => now.round.results?.[each].played_for);
  if (winners.length === 1 && !match) return say(byBot.length ? "bot_wins" : "wins", about(seat));
  return sentences(
    winners.length > 1
      ? say(match ? "match_shared" : "shared_win", { names: namesAt(now, winners) })
      : say("match_won", about(seat)),
    ...byBot.map((each) => say("bot_played", about(each))),
  );
}

/** @param {Table} table */
function matchText({ match, lineup }) {
  if (!match) return "";
  const close = match.winners.length ? [] : lineup.filter((member) => member.match_wins === match.wins - 1).map(nameOf);
  return sentences(
    say("match_so_far", { wins: match.wins, count: match.games }),
    close.length && say("match_point", { names: listing(close) }),
  );
}

/** A winning rival has it. When a person wins, one of the losers does. @param {Play} now @param {number[]} winners */
function lastWord(now, winners) {
  const rivals = now.preferences.talk ? rivalsFrom(now, now.game.number) : [];
  const seat = rivals.find((each) => winners.includes(each)) ?? rivals[0];
  const line = seat !== undefined && lineFor(now, seat, winners.includes(seat) ? "won" : "lost");
  return line ? say("labelled", { label: memberAt(now, seat).name, text: say("quoted", { text: line }) }) : "";
}

/** @param {Table} table @param {Member} member */
function score({ match }, { wins, bot_wins, points, match_wins: count, match_bot_wins }) {
  const byBot = match ? match_bot_wins : bot_wins;
  const note = byBot ? say("wins_by_bot", { count: byBot }) : "";
  if (!match)
    return el(
      "span",
      { class: "score small" },
      el("b", {}, say("points", { count: points })),
      say("score", { count: wins }),
      note && el("small", {}, note),
    );
  const stars = Array.from({ length: match.wins }, (_, at) => el("i", { class: at < count ? "won" : null }));
  return el(
    "span",
    {
      class: "score stars",
      role: "img",
      "aria-label": sentences(say("match_score", { count, wins: match.wins }), note),
    },
    ...stars,
    note && el("small", {}, note),
  );
}

/** @param {Play} now @param {Result} result @param {number} seat @param {boolean} scored */
function placeRow(now, { place, cards, award, played_for }, seat, scored) {
  const member = memberAt(now, seat);
  const left = cards ? say("cards_left", { count: cards }) : say("went_out");
  return el(
    "li",
    { class: `${place === 1 ? "first" : ""} ${isMe(now, seat) ? "mine" : ""}` },
    el("b", { class: "place" }, say("place", { place: place })),
    animalAt(now, seat, place === 1 ? "glad" : "calm"),
    el(
      "span",
      { class: "grow" },
      el("bdi", {}, member.name),
      isMe(now, seat) && el("b", {}, ` (${say("you_tag")})`),
      " ",
      el("span", { class: "muted small cards-left" }, left),
      el(
        "small",
        {},
        played_for ? say("bot_played", who(now, seat)) : say(`award_${award.name}`, { count: award.times }),
      ),
    ),
    scored && score(now.table, member),
  );
}

/** @param {Play} now @param {Highlight} highlight */
function highlightRow(now, highlight) {
  const said = now.preferences.talk && highlight.remark && remarkText(highlight.remark);
  return el("li", {}, ...highlightParts(highlight, now.round, mySeat(now), said));
}

/** Who starts the rematch, who is new in it, and who would be dealt in though away. @param {Play} now */
function nextGame(now) {
  const { table, round } = now;
  if (table.gathers) return "";
  const joining = table.lineup.filter(({ id }) => !round.seats.some((member) => member.id === id)).map(nameOf);
  const away = table.lineup.filter(({ present }) => !present).map(nameOf);
  return [
    joining.length && say("joining", { names: listing(joining) }),
    away.length && say(table.settings.wait_for_away ? "away_next_waits" : "away_next", { names: listing(away) }),
    !isHost(now) && table.host !== null && say("waiting_rematch", { name: hostName(table) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether somebody is placed by fewer cards than they hold. @param {Play} now */
const lastCallWasFree = ({ round, game, events }) =>
  round.rules["last-call"] === "free" &&
  round.results?.some(({ cards }, seat) => cards < game.sizes[seat]) &&
  events.findLast(({ type }) => type === "shows" || type === "stands")?.lie === false;

/** What the game did for my rating and the ladder. @param {Kept} kept @param {boolean} told whether the title says that a rung is won */
function progress({ fault, deleted, rated, rung, bar }, told) {
  if (fault !== undefined) return [el("p", { class: "notice", role: "alert" }, say("kept_not", { why: fault }))];
  if (deleted) return [el("p", {}, say("kept_deleted"))];
  const step = !told && stepOf(rung);
  const rating = rated && say("kept_rating", { rating: plain(rated.rating), change: signed(rated.change) });
  return [
    el("a", { href: link("/games") }, rating ?? say("kept_game")),
    step && el("p", { class: "reckoning" }, el("b", {}, say("ladder_won")), titleOf(step)),
    bar && el("p", { class: "notice small" }, say(`ladder_barred_${bar}`)),
  ];
}

/** @param {Play} now */
export function paintResults(now) {
  const [{ results }, rematch] = [now.round, byId("rematch")];
  if (!results || now.screen !== "results") return offer(rematch, null);
  const { table, round, game, kept } = now;
  const [winners, scored] = [winnersOf(now), !round.practice && !round.second_try];
  const [ending, { challenge }] = [rungEnding(now), table];
  mark("screen-results", { champion: table.match?.winners.length || ending?.met, missed: ending && !ending.met });
  redraw(byId("reckoning"), [game.number, now.you?.goal], () => ending?.parts() ?? dailyEnding(now));
  // A game that its goal has ended has no places to speak of.
  hide("placings", ending && !game.out.length);
  hide("to-ladder", !challenge);
  hide("result-lobby", table.gathers || challenge);
  redraw(byId("winners"), [game.number, winners.map((seat) => memberAt(now, seat).avatar)], () =>
    winners.map((seat) => animalAt(now, seat, "glad")),
  );
  write("result-title", resultTitle(now, true));
  write("result-match", scored ? matchText(table) : "");
  write("last-word", scored ? lastWord(now, winners) : "");
  redraw(byId("progress"), [round.second_try, kept], () =>
    kept ? progress(kept, Boolean(ending)) : [round.second_try && el("p", {}, say("second_try_over"))],
  );
  redraw(byId("highlights"), [game.number, now.preferences.talk, now.you?.seat, round.seats], () =>
    ownHighlights(round).map((each) => highlightRow(now, each)),
  );
  redraw(byId("places"), [game.number, now.you?.seat, round.seats], () =>
    byPlace(results).map((seat) => placeRow(now, results[seat], seat, scored && !table.gathers && !challenge)),
  );
  write(
    "points-note",
    sentences(
      scored && !table.match && !table.gathers && !challenge && say("points_note"),
      lastCallWasFree(now) && say("free_last_call"),
    ),
  );
  const again =
    !table.match || !table.settings.match ? "rematch" : table.match.winners.length ? "new_match" : "next_game";
  hide("hide-cards", !isHost(now) || !table.settings.face_up || round.practice);
  const offered = Boolean(table.gathers) || isHost(now) || owesAgreement(now, table);
  rematch.hidden = !offered;
  const asGuest = table.gathers ? "people_again" : "pact_title";
  write("rematch", !isHost(now) ? say(asGuest) : (onwardLabel(now) ?? say(scored ? again : "real_game")));
  offer(rematch, offered && !(clashOf(now) && isHost(now)) && game.number, {
    delay: now.skipped === game.number ? AFTER_SKIP_MS : REMATCH_MS,
    why: say("why_clash"),
  });
  write("result-status", nextGame(now));
  const reader = `${now.you ? `&me=${now.you.seat}` : ""}${round.kids ? "&kids=1" : ""}`;
  byId("review", HTMLAnchorElement).href = link(`/review?table=${now.code}&game=${game.number}${reader}`);
  const mayRead = !table.locked || (table.shared ? isHost(now) : now.you !== null);
  hide("download", !mayRead);
  // A practice round's lessons force a wrong call, which Review would blame on the player.
  hide("review", !mayRead || round.practice);
}
