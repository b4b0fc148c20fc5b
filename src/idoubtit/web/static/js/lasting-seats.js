/** A copy of each seat's token in a cookie, which outlasts Safari's clearing of what scripts store. */
import { ask } from "./api.js";
import { myTables, recall, remember } from "./memory.js";

/** What this page last told the server of each table. @type {Map<string, string>} */
const told = new Map();

/** @param {string} code @param {import("./memory.js").MyTable["mode"] | null} mode `null` forgets the seat */
export function noteSeat(code, mode) {
  const body = JSON.stringify(mode ? { code, mode, token: recall(`token.${code}`, null) } : { code });
  if (told.get(code) === body) return;
  told.set(code, body);
  fetch("/page/seats", { method: "POST", body, keepalive: true }).catch(() => told.delete(code));
}

/** Puts the seats back if storage has been cleared. @returns {Promise<boolean>} false if the server could not be asked */
export async function restoreSeats() {
  if (recall("seats-restored", false)) return true;
  /** @type {{code: string, token: string, mode: import("./memory.js").MyTable["mode"], at: number}[] | null} */
  const seats = await ask("/page/seats/recall", {}).catch(() => null);
  if (!seats) return false;
  const listed = myTables();
  const lost = seats.filter(({ code }) => !listed.some((table) => table.code === code)).reverse();
  for (const { code, token } of lost) remember(`token.${code}`, token);
  if (lost.length) remember("unfinished", [...listed, ...lost.map(({ code, mode, at }) => ({ code, mode, at }))]);
  remember("seats-restored", true);
  return true;
}
