/** Numbers and dates in the reader's language. */
import { locale } from "./words.js";

export const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
export const signed = new Intl.NumberFormat(locale, { signDisplay: "exceptZero" }).format;
/** A rating has no separator, as in chess. */
export const plain = new Intl.NumberFormat(locale, { useGrouping: false }).format;

/** A format that was made once would stay in the time zone that the page was opened in. @param {Intl.DateTimeFormatOptions} style */
const dates = (style) => (/** @type {number | Date} */ at) => new Date(at).toLocaleString(locale, style);
export const day = dates({ dateStyle: "medium" });
export const shortDay = dates({ dateStyle: "short" });
export const dayAndTime = dates({ dateStyle: "medium", timeStyle: "short" });
