/** The menu. */
import { phrase } from "../common/cards.js";
import { byId, fill } from "../common/dom.js";
import { field, setFields, suggest } from "../common/forms.js";
import { owe } from "../common/progress/keeping.js";
import { recall, remember } from "../common/local-storage.js";
import { WINDOWS } from "../common/setup/form.js";
import { say } from "../common/words.js";
import { goTo } from "./lobby.js";
import { confirm, dialog, readingElsewhere } from "./notices.js";
import { changeSetting, command, connection, showSetting } from "./requests.js";
import { code, draw, hasCompany, isHost, isMe, isPlayer, myAnswer, sayOf, scene, seated } from "./scene.js";
import { forgetMyTable } from "./screens.js";
import { prefer, preferences, voice } from "./sound.js";

/** @param {HTMLElement} button @param {() => unknown} action */
function closingWith(button, action) {
  button.onclick = () => {
    button.closest("dialog")?.close();
    action();
  };
  return button;
}

const form = byId("preferences", HTMLFormElement);
field(form, "buzz")
  .closest("label")
  ?.toggleAttribute("hidden", !("vibrate" in navigator));

function offerReadingAloud() {
  const [control, able] = [field(form, "aloud"), Boolean(voice())];
  Object.assign(control, { disabled: !able, checked: able && preferences.aloud });
  fill(/** @type {Element} */ (control.closest("label")?.querySelector("small")), !able && say("no_voice"));
}
self.speechSynthesis?.addEventListener("voiceschanged", offerReadingAloud);

byId("open-menu").onclick = () => {
  setFields(form, preferences);
  offerReadingAloud();
  dialog("menu").showModal();
};
form.onchange = ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  const { name, checked } = control;
  const before = scene.table?.settings;
  if (Object.hasOwn(preferences, name)) {
    prefer(/** @type {keyof typeof preferences} */ (name), checked);
    return draw();
  }
  if (name === "pace" && before) suggest(field(form, "window"), WINDOWS[before.pace], WINDOWS[control.value]);
  const changed = {
    pace: field(form, "pace").value,
    window: Number(field(form, "window").value),
    coach: field(form, "coach").checked,
  };
  changeSetting(control, "configure", { settings: { ...before, ...changed } });
};

closingWith(byId("menu-lobby"), () => goTo("lobby"));
closingWith(byId("nudge"), () => goTo(null));

/** Whether the pause in force is this page's doing, for somebody alone who is reading something else. */
let holding = recall(`holding.${code}`, false, "sessionStorage");
window.addEventListener("pagehide", () => remember(`holding.${code}`, holding || undefined, "sessionStorage"));
let asking = false;

async function holdWhileReading() {
  const { table, game } = scene;
  const wanted = readingElsewhere() && isHost() && !table?.shared && !hasCompany() && game?.over === false;
  if (asking || !table || !connection.online || wanted === holding || (wanted && table?.paused)) return;
  asking = true;
  if ((await connection.request("pause", { on: wanted })).code !== "offline") holding = wanted;
  await scene.showing;
  asking = false;
  draw();
}

for (const id of ["pause", "unpause"]) {
  closingWith(byId(id), async () => {
    const [on, held] = [holding || !scene.table?.paused, holding];
    holding = false;
    if (!(await command("pause", { on }))) holding = held;
  });
}
closingWith(byId("last-round"), async () => {
  const game = scene.game?.number;
  if (await confirm(say("last_round"), say("last_round_sure"), say("last_round"))) command("last-round", { game });
});
closingWith(byId("leave"), async () => {
  if (
    (await confirm(
      say("leave"),
      say(scene.game?.over === false ? "leave_game_sure" : "leave_sure"),
      say("leave_yes"),
    )) &&
    (await command("leave"))
  ) {
    forgetMyTable();
    if (scene.game?.over === false) owe(code, scene.game.number, null);
    location.assign("/");
  }
});

/** What the table is waiting for me to do, while I cannot see it. */
function nudge() {
  const { table, game } = scene;
  const claim = game?.claims.at(-1);
  if (!game || game.over || table?.paused || !hasCompany() || !readingElsewhere() || myAnswer()) return "";
  if (game.turn !== null && isMe(game.turn)) return say("nudge_turn");
  return claim && game.waiting.some(isMe) ? sayOf("nudge_claim", claim[0], { claim: phrase(claim[2], claim[1]) }) : "";
}

export function paintMenu() {
  const { table, game } = scene;
  const there = table !== null && scene.farewell === null;
  holdWhileReading();
  byId("open-menu").hidden = !there;
  byId("open-history").hidden = !there || !game;
  byId("menu-sentence").hidden = !game;
  byId("host-play").hidden = !isHost() || game?.over !== false;
  byId("pause").textContent = say(table?.paused && !holding ? "unpause" : "pause");
  byId("unpause").hidden = !isHost() || !table?.paused;
  byId("last-round", HTMLButtonElement).disabled = Boolean(table?.round?.last_round);
  // No clock runs on a shared device.
  for (const choice of document.querySelectorAll("[data-clock]"))
    choice.toggleAttribute("hidden", Boolean(table?.shared));
  if (table)
    for (const name of /** @type {const} */ (["pace", "window", "coach"]))
      showSetting(form, name, table.settings[name]);
  byId("nudge").hidden = !nudge();
  if (byId("nudge").textContent !== nudge()) byId("nudge").textContent = nudge();
  byId("shortcuts").textContent = say(table?.shared ? "shortcuts_shared" : "shortcuts", {
    button: say("nobody_doubts"),
  });
  byId("move-seat").hidden = !isPlayer();
  byId("leave").hidden = !seated();
}
