/** Pyodide, started from bytes that we hand it. This leans on its insides, which hold still as it is pinned. */

import { free } from "./buffers.js";
import { failure } from "./runtime-files.js";
import { blocksOf, restore } from "./snapshot.js";

/** @typedef {Map<string, import("./buffers.js").Bytes>} Files */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */
/** @typedef {Awaited<ReturnType<typeof compiled>>} Interpreter */

const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");
/** Its loader can only fetch its files. In front of it, this lets us answer instead. */
const HANDING_OVER = `
  export const WebAssembly = { __proto__: self.WebAssembly }, given = {};
  const fetch = () => given.fetch();`;

/** @param {Files} files @param {string} name */
export const part = (files, name) => /** @type {import("./buffers.js").Bytes} */ (files.get(name));

/** From the checked bytes, whatever type a host would have given them. @param {BlobPart[]} source */
export const imported = (...source) => import(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));

/** @param {any} FS Emscripten's file system @param {Files} files */
export function install(FS, files) {
  const folders = new Set();
  for (const [path, bytes] of files) {
    if (!path.startsWith("/")) continue;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** @param {Files} files of the pack `python` @param {string} abi */
export async function compiled(files, abi) {
  const [module, loader, glue] = await Promise.all([
    WebAssembly.compile(part(files, "pyodide.asm.wasm")),
    imported(HANDING_OVER, part(files, "pyodide.mjs")),
    imported(part(files, "pyodide.asm.mjs")),
  ]).catch((error) => Promise.reject(failure("unsupported", error)));
  free(part(files, "pyodide.asm.wasm"));
  return { module, loader, glue, abi };
}

/**
 * `snapshot()` copies its memory as it then is.
 * @param {Interpreter} interpreter @param {Promise<Files[]>} libraries @param {Snapshot | null} from
 * @returns {Promise<{pyodide: any, snapshot: () => Snapshot}>}
 */
export async function boot({ module, loader, glue, abi }, libraries, from) {
  /** @type {any} */
  let emscripten;
  let linked = 0;

  /** Extension modules are linked before Python starts, so that they lie in the same place every time. @param {any} FS */
  async function prepare(FS) {
    for (const files of await libraries) {
      install(FS, files);
      for (const [path, bytes] of files)
        if (path.endsWith(".so")) await FS.preloadFile(path, "", bytes, true, false, true);
    }
    linked = emscripten.wasmTable.length;
    if (!from) return;
    if (from.linked !== linked) throw new Error("the snapshot does not fit");
    emscripten.wasmTable.grow(from.functions - linked);
    if (from.size > emscripten.HEAPU8.length) emscripten.growMemory(from.size);
    emscripten.onRuntimeInitialized = () => restore(from, emscripten.HEAPU8);
  }

  // The loader only warns of a failure at these steps, and then waits for ever or goes on.
  const pyodide = await new Promise((resolve, reject) => {
    const halt = (/** @type {unknown} */ error) => new Promise(() => reject(error));
    loader.given.fetch = async () => new Response(EMPTY_ZIP);
    loader.WebAssembly.instantiateStreaming = (/** @type {unknown} */ _, /** @type {any} */ imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), halt);
    const options = {
      indexURL: self.location.href,
      env: { PYTHONPATH: "/python" },
      lockFileContents: { info: { abi_version: abi }, packages: {} },
      createPyodideModule: (/** @type {any} */ settings) => glue.default((emscripten = settings)),
      fsInit: (/** @type {any} */ FS) => prepare(FS).catch(halt),
      _loadSnapshot: from && new Uint8Array(from.header),
    };
    loader.loadPyodide(options).then(resolve, reject);
  });

  function snapshot() {
    // Given as an option, this would also wrap the module `js`, and make a first start unlike the others.
    pyodide._api.config._makeSnapshot = true;
    const whole = pyodide.makeMemorySnapshot();
    const header = [...whole.subarray(0, whole.length - emscripten.HEAPU8.length)];
    free(whole);
    return { header, linked, functions: emscripten.wasmTable.length, ...blocksOf(emscripten.HEAPU8) };
  }
  return { pyodide, snapshot };
}
