/** Where a typed code or a pasted link leads. An app on an iPhone's home screen has no other way to open a link. */
import { tidied, withPlainDigits } from "./typed.js";

/** Older tables have words. */
const [CODE_DIGITS, CODE_WORDS] = [9, 3];
/** With or without its scheme and host, and without the stop that ends its sentence. */
const LINK =
  /(?:https?:\/\/|[\w-]+(?:\.[\w-]+)*(?:\.[a-z]+|\.\d+\.\d+\.\d+|:\d+)\/|^(?=\/)|(?=\/[pt]\/))[^\s<>"]*[\w/#=%-]/i;
/** Five groups of five. */
const RECOVERY_CODE = /^[a-z\d]{5}(?:[ -]*[a-z\d]{5}){4}$/i;
const PAGES = /^\/(?:(?:[pt]|page\/table)\/.+|family|games|ladder|party|puzzles|review|rules|tracker)\/?$/i;

/** As in server/live/codes.py. @param {string} typed */
function codeIn(typed) {
  const digits = typed.match(/\d/g)?.join("") ?? "";
  const words = typed.toLowerCase().match(/[a-z]+/g) ?? [];
  return (
    digits.length === CODE_DIGITS || words.length < CODE_WORDS ? digits.match(/.{1,3}/g) : words.slice(0, CODE_WORDS)
  )?.join("-");
}

/** @param {string} link @param {string} origin */
function pageIn(link, origin) {
  try {
    const url = new URL(/^(https?:|\/)/i.test(link) ? link : `http://${link}`, origin);
    // One server has many addresses: at home, through a tunnel, and through the next tunnel.
    const ours = url.host === new URL(origin).host || PAGES.test(url.pathname) || url.searchParams.has("rules");
    return ours ? origin + url.pathname + url.search + url.hash : null;
  } catch {
    return null;
  }
}

/** Always an address of this site, or `null` if the text holds none. @param {string} text @param {string} origin */
export function destination(text, origin) {
  const typed = withPlainDigits(tidied(text.normalize("NFKC")));
  const link = LINK.exec(typed)?.[0];
  if (link) return pageIn(link, origin);
  if (RECOVERY_CODE.test(typed)) return `${origin}/games#code=${typed.replaceAll(" ", "-")}`;
  const [before, secret] = typed.split("#");
  const code = codeIn(before || (secret ?? ""));
  return code ? `${origin}/t/${code}${before && /^seat=/.test(secret) ? `#${secret}` : ""}` : null;
}
