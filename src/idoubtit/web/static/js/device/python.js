/** Starts Python in a worker, from the packs of one release. */

import { canRun, failure, manifestOf, obtainAll, unpacked } from "./runtime-files.js";

/** @typedef {import("./runtime-files.js").Bytes} Bytes */
/** @typedef {Map<string, Bytes>} Files */

const ENTRY = "idoubtit.device.host";
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");
/** Pyodide's loader can only fetch its files. In front of it, this lets us hand them over instead. */
const HANDING_OVER = `
  export const WebAssembly = { __proto__: self.WebAssembly }, given = {};
  const fetch = (url) => given.fetch(url);`;

/** @param {Files} files @param {string} name */
const part = (files, name) => /** @type {Bytes} */ (files.get(name));

/** From the checked bytes, whatever type a host would have given them. @param {BlobPart[]} source */
const imported = (...source) => import(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));

/** @param {any} FS Emscripten's file system @param {Files} files */
function install(FS, files) {
  const folders = new Set();
  for (const [path, bytes] of files) {
    if (!path.startsWith("/")) continue;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** @param {Files} interpreter @param {Promise<Files[]>} libraries @param {string} abi */
async function boot(interpreter, libraries, abi) {
  const [loader, glue, compiled] = await Promise.all([
    imported(HANDING_OVER, part(interpreter, "pyodide.mjs")),
    imported(part(interpreter, "pyodide.asm.mjs")),
    WebAssembly.compile(part(interpreter, "pyodide.asm.wasm")),
  ]).catch((error) => Promise.reject(failure("unsupported", error)));
  const packs = await libraries;
  return new Promise((resolve, reject) => {
    loader.given.fetch = async () => new Response(EMPTY_ZIP);
    loader.WebAssembly.instantiateStreaming = (/** @type {unknown} */ _, /** @type {any} */ imports) =>
      // The loader would only warn of a failure, and wait for ever.
      WebAssembly.instantiate(compiled, imports).then((instance) => ({ instance, module: compiled }), reject);
    const options = {
      indexURL: self.location.href,
      env: { PYTHONPATH: "/python" },
      createPyodideModule: glue.default,
      lockFileContents: { info: { abi_version: abi }, packages: {} },
      fsInit: (/** @type {any} */ FS) => packs.forEach((files) => install(FS, files)),
    };
    loader.loadPyodide(options).then(resolve, reject);
  });
}

/** The module `highs`, as tracker/solver.py uses it. @param {Files} files */
async function solver(files) {
  const glue = await imported(part(files, "highs.mjs"));
  const highs = await new Promise((resolve, reject) => {
    // Its manual offers `wasmBinary`, which this build ignores.
    const instantiateWasm = (/** @type {any} */ imports, /** @type {Function} */ receive) =>
      WebAssembly.instantiate(part(files, "highs.wasm"), imports).then(({ instance }) => receive(instance), reject);
    glue.default({ instantiateWasm }).then(resolve, reject);
  });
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

  const [interpreter, ...others] = opened(packs.filter((pack) => !pack.wanted_for.length));
  const libraries = Promise.all(others);
  const [pyodide] = await Promise.all([interpreter.then((files) => boot(files, libraries, abi)), libraries]);
  pyodide.pyimport(ENTRY);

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
