/** The game so far, the latest first: its last moves beside the table, and all of it in a dialog. */
import { shortName } from "../../common/cards.js";
import { byId, el, redraw, redrawEach } from "../../common/dom.js";
import { quotation } from "../../common/words.js";
import { remarkText, tell, whyFirst } from "../wording.js";
import { hide } from "./parts.js";

/** @import { GameEvent } from "../state/protocol.js" @import { Play } from "../state/state.js" */

const BESIDE_THE_TABLE = 60;

/** @typedef {{n: number, text: string, type?: string, mine?: string[], said?: string}} Line */

/** My own plays come with the cards that I laid. @param {Play} now @param {GameEvent[]} events @returns {Line[]} */
const linesOf = (now, events) =>
  events
    .map((event) => ({
      n: event.n,
      text: tell(now, event),
      type: event.type,
      mine: event.type === "claims" ? event.cards : undefined,
      said: now.preferences.talk && event.remark ? remarkText(event.remark) : "",
    }))
    .filter(({ text }) => text)
    .reverse();

/** @param {Play} now @returns {Line[]} */
const oldestLine = (now) => (whyFirst(now) ? [{ n: -1, text: whyFirst(now) }] : []);

/** @param {Line} line */
const item = ({ n, text, type, mine, said }) =>
  el(
    "li",
    { class: type && `told-${type}`, "data-n": n },
    text,
    mine && " ",
    mine && el("small", { translate: "no" }, `(${mine.map(shortName).join(" ")})`),
    said ? quotation(said) : null,
  );

/** @param {Play} now @param {GameEvent[]} events */
const items = (now, events) => linesOf(now, events).map(item);

/** Lines are added at either end, so that the reader's place is kept. @param {Play} now */
function drawDialog(now) {
  const { listing: version, events, more } = now.history;
  const list = byId("history-list");
  redraw(list, version, () => items(now, events));
  const [newest, oldest] = [list.firstElementChild, list.lastElementChild].map((item) =>
    Number(item?.getAttribute("data-n") ?? -1),
  );
  const [later, earlier] = [events.filter(({ n }) => n > newest), events.filter(({ n }) => n < oldest)];
  list.prepend(...items(now, later));
  list.append(
    ...items(now, earlier),
    ...(more || list.querySelector('[data-n="-1"]') ? [] : oldestLine(now).map(item)),
  );
  if (!more && document.activeElement === byId("history-earlier")) byId("history-scroll").focus();
  hide("history-earlier", !more);
}

/** @param {Play} now */
export function paintHistory(now) {
  const more = now.earlier || now.events.length > BESIDE_THE_TABLE;
  const latest = linesOf(now, now.events.slice(-BESIDE_THE_TABLE));
  redrawEach(byId("story"), more ? latest : [...latest, ...oldestLine(now)], item);
  hide("story-earlier", !more);
  if (now.dialog === "history") drawDialog(now);
}
