/** The links in the lobby: for friends, and for a TV. */
import { ask } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { remember, tokenFor } from "../common/local-storage.js";
import { shareWith } from "../common/sharing.js";
import { say } from "../common/words.js";
import { toast } from "./notices.js";
import { connection } from "./requests.js";
import { code, draw, isHost, spokenCode } from "./scene.js";

byId("code").textContent = spokenCode;
const link = byId("link", HTMLInputElement);
link.value = `${location.origin}/t/${code}`;
shareWith(byId("share"), link, toast);

/** Says so if a link cannot work for everybody. @param {HTMLElement} place @param {"here" | "network" | "anywhere"} reach */
export const showReach = (place, reach) => fill(place, reach !== "anywhere" && say(`reach_${reach}`));

let invited = false;

async function fetchInvitation() {
  invited = true;
  byId("qr", HTMLImageElement).src = `/page/tables/${code}/qr.svg`;
  const invitation = await ask(`/page/tables/${code}/invitation`).catch(() => null);
  invited = invitation !== null || connection.online;
  if (!invitation) return;
  link.value = invitation.link;
  showReach(byId("only-here"), invitation.reach);
}

/** The token last let in. */
let tvLetIn = "";

/** A TV that is sent away may have come by the host's link, so the next link is another. */
export function retireTvLink() {
  remember(`token.${code}.tv`, undefined);
  draw();
}

/** @param {string} token */
async function letTvIn(token) {
  tvLetIn = token;
  if ((await connection.request("watch", { token })).code === "offline") tvLetIn = "";
}

/** @param {import("./scene.js").Table} table */
export function drawInvitation({ shared, locked }) {
  // Past a lock, a TV needs the host's word.
  const token = locked && isHost() && !shared ? tokenFor(`${code}.tv`) : "";
  if (connection.online && !shared && !invited) fetchInvitation();
  if (connection.online && token && token !== tvLetIn) letTvIn(token);
  byId("invitation").hidden = shared;
  byId("invitation").classList.toggle("locked", locked);
  byId("tv-link").hidden = shared || (locked && !token);
  byId("tv-link", HTMLAnchorElement).href = `${link.value}/watch${token && `#${token}`}`;
}
