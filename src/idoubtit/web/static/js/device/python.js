/** Starts Python in a worker, from the packs of one release. */

import { free } from "./buffers.js";
import { boot, compiled, imported, install, part } from "./interpreter.js";
import { canRun, failure, manifestOf, obtainAll, unpacked } from "./runtime-files.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

/** @typedef {import("./interpreter.js").Files} Files */

/** Or every start from a snapshot would draw the same numbers. Our own chance comes from the system. */
const WAKING = "import random; random.seed()";

/** The module `highs`, as tracker/solver.py uses it. @param {Files} files */
async function solver(files) {
  const glue = await imported(part(files, "highs.mjs"));
  const highs = await new Promise((resolve, reject) => {
    // Its manual offers `wasmBinary`, which this build ignores.
    const instantiateWasm = (/** @type {any} */ imports, /** @type {Function} */ receive) =>
      WebAssembly.instantiate(part(files, "highs.wasm"), imports).then(({ instance }) => receive(instance), reject);
    glue.default({ instantiateWasm }).then(resolve, reject);
  });
  free(part(files, "highs.wasm"));
  return {
    /** @param {string} model @param {string} options both JSON */
    run: (model, options) =>
      highs.withModel(JSON.parse(model), (/** @type {any} */ loaded) => {
        loaded.options.set(JSON.parse(options));
        loaded.run();
        return JSON.stringify([loaded.getModelStatus(), [...loaded.getSolution().colValue]]);
      }),
  };
}

/** @param {string} runtime @param {string} abi @param {Promise<Files>[]} packs the interpreter's is first */
async function started(runtime, abi, [first, ...others]) {
  const libraries = Promise.all(others);
  // If they fail to come, the boot says so.
  libraries.catch(() => {});
  const [interpreter, kept] = await Promise.all([first.then((files) => compiled(files, abi)), keptSnapshot(runtime)]);
  if (kept) {
    try {
      const { pyodide } = await boot(interpreter, libraries, kept);
      pyodide.runPython(WAKING);
      return pyodide;
    } catch (error) {
      console.warn("Python starts afresh.", error);
    }
  }
  const { pyodide, snapshot } = await boot(interpreter, libraries, null);
  pyodide.runPython("from idoubtit.device.warming import warm_up; warm_up()");
  keepSnapshot(runtime, snapshot);
  return pyodide;
}

/**
 * Gives Python with the host imported, and `load`, which makes a module importable that comes on demand, or says
 * that it knows no such module. Either may fail with an error whose `reason` is "download" or "unsupported".
 * @param {string} runtime the address of a release's folder
 * @param {import("./runtime-files.js").OnProgress} [onProgress]
 * @returns {Promise<{pyodide: any, load: (module: string) => Promise<boolean>}>}
 */
export async function startPython(runtime, onProgress) {
  if (!canRun()) throw failure("unsupported", "this browser is too old");
  const { abi, packs } = await manifestOf(runtime);
  const opened = (/** @type {typeof packs} */ wanted) =>
    obtainAll(runtime, wanted, onProgress).map((pack) => pack.then(unpacked));

  const pyodide = await started(runtime, abi, opened(packs.filter((pack) => !pack.wanted_for.length)));

  /** @param {typeof packs} wanted */
  async function add(wanted) {
    for (const files of await Promise.all(opened(wanted))) {
      install(pyodide.FS, files);
      if (files.has("highs.wasm")) pyodide.registerJsModule("highs", await solver(files));
    }
    // importlib's own way to forget what a folder held needs importlib.metadata, which is large.
    pyodide.runPython("__import__('sys').path_importer_cache.clear()");
  }

  /** @type {Map<string, Promise<void>>} */
  const added = new Map();
  /** @param {string} module */
  async function load(module) {
    const wanted = packs.filter((pack) => pack.wanted_for.includes(module.split(".")[0]));
    if (!wanted.length) return false;
    const { name } = wanted[0];
    if (!added.has(name)) added.set(name, add(wanted));
    try {
      await added.get(name);
    } catch (error) {
      added.delete(name);
      throw error;
    }
    return true;
  }

  return { pyodide, load };
}
