/** Text as people type and paste it. */

/** As in game/names.py: direction marks and the like, which come along unseen with text copied from a chat or a contact. */
const STOWAWAYS = /[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202d\u2060-\u2064\u2066-\u206f\ufeff]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u2069]*\u2069/g;

/** Without what cannot be seen, and with single spaces. @param {string} text */
export const tidied = (text) =>
  text
    .replace(STOWAWAYS, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** So that right-to-left text cannot reorder the words and numbers round it. Twice is the same as once. @param {string} text */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text.replace(ISOLATED, "")) ? `\u2068${text}\u2069` : text);

/** Unicode gives each script's digits ten places in a row, from zero. @param {string} text */
export const withPlainDigits = (text) =>
  text.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before += 1;
    return String(before % 10);
  });
