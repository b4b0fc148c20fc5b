/** Each painter takes the state and writes its own part of the page. It does nothing else. */
import { useKidsWords } from "../../common/words.js";
import { forKids, inPlay } from "../state/state.js";
import { paintAbsence } from "./absence.js";
import { paintControls } from "./controls.js";
import { paintCheers, paintCrowd } from "./crowd.js";
import { paintFelt } from "./felt.js";
import { paintGathering } from "./gathering.js";
import { paintGoal } from "./goal.js";
import { paintGuide } from "./guide.js";
import { paintHand } from "./hand.js";
import { paintHistory } from "./history.js";
import { paintLobby } from "./lobby.js";
import { paintMenu, paintQuestion, paintReactions, paintSeatOffer } from "./menu.js";
import { paintMoment } from "./moment.js";
import { paintNotebook } from "./notebook.js";
import { paintPeek } from "./peek.js";
import { paintResults } from "./results.js";
import { closeDialogs, openDialog, paintBar, paintGameScreen, paintScreen, paintTaking } from "./screens.js";
import { paintSeats } from "./seats.js";
import { paintShared } from "./shared.js";
import { paintSuspense } from "./suspense.js";
import { paintTv } from "./tv.js";

/** @import { Play, State } from "../state/state.js" */

/** @type {((state: State) => void)[]} */
const ALWAYS = [
  paintScreen,
  paintTaking,
  paintBar,
  paintGathering,
  paintAbsence,
  paintLobby,
  paintHand,
  paintPeek,
  paintMenu,
  paintNotebook,
  paintQuestion,
  paintReactions,
  paintSeatOffer,
  paintCheers,
  paintTv,
];
/** @type {((now: Play) => void)[]} */
const IN_PLAY = [
  paintGameScreen,
  paintSeats,
  paintFelt,
  paintSuspense,
  paintMoment,
  paintCrowd,
  paintGoal,
  paintGuide,
  paintControls,
  paintShared,
  paintHistory,
  paintResults,
];

/** @param {Readonly<State>} state */
export function paint(state) {
  const now = inPlay(state);
  closeDialogs(state);
  if (state.table && document.body.hasAttribute("data-kids") !== forKids(state)) useKidsWords(forKids(state));
  for (const painter of ALWAYS) painter(state);
  if (now) for (const painter of IN_PLAY) painter(now);
  openDialog(state);
}
