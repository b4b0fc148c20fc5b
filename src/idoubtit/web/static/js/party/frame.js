/**
 * The table's own page, in a frame, so that the party's socket stays open from one round to the next.
 * That page leaves a few places empty (`party-…` in its templates), which are filled from here.
 */
import { link } from "../common/addresses.js";
import { byId, el, fill, redraw } from "../common/dom.js";
import { tokenFor } from "../common/local-storage.js";
import { ANY_TABLE } from "../common/opening.js";
import { say } from "../common/words.js";
import { myTable, screenOf, worthWatching } from "./state.js";
import { current, dispatch } from "./store.js";
import { briefStanding, roundTitle } from "./wording.js";

/** @import { State } from "./state.js" */

/** How long a page that did not come waits to be asked for again, and how long one may take. */
const [RETRY_MS, PATIENCE_MS] = [1500, 20_000];

const holder = byId("table-frame");
/** @type {{code: string, frame: HTMLIFrameElement} | null} */
let loaded = null;
let retry = 0;

/** @param {string} id */
export const inFrame = (id) => loaded?.frame.contentDocument?.getElementById(id) ?? null;

/** @param {string} code @param {Document} page */
function takeOver(code, page) {
  // A link would otherwise open inside the frame.
  page.head.append(el("base", { target: "_blank" }));
  inFrame("party-button")?.addEventListener("click", () => dispatch({ type: "toParty" }));
  inFrame("party-onward")?.addEventListener("click", () => dispatch({ type: "moveOn" }));
  const [results, me, title] = [inFrame("screen-results"), inFrame("me"), page.querySelector("title")];
  const report = () => {
    const [over, myTurn] = [results?.hidden === false, Boolean(me?.classList.contains("acting"))];
    const facts = { code, ready: true, over, myTurn, title: page.title };
    if (JSON.stringify(facts) !== JSON.stringify(current().visit)) dispatch({ type: "frame", code, facts });
  };
  const watcher = new MutationObserver(report);
  if (results) watcher.observe(results, { attributeFilter: ["hidden"] });
  if (me) watcher.observe(me, { attributeFilter: ["class"] });
  if (title) watcher.observe(title, { childList: true });
  report();
}

/** Always in a new frame, which adds nothing to the browser's history. @param {string} code */
function load(code) {
  const { onTv, code: party } = current();
  const frame = el("iframe", {
    src: onTv ? link(`/t/${code}/watch`) : `${ANY_TABLE}#${code}`,
    title: say("table"),
    "data-token": onTv ? "" : tokenFor(party),
  });
  /** @param {number} ms */
  const tryAgain = (ms) => {
    clearTimeout(retry);
    retry = setTimeout(() => loaded?.frame === frame && (current().online ? load(code) : tryAgain(RETRY_MS)), ms);
  };
  frame.onload = () => {
    const page = frame.contentDocument;
    // The table's script sets this, so no error page has it.
    if (!page?.body?.classList.contains("in-party")) {
      dispatch({ type: "frame", code, facts: { ready: false } });
      return tryAgain(RETRY_MS);
    }
    clearTimeout(retry);
    // The table's menu has the language switch too.
    if (page.documentElement.lang !== document.documentElement.lang && current().visit?.ready) location.reload();
    takeOver(code, page);
  };
  loaded = { code, frame };
  tryAgain(PATIENCE_MS);
  fill(holder, frame);
}

/** @param {string} id @param {string} text */
function write(id, text) {
  const place = inFrame(id);
  if (place) redraw(place, text, () => [text || null]);
}

/** @param {State} state */
export function showFrame(state) {
  const { visit, party } = state;
  if (visit && visit.code !== loaded?.code) load(visit.code);
  if (!visit && loaded) {
    loaded = null;
    fill(holder);
  }
  const [shown, wasShown] = [screenOf(state) === "table", !holder.inert];
  holder.inert = !shown;
  if (shown && !wasShown) loaded?.frame.contentWindow?.focus();
  if (!visit?.ready || !party) return;
  const mine = myTable(state)?.code === visit.code;
  const result =
    mine && myTable(state)?.results?.[myTable(state)?.seats.findIndex(({ person }) => person === state.me) ?? -1];
  write("party-standing", state.onTv ? roundTitle(party) : briefStanding(state));
  write(
    "party-result",
    result ? say(result.played_for ? "stage_no_points" : "stage_earned", { count: result.points }) : "",
  );
  write(
    "party-onward",
    say(
      party.phase === "over"
        ? "stage_to_podium"
        : worthWatching(state) && !state.host
          ? "stage_watch_other"
          : "stage_to_standings",
    ),
  );
}
