/** Reading a record: from a file, pasted in, or handed over by another page. */
import { Failure, ask } from "../common/api.js";
import { byId, el } from "../common/dom.js";
import { showProblem } from "../common/problem.js";
import { say, sentences } from "../common/words.js";
import { withCarried } from "./revising.js";

const HANDED = "idoubtit.1.handed-record";
const DRAFT = "idoubtit.tracker.pasted";
const PATIENCE_MS = 8000;

const dialog = byId("importing", HTMLDialogElement);
const [pasted, file] = [byId("pasted", HTMLTextAreaElement), byId("import", HTMLInputElement)];
const problem = byId("import-error");
/** Counts the imports begun or given up, so that a late answer never replaces a game. */
let attempt = 0;

/** Some browsers refuse all storage. @param {(storage: Storage) => unknown} use */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** @param {number} line */
function selectLine(line) {
  const lines = pasted.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((total, text) => total + text.length + 1, 0);
  pasted.focus();
  pasted.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  pasted.scrollTop = ((line - 1.5) / lines.length) * pasted.scrollHeight;
}

/** @param {Failure} failure @param {File | string} source */
function explain({ answer, status, message }, source) {
  if (!dialog.open) dialog.showModal();
  const why = answer.line ? say("track_import_line", { line: answer.line, why: message }) : message;
  showProblem(
    problem,
    sentences(say("track_not_imported"), status || answer.code === "device" ? why : say("track_import_offline")),
  );
  if (answer.text) problem.append(el("samp", { translate: "no" }, answer.text));
  if (answer.line && typeof source === "string") selectLine(answer.line);
  problem.scrollIntoView({ block: "nearest" });
}

/** True if another page has handed a record over. @param {(setup: import("./table.js").Setup, entries: import("./table.js").Entry[]) => void} begin */
export function offerImport(begin) {
  /** @param {File | string} source */
  async function read(source) {
    const mine = ++attempt;
    showProblem(problem, "");
    const reply = await ask("/page/tracker/import", source, PATIENCE_MS).catch((failure) => failure);
    if (mine !== attempt) return;
    if (reply instanceof Failure) return explain(reply, source);
    pasted.value = "";
    inSession((storage) => storage.removeItem(DRAFT));
    dialog.close();
    begin(reply.setup, withCarried(reply.setup, reply.entries));
  }
  byId("open-import").addEventListener("click", () => dialog.showModal());
  byId("choose-file").addEventListener("click", () => file.click());
  byId("read-pasted").addEventListener("click", () =>
    pasted.value.trim() ? read(pasted.value) : showProblem(problem, say("track_paste_first")),
  );
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await read(file.files[0]);
    file.value = "";
  });
  pasted.addEventListener("input", () => inSession((storage) => storage.setItem(DRAFT, pasted.value)));
  dialog.addEventListener("close", () => (attempt += 1));

  const handed = inSession((storage) => {
    const text = storage.getItem(HANDED);
    storage.removeItem(HANDED);
    return JSON.parse(text ?? "null");
  });
  if (typeof handed === "string") inSession((storage) => storage.setItem(DRAFT, handed));
  pasted.value = String(inSession((storage) => storage.getItem(DRAFT)) ?? "");
  if (typeof handed === "string") dialog.showModal();
  return dialog.open;
}
