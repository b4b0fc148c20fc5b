/** All that the store holds, as one file. This is a stored format: add to it, never change it. */
import { today } from "../common/clock.js";
import { STORES, addNew, all } from "../common/indexed-db.js";
import { say } from "../common/words.js";
import { firstFault } from "./json-faults.js";
import { SHAPES } from "../common/progress/shapes.js";

const [FORMAT, VERSION] = ["idoubtit-games", 1];
export const MOST_MB = 200;
/** The lists that the first files lacked. A file has them only if there is something in them. */
const ADDED = ["notebook"];

export async function exported() {
  const rows = await Promise.all(STORES.map(async (name) => /** @type {const} */ ([name, await all(name)])));
  const lists = rows.filter(([name, list]) => list.length || !ADDED.includes(name));
  const body = JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(lists) });
  return new File([body], `idoubtit-${today()}.json`, { type: "application/json" });
}

/** Notepad may have saved it again as UTF-16. @param {File} file */
async function read(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding =
    bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    const fault = text.includes(FORMAT) && firstFault(text);
    throw new Error(
      !fault ? say("import_unreadable") : say(fault.ended ? "import_cut_short" : "import_mistyped", fault),
    );
  }
}

/** Adds all that is new in the file, or nothing. What it throws is fit to show. @param {File} file */
export async function importFrom(file) {
  if (file.size > MOST_MB * 1e6) throw new Error(say("import_too_large", { size: MOST_MB }));
  const saved = parsed(await read(file).catch(() => ""));
  if (saved?.format !== FORMAT) throw new Error(say("import_unreadable"));
  const version = Number(saved.version ?? VERSION);
  if (version !== VERSION) throw new Error(say(version > VERSION ? "import_newer" : "import_no_version"));
  for (const name of ADDED) saved[name] ??= [];
  const missing = STORES.find((name) => !Array.isArray(saved[name]));
  if (missing) throw new Error(say("import_lacks", { list: missing }));
  const rows = STORES.map((name) => [
    name,
    saved[name].map((/** @type {unknown} */ row, /** @type {number} */ index) => {
      try {
        return SHAPES[name](row);
      } catch {
        throw new Error(say("import_damaged", { number: index + 1, list: name }));
      }
    }),
  ]);
  return addNew(Object.fromEntries(rows));
}
