/** What the page says of how things stand. */
import { listing, say, sentences } from "../common/words.js";
import { finalIsNext, hasScore, holdsCards, myPlace, myTable, myself, ranked, takesPart } from "./state.js";

/** @import { Party } from "./protocol.js" @import { AtParty, State } from "./state.js" */

/** More winners than this are counted, not named. */
const MOST_NAMED = 3;

/** @param {Party} party */
export function roundTitle({ phase, round, final, plan }) {
  if (phase === "lobby" || phase === "over") return say("stage_party");
  return final ? say("stage_final") : say("stage_round_of", { round, rounds: plan.rounds });
}

/** For the table's bar, which has room for a word or two. Children see their points, and no place. @param {State} state */
export function briefStanding(state) {
  const [me, place] = [myself(state), myPlace(state)];
  if (!me || !place || !hasScore(me)) return say("stage_round", { round: state.party?.round ?? 0 });
  return say("stage_brief", { place, points: me.points });
}

/** @param {State} state */
function myStanding(state) {
  const [me, place] = [myself(state), myPlace(state)];
  if (!me || !place || !hasScore(me)) return "";
  return say("stage_my_standing", { place, people: state.standing.length, count: me.points });
}

/** @param {State} state */
function winners(state) {
  const first = ranked(state).filter(({ place, points }) => place === 1 && points > 0);
  if (!first.length || first.length > MOST_NAMED) return say("stage_over");
  if (first.length > 1) return say("shared_win", { names: listing(first.map(({ name }) => name)) });
  return say("stage_winner", { name: first[0].name, you: first[0].id === myself(state)?.id });
}

/** @param {AtParty} state */
function duringARound(state) {
  const { party, tables, visit, atTable, host } = state;
  const going = say("stage_still_playing", { count: tables.filter(({ results }) => !results).length });
  const mine = myTable(state);
  if (party.paused) return [say("paused"), say(host ? "stage_paused_host" : "stage_paused")];
  if (mine && holdsCards(state))
    return [
      say(party.final ? "stage_my_final" : "stage_my_table", { number: mine.index + 1 }),
      atTable && !visit?.ready ? say("connecting") : going,
    ];
  if (party.final) return [say("stage_final_on"), myStanding(state)];
  if (takesPart(state) && !mine) return [say("stage_next_round"), say("stage_watch_meanwhile")];
  return [myStanding(state) || going, myStanding(state) && going];
}

/** @param {AtParty} state */
function betweenRounds(state) {
  const { party, host } = state;
  const next = finalIsNext(party) ? say("stage_final_next", { count: party.finalists }) : say("stage_reseated");
  const when = party.paused
    ? !host && "stage_paused"
    : party.next_at
      ? "stage_starts_itself"
      : !host && takesPart(state) && "stage_stay";
  return [myStanding(state) || say("stage_round_over", { round: party.round }), sentences(next, when && say(when))];
}

/** The headline, and the line under it. @param {AtParty} state */
export function headline(state) {
  const { party, host, onTv } = state;
  if (party.phase === "playing") return duringARound(state);
  if (party.phase === "between") return betweenRounds(state);
  if (party.phase === "over") return [winners(state), myStanding(state)];
  if (onTv) return [say("stage_invited"), party.locked ? say("stage_locked") : ""];
  if (host) return [say(party.locked ? "stage_locked" : "stage_is_open"), say("stage_host_lead")];
  const name = takesPart(state) && myself(state)?.name;
  return name ? [say("stage_welcome", { name }), say("stage_stay")] : [say("stage_invited"), say("stage_onlooking")];
}
