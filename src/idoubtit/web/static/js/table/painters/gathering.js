/** Play people: the seats that are filling. Only those who are really there are shown. */
import { byId, el, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { say } from "../../common/words.js";
import { hide, write } from "./parts.js";

/** @import { Member } from "../state/protocol.js" @import { State } from "../state/state.js" */

/** @param {State} state @param {Member | undefined} member */
function seat({ me }, member) {
  if (!member) return el("li", { class: "empty" }, el("i", {}), el("small", {}, say("people_empty_seat")));
  const tag = member.id === me ? say("you_tag") : member.kind === "bot" && say("bot");
  return el("li", {}, face(member.avatar, "glad"), el("bdi", {}, member.name), tag && el("small", {}, tag));
}

/** @param {State} state */
export function paintGathering(state) {
  const { table, me, online } = state;
  hide("seek-again", !state.farewell?.unseated);
  if (state.screen !== "gathering" || !table?.gathers) return;
  const { seats } = table.gathers;
  // Without a line, nobody is known to be there.
  const here = table.lineup.filter(({ present, id }) => (present && online) || id === me);
  redraw(byId("gathered"), [here.map(({ id }) => id), me], () =>
    Array.from({ length: seats }, (_, at) => seat(state, here[at])),
  );
  const count = here.filter(({ id, kind }) => kind === "person" && id !== me).length;
  write("gathering-count", say(online ? "people_others" : "connecting", { count }));
  hide("gathering-clock", !online);
  write("gathering-how", say("people_how", { count: table.settings.turn_clock }));
}
