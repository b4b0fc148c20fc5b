/** Getting in: joining, and the host's arrangements. */
import { freeAnimal } from "../common/animals.js";
import { byId, el, redraw, symbol } from "../common/dom.js";
import { face } from "../common/faces.js";
import { codeForm, field, isChosen, part, setFields } from "../common/forms.js";
import { identityForm, keepIdentity, offerAnimals } from "../common/identity.js";
import { showProblem } from "../common/problem.js";
import { cast, company } from "../common/rivals.js";
import { offer } from "../common/tap.js";
import { put, say, sentences } from "../common/words.js";
import { drawInvitation } from "./invitation.js";
import { confirm, dialog } from "./notices.js";
import { changeSetting, command, showSetting } from "./requests.js";
import { nextDealClash, showNextDealClash } from "./rules-dialog.js";
import { draw, isHost, maySit, onTv, presetTitle, scene, seated, spokenCode } from "./scene.js";

/** @typedef {import("./scene.js").Table} Table */
/** @typedef {import("./scene.js").Member} Member */

/** @param {typeof scene.detour} detour */
export function goTo(detour) {
  scene.detour = detour;
  draw();
}

const joinForm = byId("join-form", HTMLFormElement);
identityForm(joinForm, async (identity) => {
  const accepted = await command("join", identity, part(joinForm, "error"));
  if (accepted) goTo(null);
  return accepted;
});
byId("just-watch").onclick = async () => {
  // Known to the table, a watcher stays when it is locked.
  if (scene.me === null && !(await command("watch", {}, part(joinForm, "error")))) return;
  scene.watching = true;
  goTo(null);
};
byId("take-seat").onclick = byId("watcher-join").onclick = () => goTo("join");
byId("back-to-game").onclick = () => goTo(null);

const renameForm = byId("rename-form", HTMLFormElement);
identityForm(renameForm, async (identity) => {
  // A shared device has no name of its own to change, and seats one more person instead.
  const accepted = await command(scene.table?.shared ? "join" : "rename", identity, part(renameForm, "error"));
  if (accepted) dialog("rename").close();
  return accepted && !scene.table?.shared;
});
byId("change-me").onclick = byId("add-guest").onclick = () => {
  const avatar = freeAnimal(scene.table?.lineup.map((member) => member.avatar) ?? []);
  setFields(renameForm, { name: seated()?.name ?? "", avatar: seated()?.avatar ?? avatar });
  showProblem(part(renameForm, "error"), "");
  dialog("rename").showModal();
};
codeForm(byId("by-code", HTMLFormElement), spokenCode);

export const dealNext = () => command("deal", { game: (scene.game?.number ?? 0) + 1 });
byId("deal").onclick = dealNext;
byId("agree").onclick = () => command("agree");
const nextBot = byId("bot-level", HTMLSelectElement);
/** Longer than the gap between the taps of somebody who is adding several bots. */
const ADDING_MS = 1500;
/** `queue` gives each tap the next rival, however slow the line. `timer` runs while more taps may come. */
const adding = { queue: Promise.resolve(), timer: 0 };
byId("add-bot").onclick = () => {
  adding.queue = adding.queue.then(() => command("add-bot", { level: nextBot.value })).then(() => scene.showing);
  clearTimeout(adding.timer);
  adding.timer = setTimeout(() => {
    adding.timer = 0;
    draw();
  }, ADDING_MS);
};
nextBot.onchange = draw;
const lockForm = byId("lock-row", HTMLFormElement);
lockForm.onchange = () => changeSetting(field(lockForm, "lock"), "lock", { on: field(lockForm, "lock").checked });

/** @param {string} icon @param {string} label @param {string} key @param {boolean} disabled @param {() => unknown} action */
export function iconButton(icon, label, key, disabled, action) {
  const button = el(
    "button",
    { class: "quiet square", "aria-label": label, "data-key": key, disabled },
    symbol(`icon-${icon}`, "icon"),
  );
  button.onclick = action;
  return button;
}

/** The page follows the row, so that another tap in the same spot moves the same player. @param {Table} table @param {number} index */
async function moveUp(table, index) {
  const order = table.lineup.map(({ id }) => id);
  const topOf = (/** @type {number} */ row) => byId("lineup").children[row]?.getBoundingClientRect().top ?? 0;
  const before = topOf(index);
  order.splice(index - 1, 2, order[index], order[index - 1]);
  if (!(await command("arrange", { order }))) return;
  await scene.showing;
  if (!byId("screen-lobby").hidden) scrollBy(0, topOf(index - 1) - before);
}

/** @param {Table} table @param {Member} member @param {number} index */
function memberRow(table, member, index) {
  const { name } = member;
  const tags = [
    member.id === scene.me && say("you_tag"),
    member.id === table.host && say("host"),
    member.rival ? say("bot") : member.level && say("level_bot", { level: say(`level_${member.level}`) }),
    !member.present && say("away"),
    mustAgree(table) && member.agreed && say("agreed"),
    member.points > 0 && say("points", { count: member.points }),
    member.wins > 0 && say("score", { count: member.wins }),
  ];
  const up = iconButton("up", say("move_up", { name }), `up ${member.id}`, index === 0, () => moveUp(table, index));
  const remove = iconButton(
    "close",
    say("remove", { name }),
    `remove ${member.id}`,
    member.id === scene.me,
    async () => {
      const sure =
        member.kind === "bot" ||
        (await confirm(
          say("remove", { name }),
          say(table.shared ? "remove_guest_sure" : "remove_sure", { name }),
          say("remove_yes"),
        ));
      if (sure) command("remove", { member: member.id });
    },
  );
  return el(
    "li",
    { class: "row" },
    face(member.avatar),
    el(
      "span",
      { class: "grow" },
      el("bdi", {}, member.name),
      el("small", { class: "muted" }, tags.filter(Boolean).join(" · ")),
      member.rival && el("small", { class: "muted" }, say(`rival_${member.rival}`)),
    ),
    isHost() && up,
    isHost() && remove,
  );
}

/** @param {Table} table */
const mustAgree = ({ shared, settings }) => !shared && (settings.kids || settings.practice || settings.face_up);
/** Whether the next deal waits for me. @param {Table} table */
export const owesAgreement = (table) => mustAgree(table) && !isHost() && seated()?.agreed === false;

/** @param {Table} table */
function settingsText({ settings, shared }) {
  const seconds = (/** @type {number} */ count) => say("seconds", { count });
  const switches = /** @type {const} */ (["coach", "kids", "practice", "face_up"]).filter((name) => settings[name]);
  return [
    settings.match && say("match_to", { count: settings.match }),
    !shared &&
      say("labelled", {
        label: say("set_window"),
        text: settings.window ? seconds(settings.window) : say("set_window_0"),
      }),
    !shared &&
      settings.turn_clock &&
      say("labelled", { label: say("set_turn_clock"), text: seconds(settings.turn_clock) }),
    ...switches.map((name) => say(`set_${name}`)),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Table} table */
export const hostName = (table) => table.lineup.find(({ id }) => id === table.host)?.name ?? say("host");

let offeredFor = "";

/** The next rival who has no seat yet, unless the host has chosen somebody who is still free. @param {Table} table */
function offerBot({ lineup, settings }) {
  const seatedRivals = lineup.map(({ rival }) => rival);
  const key = `${settings.kids} ${lineup.map(({ id }) => id)}`;
  if (key !== offeredFor && (!isChosen(nextBot) || seatedRivals.includes(nextBot.value))) {
    nextBot.value =
      company(
        settings.kids,
        lineup.map(({ avatar }) => avatar),
      ).find((rival) => !seatedRivals.includes(rival)) ?? "casual";
  }
  offeredFor = key;
  byId("about-bot").textContent = Object.hasOwn(cast, nextBot.value) ? say(`rival_${nextBot.value}`) : "";
}

/** @param {Table} table */
function drawLobby(table) {
  const [me, host, playing] = [seated(), isHost(), scene.game?.over === false];
  drawInvitation(table);
  byId("add-guest").hidden = !table.shared;
  offerBot(table);
  byId("how-many-seated").textContent = String(table.lineup.length);
  redraw(byId("lineup"), [table.lineup, table.host, scene.me, mustAgree(table)], () =>
    table.lineup.map((member, index) => memberRow(table, member, index)),
  );
  byId("lobby-preset").textContent = presetTitle(table.settings.preset);
  byId("lobby-sentence").textContent = put(table.words);
  byId("lobby-settings").textContent = settingsText(table);
  byId("lock-row").hidden = !host || table.shared;
  showSetting(lockForm, "lock", table.locked);
  byId("change-me").hidden = !me || playing;
  byId("lobby-pact").hidden = !mustAgree(table) || playing;
  byId("lobby-pact").textContent = sentences(
    say("pact"),
    table.settings.practice && say("pact_practice"),
    table.settings.face_up && say("pact_face_up"),
  );
  byId("agree").hidden = !owesAgreement(table) || playing;
  byId("take-seat").hidden = !maySit();
  byId("back-to-game").hidden = !scene.game;
  byId("deal").hidden = !host || playing;
  byId("deal").textContent = say(mustAgree(table) ? "agree_and_deal" : "deal");
  // The notice and its remedies would rise under the finger that is adding bots.
  const clash = adding.timer ? nextDealClash(table) : showNextDealClash(table, byId("lobby-clash"));
  offer(byId("deal"), host && !playing && !clash && `game ${scene.game?.number}`, { why: say("why_clash") });
  byId("lobby-status").textContent =
    playing || host ? "" : onTv && !table.locked ? say("watch_lobby") : say("waiting_deal", { name: hostName(table) });
}

/** @param {Table} table */
function drawJoin({ lineup, settings, words }) {
  const there = lineup.map(({ name, avatar, kind }) => ({ name, avatar, kind }));
  redraw(byId("join-company"), there, () =>
    there.map(({ name, avatar, kind }) =>
      el("li", {}, face(avatar, "glad"), el("bdi", {}, name), kind === "bot" && el("small", {}, say("bot"))),
    ),
  );
  const late = scene.game?.over === false && !scene.former;
  byId("join-text").textContent = sentences(
    say("labelled", { label: presetTitle(settings.preset), text: put(words) }),
    late && say("join_late"),
  );
  byId("join-former").textContent = scene.former ? say(`former_${scene.former}`) : "";
}

let kept = "";

export function paintArrivals() {
  const { table } = scene;
  if (!table) return;
  for (const element of document.querySelectorAll("[data-host]")) element.toggleAttribute("hidden", !isHost());
  if (!byId("screen-lobby").hidden) drawLobby(table);
  if (!byId("screen-join").hidden) drawJoin(table);
  const me = seated();
  const taken = table.lineup.filter((member) => member !== me).map(({ avatar }) => avatar);
  if (!me) offerAnimals(joinForm, taken);
  if (dialog("rename").open) offerAnimals(renameForm, taken);
  if (me && kept !== me.name + me.avatar) {
    // Ready for sitting down again, should the seat be lost.
    setFields(joinForm, { name: me.name, avatar: me.avatar });
    keepIdentity(me);
  }
  kept = me ? me.name + me.avatar : "";
}
