/** The reader's own comings and goings: the connection, dialogs, preferences, and moving a seat between devices. */
import { request, want } from "./asking.js";
import { owedGame } from "./follow-ups.js";
import { SHUT } from "./goodbyes.js";
import { cover } from "./playing.js";
import { message, underWay } from "./state.js";
import { amongStrangers } from "./strangers.js";

/** @import { State } from "./state.js" @import { Handlers } from "./vocabulary.js" */

/** A blip shorter than this is not worth alarming anybody. */
const QUIET_MS = 600;

/** A TV has a token of its own, so that the host's browser can show it without the host's cards. @param {State} state */
export const tokenKey = ({ code, onTv }) => (onTv ? `${code}.tv` : code);

/** @param {State} state */
function watchExpiry(state) {
  if (state.seatOffer) want(state, { type: "at", time: state.seatOffer.expiry, action: { type: "offerExpires" } });
}

/** Opening the link only asks, since a messaging app may open it by itself. @param {State} state */
function takeSeat(state) {
  if (!state.taking) return;
  const { secret, who, fault } = state.taking;
  if (fault === "final") return stopTaking(state);
  state.taking = { ...state.taking, asking: true };
  want(state, { type: "problem", place: "take-problem" }, { type: "takeSeat", secret, sure: Boolean(who) });
}

/** @param {State} state */
function stopTaking(state) {
  state.taking = null;
  // Not before, so that "open in browser" in a messaging app still carries it.
  want(state, { type: "forgetOffer" }, { type: "connect" });
}

/** @satisfies {Partial<Handlers>} */
export const VISITING = {
  arrive(state, { secret }) {
    if (!secret) return want(state, { type: "connect" });
    state.taking = { secret, asking: true };
    takeSeat(state);
  },
  status(state, { online, why }) {
    state.online = online;
    if (online || state.farewell) Object.assign(state, { outage: null, trouble: "" });
    else if (!state.outage) {
      state.outage = {};
      want(state, { type: "after", ms: QUIET_MS, action: { type: "stillOffline", why } });
    }
  },
  stillOffline: (state, { why }) => (state.outage &&= { said: why ?? message("offline") }),
  trouble: (state, { text }) => (state.trouble = text),
  bye(state, { reason, text, hadToken }) {
    // A browser keeps a token only for a table that exists, so to one that has it the code cannot be wrong.
    const gone = reason === "no-table" && (hadToken || state.table !== null);
    const unseated = reason === "locked" && amongStrangers(state);
    const said = gone ? message("table_gone") : unseated ? message("people_not_waiting") : text;
    state.farewell = { said, shut: SHUT.includes(reason) && !unseated, gone, unseated };
    state.dialog = null;
    if (reason !== "no-table" && reason !== "moved") return;
    want(state, { type: "noteTable", facts: null });
    // Once a seat has moved, somebody else can join from here.
    if (!gone) want(state, { type: "remember", key: `token.${tokenKey(state)}`, value: undefined });
  },
  clockSet(state) {
    state.noted = { ...state.noted, countdown: "" };
    watchExpiry(state);
  },
  learn: (state, { facts }) => Object.assign(state, facts),
  measured: (state, { handRoom }) => (state.handRoom = handRoom),
  leavePage(state) {
    cover(state);
    const key = `holding.${state.code}`;
    want(state, { type: "remember", key, value: state.holding || undefined, store: "sessionStorage" });
    // Noted again, since another tab may have found the game at rest before my last move.
    const owed = owedGame(state);
    if (owed && underWay(state)) want(state, { type: "owe", ...owed });
  },

  goTo: (state, { detour }) => Object.assign(state, { detour, dialog: null }),
  joined: (state, { watching }) => Object.assign(state, { detour: null, watching: state.watching || watching }),
  justWatch(state) {
    if (state.me === null) want(state, { type: "askToWatch" });
    else Object.assign(state, { detour: null, watching: true });
  },
  dialog(state, { id }) {
    if (id === state.dialog) return;
    if (id === "menu") cover(state);
    state.dialog = id;
    if (id === "menu") want(state, { type: "findVoice" });
    if (id === "rename") want(state, { type: "fillRename" });
    if (id === "rules-dialog") want(state, { type: "fillRules" });
    if (id === "history") state.history = { ...state.history, game: 0 };
  },
  prefer(state, { name, on }) {
    const value = (state.preferences = { ...state.preferences, [name]: on });
    want(state, { type: "remember", key: "preferences", value }, { type: "tryOut", preference: name });
  },
  listEarlier(state) {
    const { listing, game, events, more, asking } = state.history;
    if (asking || !more) return;
    state.history = { ...state.history, asking: true };
    request(state, "history", { game, before: events[0]?.n ?? 0 }, { type: "listed", listing });
  },
  listed(state, { listing, answer: { events, more, message: text } }) {
    const { history } = state;
    if (listing !== history.listing) return;
    state.history = { ...history, asking: false, ...(events && { events: [...events, ...history.events], more }) };
    want(state, { type: "problem", place: "history-problem", text });
  },

  offerSeat(state) {
    Object.assign(state, { seatOffer: null, dialog: "moving" });
    want(state, { type: "problem", place: "move-problem" }, { type: "offerSeat" });
  },
  offered(state, { offer }) {
    state.seatOffer = offer;
    watchExpiry(state);
  },
  offerExpires(state) {
    if (state.seatOffer) want(state, { type: "offerAgain", why: message("move_expired") });
    state.seatOffer = null;
  },
  takeSeat,
  seatFound(state, { who }) {
    if (state.taking?.who) stopTaking(state);
    else state.taking &&= { secret: state.taking.secret, asking: false, who };
  },
  seatRefused(state, { code, status }) {
    // If the first answer was lost, the seat is here already.
    if (code === "seated" && state.taking?.who) stopTaking(state);
    else state.taking &&= { ...state.taking, asking: false, fault: !status || status >= 429 ? "passing" : "final" };
  },
};
