/** The page of my games. */
import { byId, download, fill } from "../dom.js";
import { keysFrom, remember } from "../memory.js";
import { showProblem } from "../problem.js";
import { noteReturning } from "../returning.js";
import { STORES, all, change, keepDrawn } from "../store.js";
import { say } from "../words.js";
import { exported, importFrom } from "./file.js";
import { drawForm } from "./form.js";
import { collectOwed } from "./keeping.js";
import { drawList, forgetDeleted } from "./list.js";
import { countProofs } from "./proofs.js";

const chooser = byId("file", HTMLInputElement);
const sure = byId("delete-sure", HTMLDialogElement);

/** @param {Error} fault */
const showFault = (fault) => showProblem(byId("problem"), fault.message);

async function draw() {
  const games = await all("games");
  drawForm(games);
  drawList(games, redraw);
  return games;
}
const redraw = () => draw().catch(showFault);

let counting = false;

async function catchUp() {
  await collectOwed().catch(showFault);
  const games = await redraw();
  if (counting || !games) return;
  counting = true;
  await countProofs(games, async () => drawForm(await all("games")));
  counting = false;
}

/** @param {() => Promise<string>} work gives what to say of it */
async function tend(work) {
  const place = byId("tended");
  showProblem(place, "");
  showProblem(place, await work().catch((/** @type {Error} */ fault) => fault.message));
}

byId("export").onclick = () =>
  tend(async () => {
    download(await exported());
    return say("export_done");
  });

byId("import").onclick = () => chooser.click();
chooser.onchange = () => {
  const file = chooser.files?.[0];
  // Or choosing the same file again would do nothing.
  chooser.value = "";
  if (!file) return;
  tend(async () => {
    const { games, ladder, answers } = await importFrom(file);
    noteReturning();
    catchUp();
    return say("import_done", { games, ladder, answers });
  });
};

byId("delete-all").onclick = () => sure.showModal();
byId("delete-yes").onclick = () =>
  tend(async () => {
    await change((stores) => STORES.forEach((name) => stores[name].clear()));
    for (const key of [...keysFrom("owed."), "returning"]) remember(key, undefined);
    forgetDeleted();
    await draw();
    return say("delete_done");
  });

/** @param {boolean | undefined} lasting `undefined` where the browser cannot be asked */
function showLasting(lasting, asked = false) {
  fill(byId("lasting"), say(lasting ? "lasting_yes" : asked ? "lasting_refused" : "lasting_no"));
  byId("ask-lasting").hidden = lasting !== false || asked;
}
byId("ask-lasting").onclick = async () => showLasting(await navigator.storage.persist(), true);
Promise.resolve(navigator.storage?.persisted?.()).then(showLasting, () => showLasting(undefined));

await keepDrawn(redraw);
catchUp();
