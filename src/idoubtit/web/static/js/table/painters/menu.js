/** The menu, the small dialogs, and the nudge back to the game from behind them. */
import { phrase } from "../../common/cards.js";
import { byId, el, parsedSvg, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { field, setFields } from "../../common/forms.js";
import { put, say } from "../../common/words.js";
import { isBrisk, mayPass } from "../state/stakes.js";
import {
  forKids,
  hasCompany,
  isHost,
  isMe,
  isPlayer,
  myAnswer,
  readingElsewhere,
  seated,
  underWay,
  who,
} from "../state/state.js";
import { REACTIONS } from "../state/talk.js";
import { reachOf } from "./invitation.js";
import { hide, showSetting, write } from "./parts.js";

/** @import { Question, State } from "../state/state.js" */

/** What the table is waiting for me to do, while I cannot see it. @param {State} state */
function nudge(state) {
  const { table, game } = state;
  if (!game || game.over || table?.paused || !hasCompany(state) || !readingElsewhere(state) || myAnswer(state))
    return "";
  if (isMe(state, game.turn)) return say("nudge_turn");
  const claim = game.waiting.some((seat) => isMe(state, seat)) && game.claims.at(-1);
  return claim ? say("nudge_claim", { ...who(state, claim[0]), claim: phrase(claim[2], claim[1]) }) : "";
}

/** @param {State} state */
function drawPreferences(state) {
  const { preferences, hasVoice, canBuzz } = state;
  const form = byId("preferences", HTMLFormElement);
  setFields(form, { ...preferences, aloud: hasVoice && preferences.aloud, brisk: isBrisk(state) });
  field(form, "brisk").closest("label")?.toggleAttribute("hidden", !mayPass(state));
  field(form, "buzz").closest("label")?.toggleAttribute("hidden", !canBuzz);
  const watched = hasCompany(state) || state.table?.watchers.length || state.table?.strangers || !preferences.crowd;
  field(form, "crowd").closest("label")?.toggleAttribute("hidden", !watched);
  field(form, "aloud").disabled = !hasVoice;
  const hint = /** @type {Element} */ (field(form, "aloud").closest("label")?.querySelector("small"));
  redraw(hint, hasVoice, () => [!hasVoice && say("no_voice")]);
}

/** @param {State} state */
export function paintMenu(state) {
  const { table, game } = state;
  hide("nudge", !nudge(state));
  write("nudge", nudge(state));
  if (!table) return;
  hide("menu-sentence", !game);
  write("menu-sentence", table.round ? put(table.round.words) : "");
  hide("host-play", !isHost(state) || !underWay(state));
  write("pause", say(table.paused && !state.holding ? "unpause" : "pause"));
  byId("last-round", HTMLButtonElement).disabled = Boolean(table.round?.last_round);
  // No clock runs on a shared device.
  for (const choice of document.querySelectorAll("[data-clock]")) choice.toggleAttribute("hidden", table.shared);
  for (const name of /** @type {const} */ (["pace", "window", "coach"]))
    showSetting(state, "preferences", name, table.settings[name]);
  // The exported site has no friends to wait for.
  const waiting = field(byId("preferences", HTMLFormElement), "wait_for_away");
  if (waiting) showSetting(state, "preferences", "wait_for_away", table.settings.wait_for_away);
  waiting?.closest("label")?.toggleAttribute("hidden", !hasCompany(state));
  drawPreferences(state);
  write("shortcuts", say(table.shared ? "shortcuts_shared" : "shortcuts", { button: say("nobody_doubts") }));
  // A rung or the daily deal is the same for everybody.
  for (const id of ["last-round", "menu-lobby"]) hide(id, table.challenge || table.gathers);
  field(byId("preferences", HTMLFormElement), "coach")
    .closest("label")
    ?.toggleAttribute("hidden", Boolean(table.challenge));
  hide("move-seat", !isPlayer(state));
  hide("leave", !seated(state));
}

/** Its title, its text, and the words for yes and no. @param {State} state @param {Question} question */
function wordsOf(state, question) {
  if (question.about === "face-up") {
    const claim = phrase(question.count, question.rank);
    return [say("face_up_title"), say("face_up_warning", { claim }), say("play_anyway"), say("think_again")];
  }
  if (question.about === "remove") {
    const { name } = question.member;
    const text = say(state.table?.shared ? "remove_guest_sure" : "remove_sure", { name });
    return [say("remove", { name }), text, say("remove_yes")];
  }
  if (question.about === "last-round") return [say("last_round"), say("last_round_sure"), say("last_round")];
  const midGame = state.table?.gathers ? "people_leave_sure" : "leave_game_sure";
  return [say("leave"), say(underWay(state) ? midGame : "leave_sure"), say("leave_yes")];
}

/** @param {State} state */
export function paintQuestion(state) {
  const words = state.dialog === "confirm" && state.question && wordsOf(state, state.question);
  if (words) ["title", "text", "yes", "no"].forEach((name, at) => write(`confirm-${name}`, words[at] ?? say("cancel")));
}

/** @param {State} state */
export function paintReactions(state) {
  byId("open-reactions").ariaExpanded = String(state.dialog === "reactions");
  if (state.dialog !== "reactions") return;
  const avatar = seated(state)?.avatar ?? "fox";
  redraw(byId("reaction-keys"), [avatar, forKids(state)], () =>
    Object.entries(REACTIONS).map(([key, mood]) =>
      el("button", { "data-key": key }, face(avatar, mood), say(`reaction_${key}`)),
    ),
  );
}

/** The link that moves my seat to another device. @param {State} state */
export function paintSeatOffer({ seatOffer }) {
  hide("move-offer", !seatOffer);
  byId("seat-link", HTMLInputElement).value = seatOffer?.link ?? "";
  if (!seatOffer) return;
  // The page's policy allows no data: images, and an address for one would put the secret in logs.
  redraw(byId("seat-qr"), seatOffer.link, () => [parsedSvg(seatOffer.qr)]);
  write("move-how", say("move_how", { minutes: seatOffer.ms / 60_000 }));
  write("move-only-here", reachOf(seatOffer));
}
