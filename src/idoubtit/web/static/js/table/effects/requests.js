/** Asking things of the server. Each answer comes back as an action. */
import { isOnDevice } from "../../common/addresses.js";
import { Failure, ask, serverIsBack } from "../../common/api.js";
import { byId, download } from "../../common/dom.js";
import { all } from "../../common/indexed-db.js";
import { recall, tokenFor } from "../../common/local-storage.js";
import { showFailure, showProblem } from "../../common/problem.js";
import { collect } from "../../common/progress/keeping.js";
import { ratingsAfter } from "../../common/progress/rating.js";
import { say } from "../../common/words.js";
import { withNames } from "../state/people.js";
import { tokenKey } from "../state/visiting.js";
import { dispatch } from "../store.js";
import { Connection } from "./connection.js";
import { toast } from "./notices.js";
import { hearTime, serverNow } from "./server-time.js";

/**
 * @import { Answer, Snapshot } from "../state/protocol.js"
 * @import { Kept, State } from "../state/state.js"
 * @import { Action, Effects, Sequel } from "../state/vocabulary.js"
 */

export const connection = new Connection("tables");
/** @param {State} state @param {string} rest */
const pathOf = ({ code }, rest) => `/page/tables/${code}/${rest}`;

/** @param {State} state */
export function connect(state) {
  const hadToken = Boolean(recall(`token.${tokenKey(state)}`, ""));
  connection.onStatus = (why) => dispatch({ type: "status", online: connection.online, why });
  connection.onTime = (now) => hearTime(now) && dispatch({ type: "clockSet" });
  connection.onMessage = (heard, first) => {
    const { type, code: reason = "", message: text = "" } = heard;
    // A typed code may be a party's, and a party's table is shown inside the party's page.
    const party =
      type === "bye" && reason === "party" ? state.code : !frameElement && !state.onTv && heard.table?.party;
    if (party) return location.replace(`/p/${party}${state.onTv ? `/watch${location.hash}` : ""}`);
    // Its message is null once the trouble is over.
    if (type === "trouble") dispatch({ type, text: text ?? "" });
    if (type === "bye") dispatch({ type, reason, text, hadToken });
    if (["ballot", "votes", "reactions"].includes(type)) dispatch(/** @type {Action} */ (heard));
    if (type !== "state") return;
    const table = heard.table && withNames(heard.table, (avatar) => say(`animal_${avatar}`));
    const snapshot = { .../** @type {Snapshot & Answer} */ (heard), table };
    dispatch({ type: "snapshot", snapshot, first, seen: first ? recall("seen", undefined) : undefined, inTurn: true });
  };
  // The link to a locked table carries the TV's token, in the part of the address that is never sent.
  const given = state.onTv && /^#([\w-]{22,128})$/.exec(location.hash)?.[1];
  connection.start(state.code, given || tokenFor(tokenKey(state)));
}

/** @param {Sequel | undefined} sequel @param {Answer} answer */
export const answered = (sequel, answer) => sequel && dispatch(/** @type {Action} */ ({ ...sequel, answer }));

/** A refusal goes to `problem` or, without one, to a toast. @param {Effects["command"]} request @param {Element} [problem] */
export async function sendCommand({ name, fields, sequel }, problem) {
  const answer = await connection.request(name, fields);
  const { type, message: why = "" } = answer;
  if (type === "refused" && problem) showProblem(problem, why);
  else if (type === "refused") toast(why);
  answered(sequel, answer);
  return type !== "refused";
}

/** @param {State} state */
export async function invite(state) {
  if (isOnDevice(state.code)) return;
  dispatch({ type: "invited", invitation: await ask(pathOf(state, "invitation")).catch(() => null) });
}

/** @param {string} why */
export const offerAgain = (why) =>
  showProblem(byId("move-problem"), why, [
    { label: say("move_new_link"), apply: () => dispatch({ type: "offerSeat" }) },
  ]);

/** It expires by the server's clock, which runs on while this device sleeps. @param {State} state */
export const offerSeat = (state) =>
  ask(pathOf(state, "offer"), { token: tokenFor(state.code) }).then(
    (offer) => dispatch({ type: "offered", offer: { ...offer, expiry: serverNow() + offer.ms } }),
    (failure) => offerAgain(failure.message),
  );

/** @param {State} state @param {Effects["takeSeat"]} asking */
export const takeSeat = (state, { secret, sure }) =>
  ask(pathOf(state, "seat"), { token: tokenFor(state.code), secret, sure }).then(
    (who) => dispatch({ type: "seatFound", who }),
    (/** @type {Failure} */ failure) => {
      showFailure(byId("take-problem"), failure);
      dispatch({ type: "seatRefused", code: failure.answer.code, status: failure.status });
    },
  );

/** Not a link, since a locked table gives its records only for a seat's token. @param {State} state */
export const downloadRecord = ({ code, game }) =>
  ask(`/api/tables/${code}/games/${game?.number}/record`).then(
    (text) => download(new File([text], `${code}-${game?.number}.txt`, { type: text.type })),
    (failure) => toast(failure.message),
  );

/** Puts a finished game among mine. @param {string} code @param {number} number @param {number | null} me @returns {Promise<Kept>} */
export async function keep(code, number, me) {
  try {
    const { game, kept, rung, bar } = await collect(code, number, me);
    if (!kept) return { deleted: true };
    const rated = ratingsAfter(await all("games")).find((each) => each.game.id === game.id);
    return { rated, bar, rung };
  } catch (error) {
    if (error instanceof Failure && !error.status) return serverIsBack().then(() => keep(code, number, me));
    return { fault: /** @type {Error} */ (error).message };
  }
}
