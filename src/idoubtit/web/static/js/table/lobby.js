/** Getting in: joining, the invitation, and the host's arrangements. */
import { ANIMALS, freeAnimal } from "../animals.js";
import { ask } from "../api.js";
import { byId, el, redraw, symbol } from "../dom.js";
import { SetupForm, codeForm, field, identityForm, keepIdentity, part, setFields } from "../setup.js";
import { offer } from "../tap.js";
import { listing, say } from "../words.js";
import { confirm, dialog, toast } from "./notices.js";
import { command } from "./requests.js";
import { code, draw, isHost, nameOf, onDraw, onTv, presetTitle, scene, seated } from "./scene.js";

/** @typedef {import("./scene.js").Table} Table */
/** @typedef {import("./scene.js").Member} Member */

/** @param {typeof scene.detour} detour */
export function goTo(detour) {
  scene.detour = detour;
  draw();
}

const joinForm = byId("join-form", HTMLFormElement);
identityForm(joinForm, (identity) => command("join", identity, part(joinForm, "error")).then((ok) => ok && goTo(null)));
byId("just-watch").onclick = () => goTo("watching");
byId("take-seat").onclick = byId("watcher-join").onclick = () => goTo("join");
byId("back-to-game").onclick = () => goTo(null);

const renameForm = byId("rename-form", HTMLFormElement);
identityForm(renameForm, async (identity) => {
  // A shared device has no name of its own to change, and seats one more person instead.
  if (await command(scene.table?.shared ? "join" : "rename", identity, part(renameForm, "error"))) dialog("rename").close();
});
byId("change-me").onclick = byId("add-guest").onclick = () => {
  const avatar = freeAnimal(scene.table?.lineup.map((member) => member.avatar) ?? []);
  setFields(renameForm, { name: seated()?.name ?? "", avatar: seated()?.avatar ?? avatar });
  dialog("rename").showModal();
};
codeForm(byId("by-code", HTMLFormElement));

const setup = new SetupForm(byId("setup", HTMLFormElement), () => Math.max(2, scene.table?.lineup.length ?? 2));
byId("change-rules").onclick = () => {
  setup.write(scene.table?.settings ?? {});
  dialog("rules-dialog").showModal();
};
setup.form.onsubmit = async (event) => {
  event.preventDefault();
  if (await command("configure", { settings: setup.read() }, part(setup.form, "error"))) dialog("rules-dialog").close();
};

export const dealNext = () => command("deal", { game: (scene.game?.number ?? 0) + 1 });
byId("deal").onclick = dealNext;
byId("agree").onclick = () => command("agree");
byId("add-bot").onclick = () => command("add-bot", { level: byId("bot-level", HTMLSelectElement).value });
byId("lock").onchange = () => command("lock", { on: byId("lock", HTMLInputElement).checked });

const link = byId("link", HTMLInputElement);
if ("share" in navigator) byId("share").textContent = say("share_link");
byId("share").onclick = async () => {
  link.select();
  // Phones on a home network have neither sharing nor the clipboard, which both need HTTPS.
  if (navigator.share) await navigator.share({ url: link.value }).catch(() => {});
  else toast(say(document.execCommand("copy") ? "copied" : "copy_by_hand"));
};

let invited = false;

async function fetchInvitation() {
  invited = true;
  link.value = `${location.origin}/t/${code}`;
  byId("qr", HTMLImageElement).src = `/page/tables/${code}/qr.svg`;
  const invitation = await ask(`/page/tables/${code}/invitation`).catch(() => null);
  if (!invitation) return;
  link.value = invitation.link;
  byId("only-here").hidden = invitation.reachable;
}

/** @param {string} icon @param {string} label @param {string} key @param {boolean} disabled @param {() => unknown} action */
function iconButton(icon, label, key, disabled, action) {
  const button = el("button", { class: "quiet square", "aria-label": label, "data-key": key, disabled }, symbol(`icon-${icon}`, "icon"));
  button.onclick = action;
  return button;
}

/** @param {Table} table @param {Member} member @param {number} index */
function memberRow(table, member, index) {
  const name = nameOf(member);
  const tags = [
    member.id === scene.me && say("you").toLowerCase(),
    member.id === table.host && say("host"),
    member.level && `${say(`level_${member.level}`)} ${say("bot")}`,
    !member.present && say("away"),
    mustAgree(table) && member.agreed && say("agreed"),
    member.wins > 0 && say("score", { count: member.wins }),
  ];
  const up = iconButton("up", say("move_up", { name }), `up ${member.id}`, index === 0, () => {
    const order = table.lineup.map(({ id }) => id);
    order.splice(index - 1, 2, order[index], order[index - 1]);
    command("arrange", { order });
  });
  const remove = iconButton("close", say("remove", { name }), `remove ${member.id}`, member.id === scene.me, async () => {
    const sure = member.kind === "bot" || (await confirm(say("remove", { name }), say("remove_sure", { name }), say("remove_yes")));
    if (sure) command("remove", { member: member.id });
  });
  return el(
    "li",
    { class: "row" },
    el("span", { class: "animal", "aria-hidden": "true" }, ANIMALS[member.avatar]),
    el("span", { class: "grow" }, el("bdi", {}, member.name), el("small", { class: "muted" }, tags.filter(Boolean).join(" · "))),
    isHost() && up,
    isHost() && remove,
  );
}

/** @param {Table} table */
const mustAgree = ({ shared, settings }) => !shared && (settings.kids || settings.practice);
/** Whether the next deal waits for me. @param {Table} table */
export const owesAgreement = (table) => mustAgree(table) && !isHost() && seated()?.agreed === false;

/** @param {Table} table */
function settingsText({ settings, shared }) {
  const seconds = (/** @type {number} */ count) => say("seconds", { count });
  const switches = /** @type {const} */ (["coach", "kids", "practice"]).filter((name) => settings[name]);
  return [
    !shared && `${say("set_window")}: ${settings.window ? seconds(settings.window) : say("set_window_0").toLowerCase()}`,
    !shared && settings.turn_clock && `${say("set_turn_clock")}: ${seconds(settings.turn_clock)}`,
    ...switches.map((name) => say(`set_${name}`)),
  ].filter(Boolean).join(" · ");
}

/** @param {Table} table */
export const hostName = (table) => nameOf(table.lineup.find(({ id }) => id === table.host) ?? { name: say("host") });

let forKids = false;

/** @param {Table} table */
function drawLobby(table) {
  const [me, host, playing] = [seated(), isHost(), scene.game?.over === false];
  if (!invited && !table.shared) fetchInvitation();
  byId("invitation").hidden = byId("tv-link").hidden = table.shared;
  byId("add-guest").hidden = !table.shared;
  if (table.settings.kids && !forKids) byId("bot-level", HTMLSelectElement).value = "easy";
  forKids = table.settings.kids;
  byId("is-locked").hidden = !table.locked;
  redraw(byId("lineup"), [table.lineup, table.host, scene.me, mustAgree(table)], () =>
    table.lineup.map((member, index) => memberRow(table, member, index)),
  );
  byId("lobby-preset").textContent = presetTitle(table.settings.preset);
  byId("lobby-sentence").textContent = table.sentence;
  byId("lobby-settings").textContent = settingsText(table);
  byId("lock-row").hidden = !host || table.shared;
  byId("lock", HTMLInputElement).checked = table.locked;
  byId("change-me").hidden = !me || playing;
  byId("lobby-pact").hidden = !mustAgree(table) || playing;
  byId("lobby-pact").textContent = `${say("pact")} ${table.settings.practice ? say("pact_practice") : ""}`;
  byId("agree").hidden = !owesAgreement(table) || playing;
  byId("take-seat").hidden = scene.me !== null || onTv;
  byId("back-to-game").hidden = !scene.game;
  byId("deal").hidden = !host || playing;
  byId("deal").textContent = say(mustAgree(table) ? "agree_and_deal" : "deal");
  offer(byId("deal"), host && !playing && `game ${scene.game?.number}`);
  byId("lobby-status").textContent = playing || host ? "" : onTv ? say("watch_lobby") : say("waiting_deal", { name: hostName(table) });
}

let animalOffered = false;

/** @param {Table} table */
function drawJoin({ lineup }) {
  const names = say("join_with", { names: listing(lineup.map(nameOf)) });
  byId("join-text").textContent = `${lineup.length ? names : ""} ${scene.game?.over === false ? say("join_late") : ""}`;
  const taken = lineup.map(({ avatar }) => avatar);
  if (!animalOffered && taken.includes(field(joinForm, "avatar").value)) setFields(joinForm, { avatar: freeAnimal(taken) });
  animalOffered = true;
}

let kept = "";

onDraw(() => {
  const { table } = scene;
  if (!table) return;
  for (const element of document.querySelectorAll("[data-host]")) element.toggleAttribute("hidden", !isHost());
  if (!byId("screen-lobby").hidden) drawLobby(table);
  if (!byId("screen-join").hidden) drawJoin(table);
  const me = seated();
  // Someone who has never typed a name goes by their animal, which is not worth remembering.
  if (me && me.name.toLowerCase() !== me.avatar && kept !== me.name + me.avatar) keepIdentity(me);
  kept = me ? me.name + me.avatar : "";
});
