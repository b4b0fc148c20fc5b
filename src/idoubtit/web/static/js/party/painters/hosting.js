/** The invitation, the buttons at the foot, and the host's tools. */
import { byId, el } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { field } from "../../common/forms.js";
import { offer } from "../../common/tap.js";
import { say } from "../../common/words.js";
import { reachOf, showSquare, typedAddress } from "../../table/painters/invitation.js";
import { hide, mark, write } from "../../table/painters/parts.js";
import { company, finalIsNext, holdsCards, isPlaying, isScored, myself, onward, takesPart } from "../state.js";
import { redrawRows } from "./lists.js";

/** @import { AtParty } from "../state.js" */

/** A round's end puts Start where other buttons were. */
const START_MS = 700;

/** @param {AtParty} state */
export function paintInvitation(state) {
  const { party, host, onTv, invitation, inviting, origin, code, tvToken } = state;
  const open = party.phase !== "over" && !(party.phase === "playing" && party.final);
  const shown = onTv ? open && !party.locked : host && (party.phase === "lobby" || inviting);
  hide("invitation", !shown);
  mark("party", { uninviting: !shown });
  hide("invite", shown);
  if (!shown) return;
  const link = invitation?.link ?? `${origin}/p/${code}`;
  write("address", `${typedAddress(state)}/p`);
  write("code", code.replaceAll("-", " "));
  byId("link", HTMLInputElement).value = link;
  showSquare("qr", state, "parties");
  const watch = `${typedAddress(state)}/p/${code}/watch`;
  write(
    "tv-elsewhere",
    party.locked || invitation?.reach === "here" ? "" : say("stage_tv_elsewhere", { address: watch }),
  );
  write("only-here", reachOf(invitation));
  mark("invitation", { "only-here": invitation?.reach === "here" });
  byId("tv-link", HTMLAnchorElement).href = `/p/${code}/watch${party.locked ? `#${tvToken}` : ""}`;
}

/** @param {AtParty} state */
export function paintActions(state) {
  const { party, host, onTv, visit } = state;
  const [playing, over] = [isPlaying(state), party.phase === "over"];
  const shown = {
    "to-table": onward(state) && (holdsCards(state) || !host || party.final),
    "take-part": !host && !onTv && !takesPart(state) && !over && (!party.locked || myself(state)),
    pause: host && (playing || party.paused),
    "end-round": host && playing && !party.last_round,
    start: host && !playing && !over,
    "save-at-end": host && over,
    again: host && over && !onTv,
  };
  for (const [id, on] of Object.entries(shown)) hide(id, !on);
  hide("actions", !Object.values(shown).some(Boolean));
  const there = party.final ? "stage_watch_final" : "stage_watch";
  write("to-table", say(!holdsCards(state) ? there : visit?.myTurn ? "nudge_turn" : "back_to_game"));
  write("pause", say(party.paused ? "unpause" : "pause"));
  write("start", finalIsNext(party) ? say("stage_start_final") : say("stage_start", { round: party.round + 1 }));
  const due = Boolean(shown.start) && company(state).length > 0 && party.round + 1;
  offer(byId("start"), due, { delay: START_MS, why: say("stage_why_nobody") });
}

/** @param {AtParty} state */
export function paintHosting(state) {
  const { party, host, removed } = state;
  const over = party.phase === "over";
  hide("hosting", !host);
  if (!host) return;
  hide("change-rules", over || party.final);
  hide("play-too", over || party.final || takesPart(state));
  hide("save-standings", over || !isScored(state));
  hide("finish", party.phase !== "between");
  hide("send-away", !party.screens);
  write("send-away", say("stage_send_away", { count: party.screens }));
  const lock = field(byId("lock-row", HTMLFormElement), "lock");
  if (!lock.indeterminate) lock.checked = party.locked;
  hide("removed-panel", !removed.length || over);
  redrawRows(
    byId("removed"),
    removed.map((data) => ({ key: data.id, data })),
    ({ id, name, avatar }) => [
      el("button", { "data-key": id, title: say("stage_readmit", { name }) }, face(avatar), el("bdi", {}, name)),
    ],
  );
}
