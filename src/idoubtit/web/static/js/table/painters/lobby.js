/** Getting in: joining, the invitation, who is at the table or watching it, and its rules. */
import { byId, el, redraw, symbol } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { cast, company } from "../../common/rivals.js";
import { forTwoHint } from "../../common/setup/rule-label.js";
import { offer } from "../../common/tap.js";
import { listing, put, say, sentences } from "../../common/words.js";
import { watcherName } from "../state/people.js";
import { clashOf, isHost, maySit, seated, spokenCode, underWay, vouchesForTv } from "../state/state.js";
import { inWords, presetTitle } from "../wording.js";
import { reachOf, showSquare } from "./invitation.js";
import { hide, mark, showSetting, write } from "./parts.js";

/** @import { Member, Table, Watcher } from "../state/protocol.js" @import { State } from "../state/state.js" */

/** @param {string} icon @param {string} label @param {string} key what it does, and to whom @param {boolean} [disabled] */
const iconButton = (icon, label, key, disabled) =>
  el(
    "button",
    { class: "quiet square", "aria-label": label, "data-key": key, disabled },
    symbol(`icon-${icon}`, "icon"),
  );

/** @param {State} state @param {Table} table @param {Member} member @param {number} index */
function memberRow(state, table, member, index) {
  const { name } = member;
  const tags = [
    member.id === state.me && say("you_tag"),
    member.id === table.host && say("host"),
    member.rival ? say("bot") : member.level && say("level_bot", { level: say(`level_${member.level}`) }),
    !member.present && say("away"),
    mustAgree(table) && member.agreed && say("agreed"),
    member.points > 0 && say("points", { count: member.points }),
    member.wins > 0 && say("score", { count: member.wins }),
    member.bot_wins && say("wins_by_bot", { count: member.bot_wins }),
  ];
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
    isHost(state) && iconButton("up", say("move_up", { name }), `up ${member.id}`, index === 0),
    isHost(state) && iconButton("close", say("remove", { name }), `remove ${member.id}`, member.id === state.me),
  );
}

/** @param {Table} table */
const mustAgree = ({ shared, settings }) => !shared && (settings.kids || settings.practice || settings.face_up);
/** Whether the next deal waits for me. @param {State} state @param {Table} table */
export const owesAgreement = (state, table) => mustAgree(table) && !isHost(state) && seated(state)?.agreed === false;

/** @param {Table} table */
function settingsText({ settings, shared }) {
  const seconds = (/** @type {number} */ count) => say("seconds", { count });
  const switches = /** @type {const} */ (["coach", "kids", "practice", "face_up", "wait_for_away"]).filter(
    (name) => settings[name],
  );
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

/** The next rival who has no seat yet, unless the host has chosen somebody. @param {State} state */
export function nextBot({ table, chosenBot }) {
  const lineup = table?.lineup ?? [];
  const animals = lineup.map(({ avatar }) => avatar);
  const free = (/** @type {string} */ id) => !lineup.some(({ rival }) => rival === id);
  return chosenBot ?? company(Boolean(table?.settings.kids), animals).find(free) ?? "casual";
}

/** @param {State} state @param {Table} table */
function drawInvitation(state, { shared, locked }) {
  const link = state.invitation?.link ?? `${state.origin}/t/${state.code}`;
  const token = vouchesForTv(state) ? state.tvToken : "";
  write("code", spokenCode(state));
  byId("link", HTMLInputElement).value = link;
  showSquare("qr", state);
  write("only-here", reachOf(state.invitation));
  hide("invitation", shared);
  mark("invitation", { locked, "only-here": state.invitation?.reach === "here" });
  hide("tv-link", shared || (locked && !token));
  byId("tv-link", HTMLAnchorElement).href = `${link}/watch${token && `#${token}`}`;
}

/** The host has a box to untick, and the others are told. @param {State} state @param {Table} table */
function drawForTwo(state, { for_two, settings }) {
  hide("for-two-row", !for_two || !isHost(state));
  hide("for-two-line", !for_two || isHost(state) || !settings.for_two);
  if (!for_two) return;
  showSetting(state, "for-two-row", "for_two", settings.for_two);
  write("for-two-hint", forTwoHint(for_two, settings.for_two));
  write("for-two-line", say("labelled", { label: say("set_for_two"), text: put(for_two) }));
}

/** @param {State} state @param {Table} table */
function drawLobby(state, table) {
  const [me, host, playing] = [seated(state), isHost(state), underWay(state)];
  drawInvitation(state, table);
  hide("add-guest", !table.shared);
  const [bot, botChoice] = [nextBot(state), byId("bot-level", HTMLSelectElement)];
  if (botChoice.value !== bot) botChoice.value = bot;
  write("about-bot", Object.hasOwn(cast, bot) ? say(`rival_${bot}`) : "");
  write("how-many-seated", String(table.lineup.length));
  redraw(byId("lineup"), [table.lineup, table.host, state.me, mustAgree(table)], () =>
    table.lineup.map((member, index) => memberRow(state, table, member, index)),
  );
  write("lobby-preset", presetTitle(table.settings.preset));
  write("lobby-sentence", put(table.words));
  write("lobby-settings", settingsText(table));
  drawForTwo(state, table);
  hide("lock-row", !host || table.shared);
  showSetting(state, "lock-row", "lock", table.locked);
  hide("change-me", !me || playing);
  hide("lobby-pact", !mustAgree(table) || playing);
  write(
    "lobby-pact",
    sentences(
      say("pact"),
      table.settings.practice && say("pact_practice"),
      table.settings.face_up && say("pact_face_up"),
    ),
  );
  hide("agree", !owesAgreement(state, table) || playing);
  hide("take-seat", !maySit(state));
  hide("back-to-game", !state.game);
  hide("deal", !host || playing);
  write("deal", say(mustAgree(table) ? "agree_and_deal" : "deal"));
  offer(byId("deal"), host && !playing && !clashOf(state) && `game ${state.game?.number}`, { why: say("why_clash") });
  write("lobby-status", playing || host ? "" : say("waiting_deal", { name: hostName(table) }));
}

/** @param {State} state @param {Table} table */
function drawJoin(state, { lineup, settings, words }) {
  const there = lineup.map(({ name, avatar, kind }) => ({ name, avatar, kind }));
  redraw(byId("join-company"), there, () =>
    there.map(({ name, avatar, kind }) =>
      el("li", {}, face(avatar, "glad"), el("bdi", {}, name), kind === "bot" && el("small", {}, say("bot"))),
    ),
  );
  const late = underWay(state) && !state.former;
  write(
    "join-text",
    sentences(say("labelled", { label: presetTitle(settings.preset), text: put(words) }), late && say("join_late")),
  );
  write("join-former", state.former ? say(`former_${state.former}`) : "");
}

/** @param {State} state @param {string} name @param {Watcher} [watcher] without one, all who have neither sat down nor asked to watch */
function watcherRow(state, name, watcher) {
  const was = watcher?.was;
  const tags = [
    watcher?.id === state.me && say("you_tag"),
    was?.former && say(`watcher_${was.former}`),
    watcher?.present === false && say("away"),
  ];
  return el(
    "li",
    { class: "row" },
    was ? face(was.avatar) : symbol(watcher?.tv ? "icon-tv" : "icon-eye", "icon"),
    el(
      "span",
      { class: "grow" },
      was ? el("bdi", {}, name) : el("span", { class: "nameless" }, name),
      el("small", { class: "muted" }, tags.filter(Boolean).join(" · ")),
    ),
    isHost(state) && iconButton("close", say("send_away", { who: name }), String(watcher?.id ?? "")),
  );
}

/** Everybody at the table can see who is looking on, here and in the menu. @param {State} state @param {Table} table */
function drawWatchers(state, { watchers, strangers }) {
  // A locked table holds a place for the host's TV, which there may never be.
  const known = watchers.filter(({ tv, present }) => present || !tv);
  const others = strangers ? [say("strangers", { count: strangers })] : [];
  const named = (/** @type {Watcher} */ watcher) => inWords(watcherName(watcher));
  hide("watching", !known.length && !strangers);
  redraw(byId("watchers"), [known, strangers, isHost(state), state.me], () => [
    ...known.map((each) => watcherRow(state, named(each), each)),
    ...others.map((name) => watcherRow(state, name)),
  ]);
  const here = [...known.filter(({ present }) => present).map(named), ...others];
  hide("menu-watchers", !here.length);
  write("menu-watchers", say("labelled", { label: say("watchers"), text: listing(here) }));
}

/** @param {State} state */
export function paintLobby(state) {
  if (!state.table) return;
  if (state.screen === "lobby") drawLobby(state, state.table);
  if (state.screen === "join") drawJoin(state, state.table);
  drawWatchers(state, state.table);
}
