/** Taps, keys and the device's own events. Each only dispatches an action. */
import { byId } from "../common/dom.js";
import { field, isChosen } from "../common/forms.js";
import { plainKey, shortcut } from "../common/keyboard.js";
import { onRemembered, recall } from "../common/local-storage.js";
import { RANKS } from "../common/ranks.js";
import { BLANK, isTray } from "./state/state.js";
import { current, dispatch } from "./store.js";

/** @import { State } from "./state/state.js" @import { Action } from "./state/vocabulary.js" */

/** By the id of what is tapped. @type {Record<string, Action>} */
const TAPS = {
  call: { type: "answer", move: "call" },
  "let-go": { type: "answer", move: "let-go" },
  nobody: { type: "answer", move: "let-go" },
  "let-all-go": { type: "letAllGo" },
  "go-brisk": { type: "goBrisk" },
  pass: { type: "pass" },
  play: { type: "play" },
  extras: { type: "cycleExtras" },
  moment: { type: "skipMoment" },
  "vote-truth": { type: "vote", vote: "truth" },
  "vote-bluff": { type: "vote", vote: "bluff" },
  skip: { type: "skipGame" },
  "show-hand": { type: "peek" },
  "hide-hand": { type: "cover" },
  "turn-over": { type: "turnOver" },
  "open-coach": { type: "dialog", id: "coach" },
  "open-history": { type: "dialog", id: "history" },
  "story-earlier": { type: "dialog", id: "history" },
  "open-notebook": { type: "dialog", id: "notebook" },
  "menu-notebook": { type: "dialog", id: "notebook" },
  "open-briefing": { type: "dialog", id: "briefing" },
  "talk-on": { type: "prefer", name: "talk", on: true },
  "open-menu": { type: "dialog", id: "menu" },
  "change-me": { type: "dialog", id: "rename" },
  "add-guest": { type: "dialog", id: "rename" },
  "change-rules": { type: "dialog", id: "rules-dialog" },
  "history-earlier": { type: "listEarlier" },
  "take-seat": { type: "goTo", detour: "join" },
  "watcher-join": { type: "goTo", detour: "join" },
  "menu-lobby": { type: "goTo", detour: "lobby" },
  "result-lobby": { type: "goTo", detour: "lobby" },
  "back-to-game": { type: "goTo", detour: null },
  nudge: { type: "goTo", detour: null },
  "just-watch": { type: "justWatch" },
  "add-bot": { type: "addBot" },
  "stop-looking": { type: "stopLooking" },
  "seek-again": { type: "seekPeople" },
  "cover-away": { type: "coverAwaited" },
  "note-rules": { type: "noteRules" },
  agree: { type: "agree" },
  deal: { type: "deal" },
  pause: { type: "pause" },
  unpause: { type: "pause" },
  "last-round": { type: "askLastRound" },
  leave: { type: "askLeave" },
  "move-seat": { type: "offerSeat" },
  "move-here": { type: "takeSeat" },
  rematch: { type: "rematch" },
  "hide-cards": { type: "hideCards" },
  "share-picture": { type: "sharePicture" },
  download: { type: "download" },
};
for (const [id, action] of Object.entries(TAPS)) byId(id).onclick = () => dispatch(action);

/** By the id of the button that opens and shuts each. */
const TRAYS = { "add-remark": "remarks", "open-reactions": "reactions" };
for (const [opener, id] of Object.entries(TRAYS))
  byId(opener).onclick = () => dispatch({ type: "dialog", id: current().dialog === id ? null : id });

// The press, not the click, so that a claim cannot pass under a finger that is on its way to calling it.
document.addEventListener("pointerdown", ({ target }) => {
  const touched = /** @type {Element} */ (target);
  dispatch({ type: "touch", onControl: Boolean(touched.closest("button, a, dialog")) });
  if (isTray(current().dialog) && !touched.closest("dialog, [aria-haspopup]")) dispatch({ type: "dialog", id: null });
});

/** For the buttons that painters make: by the id of their place, and from their `data-key`. @type {Record<string, (key: string, button: Element) => Action>} */
const KEYED_TAPS = {
  hand: (key) => ({ type: "pick", key }),
  ranks: (rank) => (rank === "any" ? { type: "dialog", id: "rank-choice" } : { type: "chooseRank", rank }),
  "rank-keys": (rank) => ({ type: "chooseRank", rank }),
  doubters: (seat) => ({ type: "doubt", seat: Number(seat) }),
  "coach-body": () => ({ type: "pickHint" }),
  "reaction-keys": (reaction) => ({ type: "react", reaction }),
  "cheer-keys": (reaction) => ({ type: "react", reaction }),
  watchers: (key) => ({ type: "sendAway", member: key ? Number(key) : undefined }),
  lineup(key, button) {
    const [member, top] = [Number(key.split(" ")[1]), button.closest("li")?.getBoundingClientRect().top ?? 0];
    return key.startsWith("up") ? { type: "moveUp", member, top } : { type: "remove", member };
  },
};
for (const [id, actionFor] of Object.entries(KEYED_TAPS)) {
  byId(id).addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button:enabled");
    if (button) dispatch(actionFor(button.getAttribute("data-key") ?? "", button));
  });
}

/** A key presses its button, and so does nothing while that is grey. @type {Record<string, Record<string, string>>} */
const SHORTCUTS = {
  own: { call: "call", let_go: "let-go", let_all_go: "let-all-go", draw: "pass", play: "play" },
  doubts: { call: "turn-over", let_go: "nobody" },
};
document.addEventListener("keydown", (event) => {
  const [own, doubts] = [shortcut(event, "own"), shortcut(event, "doubts")];
  const [id, digit] = [SHORTCUTS.own[own] ?? SHORTCUTS.doubts[doubts], doubts && /^\d$/.exec(plainKey(event))];
  if (!event.repeat) dispatch({ type: "touch", onControl: true });
  if (event.key === "Escape" && isTray(current().dialog)) return dispatch({ type: "dialog", id: null });
  if (event.key === "Escape") dispatch({ type: "skipMoment" });
  if (id) byId(id).click();
  else if (digit) byId("doubters").querySelectorAll("button")[(Number(digit[0]) + 9) % 10]?.click();
  else if (RANKS.includes(own)) dispatch({ type: "pick", key: own });
  else if (own === "ESCAPE") dispatch({ type: "putBack" });
});

document.addEventListener("asleep", ({ target }) => {
  if (target instanceof HTMLElement && target.title) dispatch({ type: "why", text: target.title });
});

for (const form of ["preferences", "lock-row", "for-two-row"].map((id) => byId(id, HTMLFormElement))) {
  form.onchange = ({ target }) => {
    const { type, name, checked, value: text } = /** @type {HTMLInputElement} */ (target);
    if (name in BLANK.preferences) return dispatch({ type: "prefer", name, on: checked });
    const value = type === "checkbox" ? checked : name === "window" ? Number(text) : text;
    dispatch({ type: "change", name, value, windowChosen: isChosen(field(form, "window")) });
  };
}
const botChoice = byId("bot-level", HTMLSelectElement);
botChoice.onchange = () => dispatch({ type: "learn", facts: { chosenBot: botChoice.value } });
const piles = byId("notebook-piles", HTMLFormElement);
piles.onchange = () => dispatch({ type: "learn", facts: { notebookPile: field(piles, "pile").value } });
byId("remark-keys").onsubmit = ({ submitter }) =>
  dispatch({ type: "chooseRemark", remark: submitter?.getAttribute("value") || undefined });

const scroller = byId("history-scroll");
scroller.onscroll = () => {
  const nearTheEnd = scroller.scrollHeight - scroller.scrollTop < 2 * scroller.clientHeight;
  if (nearTheEnd && !byId("history-problem").textContent) dispatch({ type: "listEarlier" });
};

const question = byId("confirm", HTMLDialogElement);
question.onclose = () => dispatch({ type: "decide", yes: question.returnValue === "yes" });
// A dialog also closes without being told to: by Escape, or by a form of its own.
const dialogWatcher = new MutationObserver(() =>
  dispatch({ type: "dialog", id: document.querySelector("dialog[open]")?.id ?? null }),
);
for (const box of document.querySelectorAll("dialog")) {
  dialogWatcher.observe(box, { attributeFilter: ["open"] });
  /** @param {MouseEvent} event */
  const onBackdrop = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return target === box && (x < left || x > right || y < top || y > bottom);
  };
  // Selecting text can end outside the dialog.
  let beganOutside = false;
  box.addEventListener("pointerdown", (event) => (beganOutside = onBackdrop(event)));
  // A question needs an answer.
  box.addEventListener(
    "click",
    (event) => beganOutside && onBackdrop(event) && box.id !== "confirm" && dispatch({ type: "dialog", id: null }),
  );
}

document.addEventListener("visibilitychange", () =>
  dispatch({ type: "visibility", hidden: document.hidden, seen: recall("seen", undefined) }),
);
document.addEventListener("freeze", () => dispatch({ type: "cover" }));
addEventListener("pagehide", () => dispatch({ type: "leavePage" }));

const wide = matchMedia("(min-width: 900px) and (min-height: 501px) and (orientation: landscape)");

export function readDevice() {
  const preferences = { ...BLANK.preferences, ...recall("preferences", {}) };
  dispatch({ type: "learn", facts: { preferences, wide: wide.matches } });
}
onRemembered("preferences", readDevice);
addEventListener("resize", readDevice);

/** A hand that is out of sight keeps the room that it had. @param {State} state */
export function measureHand({ handRoom }) {
  const { offsetWidth: width, offsetHeight: height } = byId("hand");
  if (width && (width !== handRoom.width || height !== handRoom.height))
    dispatch({ type: "measured", handRoom: { width, height } });
}
