/** The page of my games. */
import { askFirst, standing } from "../common/copy/in-step.js";
import { byId, download } from "../common/dom.js";
import { keysFrom, remember } from "../common/local-storage.js";
import { showProblem } from "../common/problem.js";
import { noteReturning } from "../common/progress/returning.js";
import { all, deleteAll, keepDrawn } from "../common/indexed-db.js";
import { say } from "../common/words.js";
import { exported, importFrom } from "./file.js";
import { drawForm } from "./form.js";
import { collectOwed } from "../common/progress/keeping.js";
import { drawList, forgetDeleted } from "./list.js";
import { countProofs } from "./proofs.js";

const chooser = byId("file", HTMLInputElement);
const sure = byId("delete-sure", HTMLDialogElement);

/** @param {Error} fault */
const showFault = (fault) => showProblem(byId("problem"), fault.message);

/** @type {Promise<unknown> | null} */
let counting = null;

async function draw() {
  const games = await all("games");
  drawForm(games);
  drawList(games);
  counting ??= countProofs(games).finally(() => (counting = null));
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
    return say("import_done", { games, ladder, answers });
  });
};

byId("delete-all").onclick = () => sure.showModal();
byId("delete-yes").onclick = () =>
  tend(async () => {
    // Or what this device has not yet heard of would be left.
    await askFirst();
    const unheard = standing() instanceof Error;
    for (const key of [...keysFrom("owed."), "returning"]) remember(key, undefined);
    forgetDeleted();
    await deleteAll();
    return say(unheard ? "delete_done_here" : "delete_done");
  });

await keepDrawn(() => draw().catch(showFault));
collectOwed().catch(showFault);
