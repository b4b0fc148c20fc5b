/** Which of its two trackers the page shows. Each keeps a game of its own. */
import { keepAwake } from "../common/awake.js";
import { byId } from "../common/dom.js";
import { recall, remember } from "../common/local-storage.js";
import * as quick from "./quick/page.js";

/** @typedef {"quick" | "full"} View */

const LAST = "tracker-view";
/** @type {View} */
let view = "quick";
let isTracking = false;

export const showsFull = () => view === "full";

/** @param {boolean} [tracking] Whether the full tracker is past its set-up. */
export function drawView(tracking = isTracking) {
  isTracking = tracking;
  [byId("quick").hidden, byId("full").hidden] = [showsFull(), !showsFull()];
  const playing = showsFull() ? isTracking : quick.isCounting();
  document.body.classList.toggle("tracking", playing);
  keepAwake(playing);
}

/** A reload stays with this view, whatever another tab shows, and the next visit begins with it. */
function keepView() {
  if (history.state?.view !== view) history.replaceState({ view }, "");
  if (recall(LAST, /** @type {string} */ ("")) !== view) remember(LAST, view);
}

/**
 * A newcomer gets the quick count, and anybody else the game that they have, or that they looked at last.
 * @param {{asked: boolean, underWay: boolean}} full @param {() => void} switched
 */
export function offerViews({ asked, underWay }, switched) {
  const usual = quick.isUnderWay() ? recall(LAST, /** @type {View} */ ("full")) : "full";
  view = history.state?.view ?? (asked ? "full" : underWay ? usual : "quick");
  if (showsFull() || quick.isUnderWay()) keepView();
  quick.listeners.tapped = keepView;
  quick.listeners.drawn = drawView;
  for (const button of document.querySelectorAll("[data-view]"))
    button.addEventListener("click", () => {
      button.closest("dialog")?.close();
      view = showsFull() ? "quick" : "full";
      keepView();
      switched();
      if (showsFull()) byId(isTracking ? "pad" : "start-title").focus();
      else quick.focus();
    });
  switched();
  if (!showsFull() && quick.isCounting()) quick.focus();
}
