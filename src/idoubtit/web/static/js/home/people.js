/** Play people, which shows only while the server offers it. */
import { ask } from "../common/api.js";
import { byId } from "../common/dom.js";
import { seekPeople } from "../common/seeking.js";
import { say } from "../common/words.js";

const ASK_EVERY_MS = 5000;

const button = document.getElementById("play-people");
if (button) {
  const look = async () => {
    if (document.hidden) return;
    // A server that is only slow keeps its button, which would otherwise move the others about.
    const { offered, waiting } = await ask("/api/people").catch(() => ({
      offered: button.dataset.seen && navigator.onLine,
    }));
    if (offered) button.dataset.seen = "1";
    button.hidden = !offered;
    byId("people-waiting").textContent = waiting ? say("people_waiting", { count: waiting }) : "";
  };
  button.onclick = () => seekPeople(byId("problem"), "assign");
  for (const type of ["online", "offline", "pageshow", "visibilitychange"]) addEventListener(type, look);
  setInterval(look, ASK_EVERY_MS);
}
