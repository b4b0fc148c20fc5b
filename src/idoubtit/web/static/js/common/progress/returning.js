/** Whether this browser has anything of mine to lose, or to come back to. */
import { recall, remember } from "../local-storage.js";

export const isReturning = () => recall("returning", false);

/** The first time, it also asks the browser not to clear the site's storage. Firefox puts that to the reader, so it is not asked again. */
export function noteReturning() {
  if (!isReturning()) navigator.storage?.persist?.().catch(() => {});
  remember("returning", true);
}
