/** The way back to the tables that this browser has a seat at. */
import { NO_SERVER, isOnDevice, tableLink } from "./addresses.js";
import { asTimePasses, now } from "./clock.js";
import { byId, el, fill, symbol } from "./dom.js";
import { myTables, noteTable, onRemembered } from "./local-storage.js";
import { listing, locale, say } from "./words.js";

/** The rest fold away, so that a new game stays on the first screen. */
const SHOWN = 2;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {number} at */
export function ago(at) {
  const since = now() - at;
  const unit = UNITS.find(([, ms]) => since >= ms);
  const format = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  return unit ? format.format(-Math.floor(since / unit[1]), unit[0]) : say("just_now");
}

/** @param {import("./local-storage.js").MyTable} table @param {() => void} changed */
function row(table, changed) {
  const { code, mode, others = [], preset, game, over, cards, at } = table;
  const words = code.replaceAll("-", " ");
  const name = others.length
    ? say(`table_with_${mode}`, { names: listing(others) })
    : say(`resume_${mode}`, { code: words });
  const stage = game ? say(over ? "game_over" : "game_going", { count: game }) : game === 0 && say("not_dealt");
  const facts = [
    preset && say(`preset_${preset}`),
    cards ? say("cards_left", { count: cards }) : stage,
    at && ago(at),
    isOnDevice(code) ? !NO_SERVER && say("on_this_device") : others.length && !code.startsWith("people-") && words,
  ]
    .filter(Boolean)
    .join(" · ");
  const href = mode === "party" ? `/p/${code}` : tableLink(code);
  const link = el("a", { class: "button grow", href }, el("b", {}, name), el("small", {}, facts));
  const forget = el(
    "button",
    { type: "button", class: "quiet square", "aria-label": say("forget_table", { name }) },
    symbol("icon-close", "icon"),
  );
  forget.onclick = () => {
    const undo = el("button", { type: "button", "data-undo": true }, say("undo"));
    undo.onclick = () => {
      noteTable(code, table);
      changed();
    };
    noteTable(code, null);
    fill(item, el("span", { class: "grow muted" }, say("table_forgotten")), undo);
    undo.focus();
  };
  const item = el("li", { class: "row" }, link, forget);
  return item;
}

/** @param {(table: import("./local-storage.js").MyTable) => boolean} wanted */
export function listMyTables(wanted) {
  const outline = () =>
    JSON.stringify(
      myTables()
        .filter(wanted)
        .map((table) => [table, table.at && ago(table.at)]),
    );
  let shown = "";
  const draw = () => {
    shown = outline();
    const rows = myTables()
      .filter(wanted)
      .map((table) => row(table, draw));
    byId("resume").hidden = !rows.length;
    byId("more-tables").hidden = rows.length <= SHOWN;
    fill(byId("tables"), ...rows.slice(0, SHOWN));
    fill(byId("more-tables-count"), say("more_tables", { count: rows.slice(SHOWN).length }));
    fill(byId("older-tables"), ...rows.slice(SHOWN));
  };
  draw();
  // Only if its words would change, and not from under an Undo.
  const refresh = () => shown !== outline() && !byId("resume").querySelector("[data-undo]") && draw();
  onRemembered("unfinished", refresh);
  asTimePasses(refresh);
  window.addEventListener("pageshow", ({ persisted }) => persisted && draw());
}
