/** The game so far, the latest first: its last moves beside the table, and all of it in a dialog. */
import { shortName } from "../common/cards.js";
import { byId, el, fill, redraw } from "../common/dom.js";
import { showProblem } from "../common/problem.js";
import { quotation } from "../common/words.js";
import { remarkText } from "./banter.js";
import { dialog } from "./notices.js";
import { connection } from "./requests.js";
import { forKids, play, scene, shout } from "./scene.js";
import { preferences } from "./sound.js";
import { tell } from "./story.js";

/** @typedef {import("./scene.js").GameEvent} GameEvent */

const BESIDE_THE_TABLE = 60;
const AT_FIRST = 300;
const [list, earlier, problem] = ["history-list", "history-earlier", "history-problem"].map((id) => byId(id));
const scroller = byId("history-scroll");
/** The stretch of a game that the dialog has, by the numbers of its events. */
let listed = { game: 0, first: 0, last: 0, asking: false };

/** My own plays come with the cards that I laid. @param {GameEvent[]} events */
const items = (events) =>
  events
    .flatMap((event) => {
      const text = tell(event);
      const mine =
        event.type === "claims" &&
        event.cards &&
        el("small", { translate: "no" }, `(${event.cards.map(shortName).join(" ")})`);
      const said = preferences.talk && event.remark && quotation(remarkText(event.remark));
      return text ? [el("li", { class: `told-${event.type}` }, text, mine && " ", mine, said)] : [];
    })
    .reverse();

/** @param {number} count */
const moreThan = (count) => scene.earlier || scene.events.length > count;

function listLatest() {
  const events = scene.events.slice(-AT_FIRST);
  listed = { game: scene.game?.number ?? 0, first: events[0]?.n ?? 0, last: events.at(-1)?.n ?? -1, asking: false };
  fill(list, ...items(events));
  earlier.hidden = !moreThan(AT_FIRST);
  showProblem(problem, "");
  scroller.scrollTop = 0;
}

async function listEarlier() {
  const mine = listed;
  if (mine.asking || earlier.hidden) return;
  mine.asking = true;
  const { events, more, message = "" } = await connection.request("history", { game: mine.game, before: mine.first });
  mine.asking = false;
  if (mine !== listed) return;
  showProblem(problem, message);
  if (!events) return;
  mine.first = events[0]?.n ?? 0;
  list.append(...items(events));
  if (!more && document.activeElement === earlier) scroller.focus();
  earlier.hidden = !more;
}

function open() {
  dialog("history").showModal();
  listLatest();
}

byId("open-history").onclick = byId("story-earlier").onclick = open;
earlier.onclick = listEarlier;
scroller.onscroll = () =>
  scroller.scrollHeight - scroller.scrollTop < 2 * scroller.clientHeight && !problem.textContent && listEarlier();

/** With friends the game goes on behind the dialog. */
function keepUp() {
  const news = scene.events.filter(({ n }) => n > listed.last);
  if (listed.game !== scene.game?.number || (scene.earlier && news.length === scene.events.length)) return listLatest();
  list.prepend(...items(news));
  listed.last = news.at(-1)?.n ?? listed.last;
}

export function paintHistory() {
  const now = play();
  if (!now) return;
  const key = [
    now.game.number,
    scene.events.at(-1)?.n,
    forKids(),
    shout(),
    preferences.talk,
    now.round.seats.map(({ name }) => name),
  ];
  redraw(byId("story"), key, () => items(scene.events.slice(-BESIDE_THE_TABLE)));
  byId("story-earlier").hidden = !moreThan(BESIDE_THE_TABLE);
  if (dialog("history").open) keepUp();
}
