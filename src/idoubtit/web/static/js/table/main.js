/** A table's page: the connection, and what is painted from the scene. */
import { keepAwake } from "../common/awake.js";
import { byId } from "../common/dom.js";
import { recall, remember, tokenFor } from "../common/local-storage.js";
import { say } from "../common/words.js";
import { paintBubbles } from "./bubbles.js";
import { SHUT } from "./connection.js";
import { paintControls } from "./controls.js";
import { receive } from "./director.js";
import { paintFelt } from "./felt.js";
import { paintFit } from "./fit.js";
import { paintGuide } from "./guide.js";
import { paintHand } from "./hand.js";
import { paintHistory } from "./history.js";
import { paintHurrying } from "./hurrying.js";
import { paintArrivals } from "./lobby.js";
import { paintMenu } from "./menu.js";
import { seatArrives, watchExpiry } from "./moving.js";
import { banner } from "./notices.js";
import { paintProgress } from "./progress.js";
import { connection } from "./requests.js";
import { paintResults } from "./results.js";
import { code, draw, onTv, scene } from "./scene.js";
import { forgetMyTable, paintScreen } from "./screens.js";
import { hearTime } from "./server-time.js";
import { paintShared } from "./shared.js";
import { paintTalk } from "./talk.js";
import { paintWatchers } from "./watchers.js";

/** The screen comes first, since the others look at what is shown, the hand before the buttons that play it,
 * and the bubbles last, once the fit has put everything in its place. */
const PAINTERS = [
  paintScreen,
  paintHistory,
  paintFelt,
  paintGuide,
  paintTalk,
  paintHand,
  paintControls,
  paintShared,
  paintHurrying,
  paintArrivals,
  paintWatchers,
  paintMenu,
  paintResults,
  paintProgress,
  paintFit,
  paintBubbles,
];
document.addEventListener("scene", () => PAINTERS.forEach((paint) => paint()));

/** A blip shorter than this is not worth alarming anybody. */
const QUIET_MS = 600;
let offlineTimer = 0;

connection.onStatus = (why) => {
  if (connection.online || scene.farewell !== null) {
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    banner("offline", null);
    banner("trouble", null);
  } else {
    offlineTimer ||= setTimeout(() => banner("offline", why ?? say("offline")), QUIET_MS);
  }
  draw();
};

connection.onTime = (now) => {
  if (!hearTime(now)) return;
  watchExpiry();
  draw();
};

/** A TV has a token of its own, so that the host's browser can show it without the host's cards. */
const tokenKey = onTv ? `${code}.tv` : code;
/** A browser keeps a token only for a table that exists, so to one that has it the code cannot be wrong. */
let beenHere = false;

/** @param {import("./connection.js").Message} bye */
function takeLeave({ code: reason = "", message = "" }) {
  const gone = reason === "no-table" && beenHere;
  scene.farewell = gone ? say("table_gone") : message;
  byId("waiting-shut").hidden = !SHUT.includes(reason);
  byId("by-code").hidden = gone;
  if (reason === "no-table" || reason === "moved") forgetMyTable();
  // Once a seat has moved, somebody else can join from here.
  if (reason === "moved" || (reason === "no-table" && !gone)) remember(`token.${tokenKey}`, undefined);
  for (const open of document.querySelectorAll("dialog")) open.close();
}

connection.onMessage = (message, first) => {
  if (message.type === "state") {
    beenHere = true;
    receive(/** @type {import("./scene.js").State & {type: string}} */ (message), first);
    // Known to the table, a TV can come back even after the host has locked it.
    if (first && onTv && message.me === null) connection.request("watch", { tv: true });
  } else if (message.type === "trouble") {
    banner("trouble", message.message ?? null);
  } else if (message.type === "bye") {
    takeLeave(message);
  }
};

keepAwake(true);
if (!onTv) await seatArrives();
beenHere = Boolean(recall(`token.${tokenKey}`, ""));
// The link to a locked table carries the TV's token, in the part of the address that is never sent.
const given = /^#([\w-]{22,128})$/.exec(location.hash)?.[1];
connection.start(code, onTv && given ? given : tokenFor(tokenKey));
