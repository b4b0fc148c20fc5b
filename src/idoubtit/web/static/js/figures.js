/** Numbers and dates in the reader's language. */
import { locale } from "./words.js";

export const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
export const signed = new Intl.NumberFormat(locale, { signDisplay: "exceptZero" }).format;
/** A rating has no separator, as in chess. */
export const plain = new Intl.NumberFormat(locale, { useGrouping: false }).format;
export const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format;
export const shortDay = new Intl.DateTimeFormat(locale, { dateStyle: "short" }).format;
export const dayAndTime = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format;
