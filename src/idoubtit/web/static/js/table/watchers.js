/** Who is looking on. Everybody at the table can see that, and the host can send them away. */
import { byId, el, redraw, symbol } from "../common/dom.js";
import { face } from "../common/faces.js";
import { listing, say } from "../common/words.js";
import { watcherName } from "./comings.js";
import { retireTvLink } from "./invitation.js";
import { iconButton } from "./lobby.js";
import { command } from "./requests.js";
import { isHost, scene } from "./scene.js";

/** @typedef {import("./scene.js").Watcher} Watcher */

/** @param {string} who @param {Watcher} [watcher] without one, all who have neither sat down nor asked to watch */
function row(who, watcher) {
  const was = watcher?.was;
  const tags = [
    watcher?.id === scene.me && say("you_tag"),
    was?.former && say(`watcher_${was.former}`),
    watcher?.present === false && say("away"),
  ];
  const sendAway = iconButton("close", say("send_away", { who }), `send ${watcher?.id}`, false, async () => {
    if ((await command("send-away", { member: watcher?.id })) && watcher?.tv) retireTvLink();
  });
  return el(
    "li",
    { class: "row" },
    was ? face(was.avatar) : symbol(watcher?.tv ? "icon-tv" : "icon-eye", "icon"),
    el(
      "span",
      { class: "grow" },
      was ? el("bdi", {}, who) : el("span", { class: "nameless" }, who),
      el("small", { class: "muted" }, tags.filter(Boolean).join(" · ")),
    ),
    isHost() && sendAway,
  );
}

export function paintWatchers() {
  if (!scene.table) return;
  const { watchers, strangers } = scene.table;
  // A locked table holds a place for the host's TV, which there may never be.
  const known = watchers.filter(({ tv, present }) => present || !tv);
  const others = strangers ? [say("strangers", { count: strangers })] : [];
  byId("watching").hidden = !known.length && !strangers;
  redraw(byId("watchers"), [known, strangers, isHost(), scene.me], () => [
    ...known.map((each) => row(watcherName(each), each)),
    ...others.map((who) => row(who)),
  ]);
  const here = [...known.filter(({ present }) => present).map(watcherName), ...others];
  byId("menu-watchers").hidden = !here.length;
  redraw(byId("menu-watchers"), here, () => [say("labelled", { label: say("watchers"), text: listing(here) })]);
}
