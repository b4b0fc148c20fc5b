/** A table's page: the connection, and what is painted from the scene. */
import { keepAwake } from "../awake.js";
import { byId } from "../dom.js";
import { remember, tokenFor } from "../memory.js";
import { say } from "../words.js";
import { SHUT } from "./connection.js";
import { paintControls } from "./controls.js";
import { receive } from "./director.js";
import { paintFelt } from "./felt.js";
import { paintFit } from "./fit.js";
import { paintGuide } from "./guide.js";
import { paintHand } from "./hand.js";
import { paintHurrying } from "./hurrying.js";
import { paintArrivals } from "./lobby.js";
import { paintMenu } from "./menu.js";
import { myToken } from "./moving.js";
import { banner } from "./notices.js";
import { paintProgress } from "./progress.js";
import { connection } from "./requests.js";
import { paintResults } from "./results.js";
import { code, draw, onTv, scene } from "./scene.js";
import { forgetMyTable, paintScreen } from "./screens.js";
import { paintShared } from "./shared.js";
import { paintStory } from "./story.js";
import { paintTalk } from "./talk.js";

/** The screen comes first, since the others look at what is shown, the hand before the buttons that play it,
 * and the fit last. */
const PAINTERS = [
  paintScreen, paintStory, paintFelt, paintGuide, paintTalk, paintHand, paintControls, paintShared, paintHurrying,
  paintArrivals, paintMenu, paintResults, paintProgress, paintFit,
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

connection.onMessage = (message, first) => {
  if (message.type === "state") {
    receive(/** @type {import("./scene.js").State & {type: string}} */ (message), first);
    // Known to the table, a TV can come back even after the host has locked it.
    if (first && onTv && message.me === null) connection.request("watch");
  } else if (message.type === "trouble") {
    banner("trouble", message.message ?? null);
  } else if (message.type === "bye") {
    scene.farewell = message.message ?? "";
    byId("waiting-shut").hidden = !SHUT.includes(message.code ?? "");
    if (message.code === "no-table" || message.code === "moved") forgetMyTable();
    if (message.code === "moved") {
      // So that somebody else can join from here.
      remember(`token.${code}`, undefined);
      for (const open of document.querySelectorAll("dialog")) open.close();
    }
  }
};

keepAwake(true);
// A TV has a token of its own, so that the host's browser can show it without the host's cards.
// The link to a locked table carries it, in the part of the address that is never sent.
const given = /^#([\w-]{22,128})$/.exec(location.hash)?.[1];
connection.start(code, onTv ? (given ?? tokenFor(`${code}.tv`)) : await myToken());
