/** The keypad and the buttons around it. They keep their size and place whatever they ask. */
import { RANKS } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { isBare, meantBy, plainKey } from "../keyboard.js";
import { say } from "../words.js";
import { fourKept, mayBeDiscarding } from "./discarding.js";
import { padFor } from "./pads.js";
import { pickingFor } from "./picking.js";
import * as steps from "./steps.js";
import { sorted } from "./ranks.js";
import { player, show, who } from "./wording.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./steps.js").Question} Question
 * @typedef {(() => unknown) | false} Press `false` while it cannot be pressed.
 * @typedef {{back: Press, undo: Press, redo: Press}} History
 * @typedef {object} Key
 * @property {string} id
 * @property {string} text
 * @property {Press} press
 * @property {string} [small]
 * @property {string} [spoken] Added for a screen reader.
 * @property {string} [claims] The claim that it enters, as a record writes it.
 * @property {string} [look]
 * @property {string} [repeats] What it is being tapped for, if it may be tapped twice running for that.
 */

/** @type {Map<Element, Key[]>} */
const current = new Map();

/**
 * Keys that stay are updated in place: rebuilding one under a finger would swallow the tap.
 * @param {HTMLElement} box
 * @param {Key[]} keys
 */
function drawKeys(box, keys) {
  const before = current.get(box) ?? [];
  current.set(box, keys);
  if (String(before.map((key) => key.id)) !== String(keys.map((key) => key.id))) {
    const focused = box.contains(document.activeElement);
    const position = [...box.children].indexOf(/** @type {Element} */ (document.activeElement));
    fill(box, ...keys.map((key, at) => button(box, key.id, at)));
    const next = /** @type {HTMLElement | undefined} */ (box.children[before.length === keys.length ? position : 0]);
    if (focused) (next ?? byId("pad")).focus();
  }
  for (const [at, key] of keys.entries()) {
    const element = /** @type {HTMLElement} */ (box.children[at]);
    element.className = key.look ?? "";
    element.setAttribute("aria-disabled", String(!key.press));
    element.dataset.claims = key.claims ?? "";
    // Not its text: stripes that come with the server's answer must not hold up a tap.
    element.dataset.meaning = `${key.id} ${key.repeats ?? key.claims ?? key.text}`;
    element.toggleAttribute("data-repeats", key.repeats !== undefined);
    for (const [part, text] of [key.text, key.small, key.spoken].entries()) show(element.children[part], text ?? "");
  }
}

/** @param {HTMLElement} box @param {string} id @param {number} at */
function button(box, id, at) {
  const element = el(
    "button",
    { type: "button", "data-key": id },
    el("b"),
    el("small"),
    el("span", { class: "sr-only" }),
  );
  element.addEventListener("click", () => (current.get(box)?.[at].press || (() => {}))());
  return element;
}

/** @param {Session} session @param {Question | null} question @param {History} history @param {string} [refused] */
export function drawControls(session, question, history, refused) {
  const offers = question || session.changing ? [] : offersFor(session);
  drawKeys(
    byId("offers"),
    offers.map(({ id, label, spoken, open }) => ({ id, text: label, spoken, press: open })),
  );
  const pad = padFor(session, question);
  const title = refused ?? pad.title;
  show(byId("ahead"), title);
  byId("ahead").classList.toggle("warns", Boolean(refused || pad.warns));
  byId("pad").className = `pad ${pad.shape}`;
  byId("pad").style.setProperty("--columns", String(pad.columns));
  drawKeys(byId("pad"), pad.keys);
  drawKeys(byId("actions"), [...waysBack(session, history), ...waysOn(session, question)]);
}

/** @param {Session} session @returns {steps.Offer[]} */
function offersFor(session) {
  const { table, after, analysis } = session;
  const label = say(table.likely.length ? "track_check_hand" : "track_enter_hand");
  const hand = { id: "hand", label, open: () => steps.editHand(session) };
  const entries = { id: "entries", label: say("track_see_entries"), open: () => byId("open-entries").click() };
  if (analysis.paused) return [entries, hand, ...discardOffers(session)];
  if (table.dealing && analysis.contradictions.length) return [hand, ...discardOffers(session)];
  const offers = steps.offers(session);
  const missing = !table.handKnown && !after.over && (!table.open || table.likely.length > 0);
  return [...(missing && !offers.length ? [hand] : offers), ...discardOffers(session)];
}

/** Where it could be anyone, the words above ask who, and a name is enough. @param {Session} session @returns {steps.Offer[]} */
function discardOffers(session) {
  const { table, ask } = session;
  if (fourKept(session)) return [{ id: "late-discard", label: say("track_add_discard"), open: () => ask({ kind: "discarder" }) }];
  const seats = mayBeDiscarding(table);
  return seats.map((seat) => {
    const words = say("track_discards", player(table.setup, seat));
    const shown = seats.length > 1 ? { label: who(table.setup, seat), spoken: say("track_discards.spoken") } : { label: words };
    return { id: `discard-${seat}`, ...shown, open: () => ask({ kind: "discard", seat }) };
  });
}

/** @param {Session} session @param {History} history @returns {Key[]} */
function waysBack({ all, changing, add }, { back, undo, redo }) {
  if (!back)
    return [
      { id: "undo", text: say("undo"), press: undo },
      { id: "redo", text: say("track_redo"), press: redo },
    ];
  const removable = changing?.drop && ["calls", "discards", "has", "missed", "holds"].includes(all[changing.at].type);
  return [
    { id: "undo", text: say("track_back"), press: back },
    ...(removable ? [{ id: "remove", text: say("track_remove"), press: () => add([]) }] : []),
  ];
}

/** @param {Session} session @param {Question | null} question @returns {Key[]} */
function waysOn(session, question) {
  const { table, after, all, changing, add, ask } = session;
  if (question?.kind === "slip") {
    const press = () => add([{ type: "holds", seat: table.me, cards: question.cards }]);
    return [{ id: "done", text: say("track_not_sure"), look: "primary wide", press }];
  }
  if (question) return question.kind === "cards" ? pickingKeys(session, question) : [];
  const uncalled =
    changing && all[changing.at].type === "claims" && !["calls", "shows"].includes(all[changing.at + 1]?.type);
  /** @type {Key[]} */
  const keys = changing
    ? [
        { id: "remove", text: say("track_remove"), press: () => add([]) },
        {
          id: "call",
          text: say("track_add_call"),
          look: "wide",
          press: Boolean(uncalled) && (() => ask({ kind: "caller" }, { at: changing.at + 1, drop: 0 })),
        },
      ]
    : [{ id: "call", text: say("track_call"), look: "red wide", press: table.callers.length > 0 && (() => steps.call(session)) }];
  if (after.rules.passing === "no") return keys;
  const press = (after.mayDraw || after.mayPass) && (() => steps.skipTurn(session));
  const [text, why] = after.rules.passing === "draw" ? [say("draw"), say("track_no_stock")] : [say("pass"), say("track_must_lead")];
  return [...keys, { id: "skip", text, small: press || after.turn === null ? "" : why, press }];
}

/** @param {Session} session @param {import("./picking.js").CardsQuestion} question @returns {Key[]} */
function pickingKeys(session, question) {
  const [{ cards }, { least, most, quick, skip, shortcut, done }] = [question, pickingFor(session, question)];
  const keys = skip ? [{ id: "skip-cards", text: say("track_skip"), press: skip }] : [];
  if (shortcut && !cards.length)
    return [...keys, { id: "done", text: shortcut.label, small: shortcut.small, look: "primary wide", press: () => done(shortcut.cards) }];
  if (quick && least === most && !skip) return keys;
  return [
    ...keys,
    { id: "done", text: say("track_done"), look: "primary wide", press: cards.length >= least && (() => done(sorted(cards))) },
  ];
}

// Typed keys act only while the keypad has the focus, so they never take a screen reader's keys.
byId("controls").addEventListener("keydown", (event) => {
  const [key, meant] = [plainKey(event), meantBy(event)];
  if (!isBare(event) || !/^\w+$/.test(meant || key)) return;
  const single = byId("pad").classList.contains("counts") && `claim-0-${/\d/.test(key) ? key : ""}`;
  const named = meant === "call" ? meant : !RANKS.includes(meant) && { U: "undo", R: "redo", BACKSPACE: "erase" }[key];
  const ids = [single, `card-${meant}`, `rank-${meant}`, `four-${meant}`, named].filter(Boolean);
  const button = byId("controls").querySelector(ids.map((id) => `[data-key="${id}"]`).join());
  if (button instanceof HTMLElement) button.click();
});
