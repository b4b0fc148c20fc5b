/** The daily deal on the ladder's page: today's, one left over from before midnight, and the past week. */
import { tableLink } from "../common/addresses.js";
import { today } from "../common/clock.js";
import { byId, el, fill, redraw } from "../common/dom.js";
import { dailyId, resultOn, tableOn } from "../common/progress/daily.js";
import { locale, say } from "../common/words.js";
import { openDaily, underWayAt } from "./opening.js";
import { shareDaily } from "./sharing.js";
import { dateText, noonOf, tallyLines } from "./wording.js";

/** @import { Rows } from "../common/indexed-db.js" */

const [WEEK, DAY_MS] = [7, 86_400_000];

/** @param {string} day @param {number} days */
const before = (day, days) => new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);

/** @param {Rows["ladder"][]} rows @param {string} day */
function dayMark(rows, day) {
  const result = resultOn(rows, day);
  const text = say("labelled", {
    label: dateText(day),
    text: result ? say("deal_placed", result) : say("deal_missed"),
  });
  return el(
    "li",
    { class: result ? (result.place === 1 ? "played first" : "played") : null },
    el("small", { "aria-hidden": "true" }, noonOf(day).toLocaleDateString(locale, { weekday: "short" })),
    el("b", { role: "img", "aria-label": text }, result?.place),
  );
}

/** @param {string} key @param {string} style @param {string} label @param {() => unknown} onclick */
const button = (key, style, label, onclick) =>
  Object.assign(el("button", { class: style, "data-key": key }, label), { onclick });

/** @param {Rows["ladder"][]} rows */
export function drawDaily(rows) {
  const [day, problem] = [today(), byId("daily-problem")];
  const [result, begun] = [resultOn(rows, day), Boolean(tableOn(day))];
  const week = Array.from({ length: WEEK }, (_, at) => before(day, WEEK - 1 - at));
  const left = week.findLast((each) => each !== day && !resultOn(rows, each) && underWayAt(dailyId(each)));
  const tell = (/** @type {string} */ text) => fill(byId("daily-said"), text);
  const play = () => openDaily(day, problem);
  fill(byId("daily-date"), dateText(day));
  redraw(byId("daily-body"), [day, begun, left, week.map((each) => resultOn(rows, each))], () => [
    result
      ? el(
          "p",
          {},
          el("b", { class: "placed" }, say("deal_placed", result)),
          ...tallyLines(result).map((line) => el("span", {}, line)),
        )
      : el("p", {}, say("deal_lead")),
    week.some((each) => resultOn(rows, each)) &&
      el("ol", { class: "week", "aria-label": say("deal_week") }, ...week.map((each) => dayMark(rows, each))),
    el(
      "div",
      { class: "doors" },
      result && button("share", "primary", say("deal_share"), () => shareDaily(day, result, tell)),
      button("play", result ? "" : "primary", say(result ? "deal_again" : begun ? "deal_carry_on" : "deal_play"), play),
      left &&
        el("a", { class: "button", href: tableLink(tableOn(left)) }, say("deal_finish", { date: dateText(left) })),
    ),
  ]);
}
