/** Seats that were stored in cookies of format 1, for a browser that has since cleared all else. */
import { ask } from "../api.js";
import { announce, myTables, recall, remember } from "../local-storage.js";

export async function readSeatCookies() {
  if (recall("seats-restored", false)) return;
  /** @type {{code: string, token: string, mode: import("../local-storage.js").MyTable["mode"], at: number}[]} */
  const seats = await ask("/page/seats/recall", {});
  const listed = myTables();
  const lost = seats.filter(({ code }) => !listed.some((table) => table.code === code)).sort((a, b) => b.at - a.at);
  for (const { code, token } of lost) remember(`token.${code}`, token);
  if (lost.length) remember("unfinished", [...listed, ...lost.map(({ code, mode, at }) => ({ code, mode, at }))]);
  remember("seats-restored", true);
  announce("unfinished");
}
