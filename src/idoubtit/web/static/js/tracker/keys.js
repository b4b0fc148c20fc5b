/** The keypad and the buttons around it. They keep their size and place whatever they ask. */
import { byId, el, fill } from "../dom.js";
import { padFor } from "./pads.js";
import { pickingFor } from "./picking.js";
import * as steps from "./steps.js";
import { sorted } from "./ranks.js";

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
 * @property {string} [claims] The claim that it enters, in words.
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
    for (const [part, text] of [key.text, key.small, key.spoken].entries())
      element.children[part].textContent = text ?? "";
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
    offers.map(({ label, open }, at) => ({ id: `${at}-${label}`, text: label, press: open })),
  );
  const pad = padFor(session, question);
  const title = refused ?? pad.title;
  if (byId("ahead").textContent !== title) byId("ahead").textContent = title;
  byId("ahead").classList.toggle("warns", Boolean(refused || pad.warns));
  byId("pad").className = `pad ${pad.shape}`;
  byId("pad").style.setProperty("--columns", String(pad.columns));
  drawKeys(byId("pad"), pad.keys);
  drawKeys(byId("actions"), [...waysBack(session, history), ...waysOn(session, question)]);
}

/** @param {Session} session */
function offersFor(session) {
  const { table, after, analysis } = session;
  const hand = { label: table.likely.length ? "Check my hand" : "Enter my hand", open: () => steps.editHand(session) };
  if (analysis.paused) return [{ label: "See the entries", open: () => byId("open-entries").click() }, hand];
  if (table.dealing && analysis.contradictions.length) return [hand];
  const offers = steps.offers(session);
  const missing = !table.handKnown && !after.over && (!table.open || table.likely.length > 0);
  return missing && !offers.length ? [hand] : offers;
}

/** @param {Session} session @param {History} history @returns {Key[]} */
function waysBack({ all, changing, add }, { back, undo, redo }) {
  if (!back)
    return [
      { id: "undo", text: "Undo", press: undo },
      { id: "redo", text: "Redo", press: redo },
    ];
  const removable = changing?.drop && ["calls", "has", "missed", "holds"].includes(all[changing.at].type);
  return [
    { id: "undo", text: "Back", press: back },
    ...(removable ? [{ id: "remove", text: "Remove", press: () => add([]) }] : []),
  ];
}

/** @param {Session} session @param {Question | null} question @returns {Key[]} */
function waysOn(session, question) {
  const { table, after, all, changing, add, ask } = session;
  if (question?.kind === "slip") {
    const press = () => add([{ type: "holds", seat: table.me, cards: question.cards }]);
    return [{ id: "done", text: "Not sure", look: "primary wide", press }];
  }
  if (question) return question.kind === "cards" ? pickingKeys(session, question) : [];
  const uncalled =
    changing && all[changing.at].type === "claims" && !["calls", "shows"].includes(all[changing.at + 1]?.type);
  /** @type {Key[]} */
  const keys = changing
    ? [
        { id: "remove", text: "Remove", press: () => add([]) },
        {
          id: "call",
          text: "Add a call",
          look: "wide",
          press: Boolean(uncalled) && (() => ask({ kind: "caller" }, { at: changing.at + 1, drop: 0 })),
        },
      ]
    : [{ id: "call", text: "Call", look: "red wide", press: table.callers.length > 0 && (() => steps.call(session)) }];
  if (after.rules.passing === "no") return keys;
  const press = (after.mayDraw || after.mayPass) && (() => steps.skipTurn(session));
  const [text, why] = after.rules.passing === "draw" ? ["Draw", "no stock"] : ["Pass", "must lead"];
  return [...keys, { id: "skip", text, small: press || after.turn === null ? "" : why, press }];
}

/** @param {Session} session @param {import("./picking.js").CardsQuestion} question @returns {Key[]} */
function pickingKeys(session, question) {
  const [{ cards }, { least, most, quick, skip, shortcut, done }] = [question, pickingFor(session, question)];
  const keys = skip ? [{ id: "skip-cards", text: "Skip", press: skip }] : [];
  if (shortcut && !cards.length)
    return [...keys, { id: "done", text: shortcut.label, look: "primary wide", press: () => done(shortcut.cards) }];
  if (quick && least === most && !skip) return keys;
  return [
    ...keys,
    { id: "done", text: "Done", look: "primary wide", press: cards.length >= least && (() => done(sorted(cards))) },
  ];
}

// Typed keys act only while the keypad has the focus, so they never take a screen reader's keys.
byId("controls").addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
  if (ctrlKey || metaKey || altKey || repeat || !/^(\w|Backspace)$/.test(key)) return;
  const card = { t: "10", 0: "10", 1: "A" }[key] ?? key.toUpperCase();
  const single = byId("pad").classList.contains("counts") && `claim-0-${key}`;
  const named = { u: "undo", r: "redo", c: "call", Backspace: "erase" }[key];
  const ids = [single, `card-${card}`, `rank-${card}`, named].filter(Boolean);
  const button = byId("controls").querySelector(ids.map((id) => `[data-key="${id}"]`).join());
  if (button instanceof HTMLElement) button.click();
});
