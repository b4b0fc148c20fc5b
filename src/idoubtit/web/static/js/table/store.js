/** Holds the one state. */
import { codeInAddress, isOnDevice, tableLink } from "../common/addresses.js";
import { ANIMALS } from "../common/animals.js";
import { canKeepAwake } from "../common/awake.js";
import { byId } from "../common/dom.js";
import { recall, remember } from "../common/local-storage.js";
import { WINDOWS } from "../common/setup/call-window.js";
import { isReturning } from "../common/progress/returning.js";
import { settingsSeenAt } from "./settings-seen.js";
import { BLANK } from "./state/state.js";
import { update } from "./state/update.js";

/** @import { State } from "./state/state.js" @import { Action } from "./state/vocabulary.js" */

const written = byId("bar").dataset.code;
const code = written || (codeInAddress() ?? "none");
// The page that a browser keeps for any table (opening.js) takes this table's address.
if (!written) history.replaceState(null, "", tableLink(code) + (location.hash === `#${code}` ? "" : location.hash));
document.documentElement.toggleAttribute("data-on-device", isOnDevice(code));
// Inside a party's page, the party's token has the seat, and anybody without one watches.
document.body.classList.toggle("in-party", frameElement !== null);
const lent = frameElement?.getAttribute("data-token");
if (lent) remember(`token.${code}`, lent);

/** @type {State} */
let state = {
  ...BLANK,
  code,
  origin: location.origin,
  onTv: document.body.classList.contains("tv"),
  watching: frameElement !== null,
  hidden: document.hidden,
  canBuzz: "vibrate" in navigator,
  maySleep: !canKeepAwake,
  warnedOfSleep: recall("warned-of-sleep", false),
  holding: recall(`holding.${code}`, false, "sessionStorage"),
  ballot: recall(`vote.${code}`, BLANK.ballot, "sessionStorage"),
  newcomer: !isReturning(),
  windows: WINDOWS,
  handheld: matchMedia("(pointer: coarse)").matches,
  seeksAgain: recall("on-my-way", "", "sessionStorage") === code,
  settingsSeen: settingsSeenAt(code),
  animals: ANIMALS,
};
if (state.seeksAgain) remember("on-my-way", undefined, "sessionStorage");
/** @type {(state: State, action: Action) => void} */
let follow = () => {};

export const current = () => state;
/** @param {typeof follow} follower */
export const afterEachAction = (follower) => void (follow = follower);

/** By the time that it returns, the page shows the new state. @param {Action} action */
export function dispatch(action) {
  state = update(state, action);
  follow(state, action);
}
