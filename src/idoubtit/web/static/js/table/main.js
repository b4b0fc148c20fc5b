/** A table's page. Modules draw in the order in which they are first imported. */
import "./screens.js";
import "./felt.js";
import "./shared.js";
import "./guide.js";
import "./results.js";
import { keepAwake } from "../awake.js";
import { tokenFor } from "../memory.js";
import { say } from "../words.js";
import { receive } from "./director.js";
import { banner } from "./notices.js";
import { connection } from "./requests.js";
import { code, draw, onTv, scene } from "./scene.js";

/** A blip shorter than this is not worth alarming anybody. */
const QUIET_MS = 600;
let offlineTimer = 0;

connection.onStatus = (online, why) => {
  if (online) {
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    banner("offline", null);
    banner("trouble", null);
  } else {
    offlineTimer ||= setTimeout(() => banner("offline", why ?? say("offline")), QUIET_MS);
  }
};

connection.onMessage = (message, first) => {
  if (message.type === "state") {
    receive(/** @type {import("./scene.js").State & {type: string}} */ (message), first);
    // Known to the table, a TV can come back even after the host has locked it.
    if (first && onTv && message.me === null) connection.request("watch");
  } else if (message.type === "trouble") {
    banner("trouble", message.message ?? null);
  } else if (message.type === "bye") {
    connection.onStatus(true);
    scene.farewell = message.message ?? "";
    draw();
  }
};

// A TV has a token of its own, so that the host's browser can show it without the host's cards.
connection.start(code, tokenFor(onTv ? `${code}.tv` : code));
keepAwake(true);
