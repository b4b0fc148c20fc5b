/** What can be tapped: the offers, the keypad and the buttons under it. */
import { say } from "../common/words.js";
import { fourKept, mayBeDiscarding } from "./discarding.js";
import { padFor } from "./pads.js";
import { isCovered, pickingFor } from "./picking.js";
import { sorted } from "./ranks.js";
import { hasBegun } from "./resuming.js";
import * as steps from "./steps.js";
import { player, who } from "./wording.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./session.js").Offer} Offer
 * @typedef {import("./session.js").Refusal} Refusal
 * @typedef {import("./steps.js").Question} Question
 * @typedef {object} Key
 * @property {string} id
 * @property {string} text
 * @property {(() => unknown) | Refusal} press Or why it cannot be pressed, which a tap then says.
 * @property {string} [small]
 * @property {string} [spoken] Added for a screen reader.
 * @property {string} [claims] The claim that it enters, as a record writes it.
 * @property {string} [look]
 * @property {string} [repeats] What it is being tapped for, if it may be tapped twice running for that.
 * @typedef {{offers: Key[], pad: import("./pads.js").Pad, actions: Key[]}} Controls
 */

/** @param {Session} session @param {Question | null} question @param {Refusal} [refused] @returns {Controls} */
export function controlsFor(session, question, refused) {
  const offers = refused?.ways?.length ? refused.ways : question ? [] : offersFor(session);
  const pad = padFor(session, question);
  return {
    offers: offers.map(({ id, label, spoken, open }) => ({ id, text: label, spoken, press: open })),
    pad: refused ? { ...pad, title: refused.why, warns: true } : pad,
    actions: [...waysBack(session), ...waysOn(session, question)],
  };
}

/** @param {Session} session @returns {Offer[]} */
function offersFor(session) {
  const { table, after, analysis, changing, ask, run } = session;
  if (changing) {
    return changing.drop
      ? [{ id: "insert", label: say("track_insert"), open: () => ask(null, { at: changing.at, drop: 0 }) }]
      : [];
  }
  const hand = {
    id: "hand",
    label: say(table.likely.length ? "track_check_hand" : "track_enter_hand"),
    open: () => steps.editHand(session),
  };
  const entries = steps.seeEntries(session);
  if (analysis.paused) return [entries, hand, ...discardOffers(session)];
  if (table.dealing && analysis.contradictions.length) return [hand, ...discardOffers(session)];
  const offers = [...(steps.justMiscounted(session) ? [entries] : []), ...steps.offers(session)];
  const missing = !table.handKnown && !after.over && (!table.open || table.likely.length > 0);
  const [cards, discards] = [missing && !offers.length ? [hand] : offers, discardOffers(session)];
  const first = { id: "first", label: say("track_change_first"), open: () => run("who-starts") };
  return [...cards, ...(hasBegun(session) || discards.length ? discards : [first])];
}

/** Where it could be anyone, the words above ask who, and a name is enough. @param {Session} session @returns {Offer[]} */
function discardOffers(session) {
  const { table, ask } = session;
  if (fourKept(session))
    return [{ id: "late-discard", label: say("track_add_discard"), open: () => ask({ kind: "discarder" }) }];
  const seats = mayBeDiscarding(table);
  return seats.map((seat) => {
    const words = say("track_discards", player(table.setup, seat));
    const shown =
      seats.length > 1 ? { label: who(table.setup, seat), spoken: say("track_discards.spoken") } : { label: words };
    return { id: `discard-${seat}`, ...shown, open: () => ask({ kind: "discard", seat }) };
  });
}

/** @param {Session} session @returns {Key[]} */
function waysBack({ game: { steps: made, undone, question }, all, changing, add, update }) {
  if (question || changing) {
    const removable =
      changing?.drop && ["calls", "discards", "has", "missed", "jumps", "holds"].includes(all[changing.at].type);
    return [
      {
        id: "undo",
        text: say("track_back"),
        press: () => update({ question: question?.kind === "first" ? question.waiting : null, changing: null }),
      },
      ...(removable ? [{ id: "remove", text: say("track_remove"), press: () => add([]) }] : []),
    ];
  }
  const [last, next] = [made.at(-1), undone.at(-1)];
  return [
    {
      id: "undo",
      text: say("undo"),
      press: last
        ? () => update({ steps: made.slice(0, -1), undone: [...undone, last] }, { undid: last })
        : { why: say("track_why_no_undo") },
    },
    {
      id: "redo",
      text: say("track_redo"),
      press: next
        ? () => update({ steps: [...made, next], undone: undone.slice(0, -1) })
        : { why: say("track_why_no_redo") },
    },
  ];
}

/** @param {Session} session @param {Question | null} question @returns {Key[]} */
function waysOn(session, question) {
  const { table, after, changing, add } = session;
  if (isCovered(session, question)) return [];
  if (question?.kind === "slip") {
    const press = () => add([{ type: "holds", seat: table.me, cards: question.cards }]);
    return [{ id: "done", text: say("track_not_sure"), look: "primary wide", press }];
  }
  if (question) return question.kind === "cards" ? pickingKeys(session, question) : [];
  const call = table.callers.length ? () => steps.call(session) : { why: say("track_why_no_claim") };
  const keys = changing
    ? changingKeys(session, changing)
    : [{ id: "call", text: say("track_call"), look: "red wide", press: call }];
  return after.rules.passing === "no" ? keys : [...keys, skipKey(session)];
}

/** @param {Session} session @param {import("./saved.js").Span} changing @returns {Key[]} */
function changingKeys({ all, add, ask }, { at, drop }) {
  if (!drop) return [];
  const uncalled = all[at].type === "claims" && !["calls", "shows"].includes(all[at + 1]?.type);
  const call = uncalled ? () => ask({ kind: "caller" }, { at: at + 1, drop: 0 }) : { why: say("track_why_no_call") };
  return [
    { id: "remove", text: say("track_remove"), press: () => add([]) },
    { id: "call", text: say("track_add_call"), look: "wide", press: call },
  ];
}

/** @param {Session} session @returns {Key} */
function skipKey(session) {
  const { after, changing, run } = session;
  const [text, lack] =
    after.rules.passing === "draw" ? [say("draw"), "track_no_stock"] : [say("pass"), "track_must_lead"];
  if (after.mayDraw || after.mayPass) return { id: "skip", text, press: () => steps.skipTurn(session) };
  if (after.turn === null) return { id: "skip", text, press: { why: say("track_over") } };
  const ways = changing
    ? []
    : [steps.seeEntries(session), { id: "missed", label: say("track_missed"), open: () => run("missed") }];
  return { id: "skip", text, small: say(lack), press: { why: say(`${lack}.why`), ways } };
}

/** @param {Session} session @param {import("./picking.js").CardsQuestion} question @returns {Key[]} */
function pickingKeys(session, question) {
  const [{ cards }, { least, most, quick, skip, shortcut, done, tooMany }] = [question, pickingFor(session, question)];
  const keys = skip ? [{ id: "skip-cards", text: say("track_skip"), press: skip }] : [];
  if (shortcut && !cards.length)
    return [
      ...keys,
      {
        id: "done",
        text: shortcut.label,
        small: shortcut.small,
        look: "primary wide",
        press: () => done(shortcut.cards),
      },
    ];
  if (quick && least === most && !skip) return keys;
  const tooFew = cards.length < least && { why: say("track_why_more_cards", { count: least - cards.length }) };
  return [
    ...keys,
    {
      id: "done",
      text: say("track_done"),
      look: "primary wide",
      press: tooFew || tooMany || (() => done(sorted(cards))),
    },
  ];
}
