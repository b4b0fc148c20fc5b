/**
 * A table's page. An input dispatches an action, `update` (in state/) makes the next state from it, the painters
 * show that state, and then the effects that it lists are performed. What they learn comes back as more actions.
 */
import { isOnDevice } from "../common/addresses.js";
import { serverIsBack } from "../common/api.js";
import { keepAwake } from "../common/awake.js";
import { restoreSeats, tableIsDrawn } from "../common/copy/in-step.js";
import { byId } from "../common/dom.js";
import { recall } from "../common/local-storage.js";
import { perform } from "./effects/effects.js";
import { arrange } from "./effects/layout.js";
import "./holding.js";
import { measureHand, readDevice } from "./inputs.js";
import { paint } from "./painters/painters.js";
import { afterEachAction, current, dispatch } from "./store.js";

afterEachAction((state, action) => {
  paint(state);
  // At once, since the felt is fitted round the hand as it will be.
  if (action.type !== "measured") measureHand(state);
  arrange(state);
  perform(state);
  if (state.table) tableIsDrawn();
});
new ResizeObserver(() => measureHand(current())).observe(byId("hand"), { box: "border-box" });
readDevice();
keepAwake(true);

const offered = () => /^#seat=([\w-]{22,128})$/.exec(location.hash)?.[1];
// Pasted into a tab that is at this table already, a link to a seat would not load the page.
addEventListener("hashchange", () => offered() && location.reload());

const { code, onTv } = current();
// A seat may be due to this browser from the server's copy.
if (!onTv && !isOnDevice(code) && !recall(`token.${code}`, "")) while (!(await restoreSeats())) await serverIsBack();
dispatch({ type: "arrive", secret: onTv ? undefined : offered() });
