/** The keypad and the row of buttons beneath it. Both keep their size and place whatever they ask. */
import { byId, el, fill } from "../dom.js";
import { capital } from "./counting.js";
import { countWord, index, phrase, plural, rankName } from "./record.js";
import * as steps from "./steps.js";
import { ALL_RANKS, countOf, sorted, without } from "./table.js";

/**
 * @typedef {import("./steps.js").Session} Session
 * @typedef {import("./steps.js").Question} Question
 * @typedef {import("./counting.js").Analysis} Analysis
 * @typedef {object} Key
 * @property {string} id
 * @property {string} text
 * @property {(() => void) | false} press `false` while it cannot be pressed.
 * @property {string} [small]
 * @property {string} [spoken] Added for a screen reader.
 * @property {string} [claims] The claim that it enters, in words.
 * @property {string} [look]
 * @typedef {{title: string, warns?: boolean, shape: string, columns: number, keys: Key[]}} Pad
 */

/** @type {Map<Element, Key[]>} */
const current = new Map();

/**
 * Keys that stay are updated in place: rebuilding one under a finger would swallow the tap.
 * @param {HTMLElement} box
 * @param {Key[]} keys
 */
export function drawKeys(box, keys) {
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

/**
 * @param {Session} session
 * @param {Question | null} question
 * @param {Analysis} analysis
 * @param {boolean} hidden
 * @returns {Pad}
 */
export function padFor(session, question, analysis, hidden) {
  const { table, after } = session;
  const { players } = table.setup;
  if (question?.kind === "cards") return cardsPad(session, question, hidden);
  if (question?.kind === "count") return countPad(session, question.rank, question.from);
  if (question?.kind === "caller") {
    const keys = [...table.callers]
      .sort((a, b) => a - b)
      .map((seat) => ({
        id: `caller-${seat}`,
        text: seat === table.me ? "I did" : players[seat],
        press: () => steps.calledBy(session, seat),
      }));
    return { title: "Who called?", shape: "words", columns: keys.length === 4 ? 2 : Math.min(3, keys.length), keys };
  }
  if (question?.kind === "result") {
    const { rank, count } = /** @type {import("./table.js").Claim} */ (table.open);
    const keys = [
      { id: "truth", text: "True", look: "true", press: () => steps.reveal(session, question.caller, false) },
      { id: "lie", text: "A bluff", look: "bluff", press: () => steps.reveal(session, question.caller, true) },
    ];
    return {
      title: `Turned over: ${count === 1 ? "was it" : "were they"} ${phrase(count, rank)}?`,
      shape: "words",
      columns: 2,
      keys,
    };
  }
  if (after.turn !== null) return claimPad(session, after.turn, analysis);
  const keys = [
    { id: "export", text: "Export the record", press: () => byId("export").click() },
    { id: "again", text: "New game", look: "primary", press: () => byId("new-game").click() },
  ];
  return {
    title: table.over ? "The game is over." : "Unless it is called, the game is over.",
    shape: "words",
    columns: 2,
    keys,
  };
}

/** @param {Session} session @param {number} seat @param {Analysis} analysis @returns {Pad} */
function claimPad(session, seat, analysis) {
  const { after } = session;
  const { ranks } = after;
  const free = ranks.length > 3;
  const limit = after.rules["max-cards"] === "any" ? Infinity : after.rules["max-cards"];
  const shown = Math.min(limit, free || after.each === 4 ? 4 : 5);
  const counts = Array.from({ length: shown + Number(limit > shown) }, (_, at) => at + 1);
  /** @param {number} rank */
  const most = (rank) => (analysis.next?.seat === seat ? analysis.next.most[index(rank)] : undefined) ?? Infinity;
  /** @param {number} rank @param {number} count @returns {Key} */
  const key = (rank, count) => {
    const [more, held] = [count > shown, count <= after.largestClaim(seat)];
    const marked = held && count > most(rank);
    const number = more ? `${count}+` : String(count);
    const said = more ? `${countWord(count)} or more ${plural(rank)}` : phrase(count, rank);
    const press = () => (more ? session.ask({ kind: "count", rank, from: count }) : steps.claim(session, rank, count));
    return {
      id: `claim-${free ? rank : ranks.indexOf(rank)}-${number}`,
      text: free ? index(rank) : number,
      small: free ? (more ? number : `×${number}`) : count === 1 ? rankName(rank) : plural(rank),
      spoken: [free && said, marked && "cannot be true"].filter(Boolean).join(", "),
      claims: said,
      look: marked ? "marked" : "",
      press: held && press,
    };
  };
  const keys = free
    ? counts.flatMap((count) => ranks.map((rank) => key(rank, count)))
    : ranks.flatMap((rank) => counts.map((count) => key(rank, count)));
  const warns = keys.some((each) => each.look === "marked" && !each.id.endsWith("+"));
  const name = seat === after.me ? "You" : after.setup.players[seat];
  let title = `${free ? "any rank" : new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ranks.map(plural))} next`;
  if (warns && ranks.length > 1) title += ": the striped keys cannot be true";
  else if (warns)
    title += most(ranks[0]) ? `: more than ${countWord(most(ranks[0]))} cannot be true` : ": none can be true";
  const shape = free ? "free" : ranks.length > 1 ? "choice" : "counts";
  return { title: `${name} · ${capital(title)}`, warns, shape, columns: free ? 13 : counts.length, keys };
}

/** @param {Session} session @param {number} rank @param {number} from @returns {Pad} */
function countPad(session, rank, from) {
  const largest = session.after.largestClaim(session.after.turn ?? 0);
  /** @type {Key[]} */
  const keys = Array.from({ length: 14 }, (_, at) => ({
    id: `count-${from + at}`,
    text: String(from + at),
    claims: phrase(from + at, rank),
    press: from + at <= largest && (() => steps.claim(session, rank, from + at)),
  }));
  const more = () => session.ask({ kind: "count", rank, from: from + 14 });
  keys.push({ id: "more", text: `${from + 14}+`, press: from + 14 <= largest && more });
  return { title: `How many ${plural(rank)}?`, shape: "ranks", columns: 5, keys };
}

/** @param {Session} session @param {import("./steps.js").Picking} picking @param {boolean} hidden @returns {Pad} */
function cardsPad(session, picking, hidden) {
  const { cards, from } = picking;
  /** @type {Key[]} */
  const keys = ALL_RANKS.map((rank) => {
    const left = from && !hidden ? countOf(without(from, cards), rank) : 0;
    const press = steps.mayPick(session, picking, rank) && (() => steps.pick(session, picking, rank));
    // Dimming the ranks that I lack would show a hidden hand.
    return {
      id: `card-${index(rank)}`,
      text: index(rank),
      small: "•".repeat(left),
      spoken: rankName(rank),
      press: press || (hidden && (() => {})),
    };
  });
  const erase = cards.length > 0 && (() => session.ask({ ...picking, cards: cards.slice(0, -1) }));
  keys.push({ id: "erase", text: "Erase", look: "wide", press: erase });
  return { title: picking.title, shape: "ranks", columns: 5, keys };
}

/** @param {Session} session @param {Question | null} question @param {(() => void) | false} undo @returns {Key[]} */
export function actionsFor(session, question, undo) {
  const { table, after } = session;
  if (!question) {
    const skip = after.mayDraw || after.mayPass;
    const text = after.rules.passing === "draw" ? "Draw" : "Pass";
    return [
      { id: "undo", text: "Undo", press: undo },
      { id: "call", text: "Call", look: "red wide", press: table.callers.length > 0 && (() => steps.call(session)) },
      ...(after.rules.passing === "no" ? [] : [{ id: "skip", text, press: skip && (() => steps.skipTurn(session)) }]),
    ];
  }
  /** @type {Key[]} */
  const keys = [
    undo === false ? { id: "undo", text: "Undo", press: false } : { id: "undo", text: "Back", press: undo },
  ];
  if (question.kind !== "cards") return keys;
  const { cards, least, most, quick, skip, shortcut, done } = question;
  if (skip) keys.push({ id: "skip-cards", text: "Skip", press: skip });
  if (shortcut && !cards.length)
    keys.push({ id: "done", text: shortcut.label, look: "primary wide", press: () => done(shortcut.cards) });
  else if (!quick || least < most || skip) {
    keys.push({
      id: "done",
      text: "Done",
      look: "primary wide",
      press: cards.length >= least && (() => done(sorted(cards))),
    });
  }
  return keys;
}
