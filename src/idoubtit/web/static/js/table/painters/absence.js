/** For friends who step away: the tab's title, the wait for them, and the rules that have changed. */
import { byId, el, redraw } from "../../common/dom.js";
import { labelOf } from "../../common/setup/rule-label.js";
import { offer } from "../../common/tap.js";
import { put, say } from "../../common/words.js";
import { awaitedMember, ruleChanges } from "../state/absence.js";
import { isAsked, isHost, isMe, underWay } from "../state/state.js";
import { presetTitle } from "../wording.js";
import { hide, mark, write } from "./parts.js";

/** @import { State } from "../state/state.js" */

/** What the table wants of me. @param {State} state */
function summons(state) {
  const { table, game, hidden } = state;
  if (!game || game.over || table?.paused || state.farewell || state.former) return "";
  if (isMe(state, game.turn)) return say("turn", { you: true });
  if (hidden && isAsked(state) && game.until === null) return say("tab_asked");
  return hidden && table?.gathers && game.settled < game.sizes.length ? say("people_dealt") : "";
}

/** The mark comes first, since a narrow tab shows little else. @param {State} state */
function drawTitle(state) {
  const wanted = summons(state);
  const title = [wanted && state.hidden ? `● ${wanted}` : wanted, say("game"), "idoubtit"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

/** @param {State} state */
function drawWait(state) {
  const member = awaitedMember(state);
  const mayCover = member && isHost(state);
  mark("felt", { awaiting: member });
  write("away-wait", member ? say("waiting_for_away", { name: member.name }) : "");
  hide("cover-away", !mayCover);
  write("cover-away", member ? say("cover_for", { name: member.name }) : "");
  offer(byId("cover-away"), mayCover && member.id);
}

/** @param {[string, unknown]} change */
function settingText([name, value]) {
  const count = Number(value);
  if (name === "preset") return say("labelled", { label: say("rule_set"), text: presetTitle(String(value)) });
  const text =
    typeof value === "boolean"
      ? say(value ? "setting_on" : "setting_off")
      : typeof value === "string"
        ? say(`${name}_${value}`)
        : count
          ? say(name === "match" ? "match_to" : "seconds", { count })
          : say({ match: "single_games", window: "set_window_0" }[name] ?? "none");
  return say("labelled", { label: say(`set_${name}`), text });
}

/** Another preset changes too much to list, so its rules are told whole. @param {State} state */
function drawRuleNews(state) {
  const { settings, rules } = ruleChanges(state);
  const anew = settings.some(([name]) => name === "preset");
  const later = underWay(state) && rules.some(([name, value]) => state.table?.round?.rules[name] !== value);
  const lines = [
    ...settings.map(settingText),
    ...(anew && state.table ? [put(state.table.words)] : rules.map(([name, value]) => labelOf([name, String(value)]))),
  ];
  hide("rule-news", !lines.length);
  hide("rule-news-later", !later);
  redraw(byId("rule-news-list"), lines, () => lines.map((line) => el("li", {}, line)));
}

/** @param {State} state */
export function paintAbsence(state) {
  if (!state.table) return;
  drawTitle(state);
  drawWait(state);
  drawRuleNews(state);
}
