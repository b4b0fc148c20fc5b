/** The game so far, the latest first: its last moves beside the table, and all of it in a dialog. */
import { shortName } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { quotation } from "../../common/words.js";
import { forKids } from "../state/state.js";
import { remarkText, shout, tell, whyFirst } from "../wording.js";
import { hide } from "./parts.js";

/** @import { GameEvent } from "../state/protocol.js" @import { Play } from "../state/state.js" */

const BESIDE_THE_TABLE = 60;

/** My own plays come with the cards that I laid. @param {Play} now @param {GameEvent[]} events */
const items = (now, events) =>
  events
    .flatMap((event) => {
      const text = tell(now, event);
      const mine =
        event.type === "claims" &&
        event.cards &&
        el("small", { translate: "no" }, `(${event.cards.map(shortName).join(" ")})`);
      const said = now.preferences.talk && event.remark && quotation(remarkText(event.remark));
      return text ? [el("li", { class: `told-${event.type}`, "data-n": event.n }, text, mine && " ", mine, said)] : [];
    })
    .reverse();

/** @param {Play} now */
const oldestLine = (now) => (whyFirst(now) ? [el("li", { "data-n": -1 }, whyFirst(now))] : []);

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
  list.append(...items(now, earlier), ...(more || list.querySelector('[data-n="-1"]') ? [] : oldestLine(now)));
  if (!more && document.activeElement === byId("history-earlier")) byId("history-scroll").focus();
  hide("history-earlier", !more);
}

/** @param {Play} now */
export function paintHistory(now) {
  const { round, game, events } = now;
  const more = now.earlier || events.length > BESIDE_THE_TABLE;
  const words = [forKids(now), shout(now), now.preferences.talk, round.seats.map(({ name }) => name)];
  redraw(byId("story"), [game.number, events.at(-1)?.n, words], () => [
    ...items(now, events.slice(-BESIDE_THE_TABLE)),
    ...(more ? [] : oldestLine(now)),
  ]);
  hide("story-earlier", !more);
  if (now.dialog === "history") drawDialog(now);
}
