/** The menu and the reactions. */
import { byId, el, fill } from "../dom.js";
import { remember } from "../memory.js";
import { field, matchWindow, setFields } from "../setup.js";
import { say } from "../words.js";
import { goTo } from "./lobby.js";
import { bubble } from "./moments.js";
import { announce, confirm, dialog, toast } from "./notices.js";
import { command, connection } from "./requests.js";
import { hasCompany, isHost, nameOf, onDraw, scene, seated } from "./scene.js";
import { preferences, sound } from "./sound.js";

/** @type {Record<string, string>} */
const REACTIONS = { laugh: "😂", wow: "😮", hmm: "🤔", clap: "👏", phew: "😅", "good-game": "🤝" };
/** @param {string} reaction */
const reactionText = (reaction) => `${REACTIONS[reaction]} ${say(`reaction_${reaction}`)}`;

/** @param {{member: number, reaction: string}} reacted */
export function showReaction({ member, reaction }) {
  const who = scene.table?.lineup.find(({ id }) => id === member);
  if (!who || !(reaction in REACTIONS)) return;
  const seat = scene.table?.round?.seats.findIndex(({ id }) => id === member) ?? -1;
  const text = `${nameOf(who)}: ${reactionText(reaction)}`;
  if (seat < 0 || byId("screen-game").hidden) return toast(text);
  bubble(seat, reactionText(reaction));
  announce(text);
}

/** @param {HTMLElement} button @param {() => unknown} action */
function closingWith(button, action) {
  button.onclick = () => {
    button.closest("dialog")?.close();
    action();
  };
  return button;
}

const keys = Object.keys(REACTIONS).map((reaction) => closingWith(el("button", {}, reactionText(reaction)), () => command("react", { reaction })));
fill(byId("reaction-keys"), ...keys);
byId("open-reactions").onclick = () => dialog("reactions").showModal();

const form = byId("preferences", HTMLFormElement);
byId("open-menu").onclick = () => {
  setFields(form, { ...preferences, ...scene.table?.settings });
  dialog("menu").showModal();
};
form.onchange = ({ target }) => {
  const { name, checked } = /** @type {HTMLInputElement} */ (target);
  if (name === "sounds" || name === "aloud") {
    preferences[name] = checked;
    remember("preferences", preferences);
    sound("turn");
  } else {
    if (name === "pace") matchWindow(form);
    const changed = { pace: field(form, "pace").value, window: Number(field(form, "window").value), coach: field(form, "coach").checked };
    command("configure", { settings: { ...scene.table?.settings, ...changed } });
  }
};

closingWith(byId("menu-lobby"), () => goTo("lobby"));

/** Whether the pause in force is this page's doing, for somebody alone who is reading something else. */
let holding = false;

function holdWhileReading() {
  const { table, game } = scene;
  const reading = scene.detour === "lobby" || ["menu", "history", "coach"].some((id) => dialog(id).open);
  const wanted = reading && isHost() && !table?.shared && !hasCompany() && game?.over === false;
  if (wanted === holding || (wanted && table?.paused)) return;
  holding = wanted;
  connection.request("pause", { on: wanted });
}

for (const id of ["pause", "unpause"]) {
  closingWith(byId(id), () => {
    const on = holding || !scene.table?.paused;
    holding = false;
    command("pause", { on });
  });
}
closingWith(byId("last-round"), async () => {
  const game = scene.game?.number;
  if (await confirm(say("last_round"), say("last_round_sure"), say("last_round"))) command("last-round", { game });
});
closingWith(byId("leave"), async () => {
  if ((await confirm(say("leave"), say("leave_sure"), say("leave_yes"))) && (await command("leave"))) location.assign("/");
});
for (const box of document.querySelectorAll("dialog")) {
  new MutationObserver(holdWhileReading).observe(box, { attributeFilter: ["open"] });
  box.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const outside = x < left || x > right || y < top || y > bottom;
    // A question needs an answer, and a double tap must not be taken for one.
    if (target === box && outside && box.id !== "confirm") box.close();
  });
}

onDraw(() => {
  const { table, game } = scene;
  const there = table !== null && scene.farewell === null;
  holdWhileReading();
  byId("open-menu").hidden = !there;
  byId("open-history").hidden = !there || !game;
  byId("open-reactions").hidden = !there || !seated() || !hasCompany();
  byId("host-play").hidden = !isHost() || game?.over !== false;
  byId("pause").textContent = say(table?.paused && !holding ? "unpause" : "pause");
  byId("unpause").hidden = !isHost() || !table?.paused;
  byId("last-round", HTMLButtonElement).disabled = Boolean(table?.round?.last_round);
  byId("rules-link", HTMLAnchorElement).search = table?.settings.kids ? "?kids=1" : "";
  byId("window-choice").hidden = Boolean(table?.shared);
  byId("shortcuts").textContent = say(table?.shared ? "shortcuts_shared" : "shortcuts");
  byId("leave").hidden = !seated();
});
