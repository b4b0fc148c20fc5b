/** Passing a link on. */
import { say } from "./words.js";

/** @param {HTMLElement} button @param {HTMLInputElement} link @param {(text: string) => void} tell */
export function shareWith(button, link, tell) {
  if ("share" in navigator) button.textContent = say("share_link");
  button.onclick = async () => {
    link.select();
    // Phones on a home network have neither sharing nor the clipboard, which both need HTTPS.
    if (navigator.share) await navigator.share({ url: link.value }).catch(() => {});
    else tell(say(document.execCommand("copy") ? "copied" : "copy_by_hand"));
  };
}
