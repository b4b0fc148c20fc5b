/** A party's page. It works as a table's does, and shows that page in a frame while a game is played or watched. */
import { serverIsBack } from "../common/api.js";
import { keepAwake } from "../common/awake.js";
import { restoreSeats } from "../common/copy/in-step.js";
import { recall, tokenFor } from "../common/local-storage.js";
import { fetchTableAhead } from "../common/opening.js";
import { showClock } from "./clock.js";
import { connect, perform } from "./effects.js";
import { fitToScreen } from "./fitting.js";
import { showFrame } from "./frame.js";
import { readDevice } from "./inputs.js";
import { paint } from "./painters/painters.js";
import { afterEachAction, current, learn } from "./store.js";

afterEachAction((state) => {
  paint(state);
  showFrame(state);
  showClock();
  fitToScreen(state);
  perform(state);
});
readDevice();
keepAwake(true);

const { code, onTv } = current();
// The host has said that they play too.
if (location.hash === "#play") {
  history.replaceState(null, "", location.pathname);
  learn({ joining: true });
}
// A seat may be due to this browser from the server's copy.
if (!onTv && !recall(`token.${code}`, "")) while (!(await restoreSeats())) await serverIsBack();
// In the host's own browser a TV has the host's buttons. The link to a locked party carries a token for any other.
const given = onTv && (recall(`token.${code}`, "") || /^#([\w-]{22,128})$/.exec(location.hash)?.[1]);
connect(given || tokenFor(onTv ? `${code}.tv` : code));
fetchTableAhead();
