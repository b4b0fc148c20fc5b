/** Passing on a daily result, as text. */
import { linkToShare } from "../common/addresses.js";
import { el } from "../common/dom.js";
import { say, sentences } from "../common/words.js";
import { dateText, tallyLines } from "./wording.js";

/** @import { DailyResult } from "../common/progress/daily.js" */

/** @param {string} day @param {DailyResult} result @param {(text: string) => void} tell */
export async function shareDaily(day, result, tell, counts = true) {
  const title = sentences(say("deal_shared", { date: dateText(day) }), !counts && `(${say("second_try")})`);
  const text = [title, say("deal_placed", result), ...tallyLines(result), linkToShare("/ladder#daily")].join("\n");
  if ("share" in navigator) {
    const refusal = await navigator.share({ text }).catch((/** @type {Error} */ error) => error);
    if (!refusal || refusal.name === "AbortError") return;
  }
  // Phones on a home network have neither sharing nor the clipboard, which both need HTTPS.
  const [box, focused] = [el("textarea", { class: "sr-only", readonly: true }, text), document.activeElement];
  (focused?.parentElement ?? document.body).append(box);
  box.select();
  tell(document.execCommand("copy") ? say("deal_copied") : text);
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
}
