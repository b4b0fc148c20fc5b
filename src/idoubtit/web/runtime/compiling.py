"""Bytecode in place of source, which spares a phone most of the time that Python takes to start."""

from pathlib import Path
from tempfile import mkdtemp

from idoubtit.web.runtime.contents import Contents
from idoubtit.web.runtime.packs import Files, Pack, write_pack
from idoubtit.web.runtime.programs import run

_PRECOMPILE = Path(__file__).with_name("precompile.py").read_bytes()
_DRIVER = b"""
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
try {
  const { FS, runPython } = await loadPyodide({ indexURL: ".", env: { PYTHONHASHSEED: "0" } });
  FS.mkdir("/files");
  FS.mount(FS.filesystems.NODEFS, { root: "files" }, "/files");
  runPython(readFileSync("precompile.py", "utf8"));
} catch (error) {
  console.error(`Node.js ${process.version}: ${error.message}`);
  process.exit(1);
}
"""


def write_packs(contents: dict[str, Contents], pyodide: Files, folder: Path, scratch: Path) -> list[Pack]:
    work = Path(mkdtemp(dir=scratch))
    given = {
        f"files{path}": file
        for each in contents.values()
        for path, file in each.files.items()
        if path[0] == "/"
    }
    for name, file in (pyodide | given | {"driver.mjs": _DRIVER, "precompile.py": _PRECOMPILE}).items():
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_bytes(file)
    run("node", "driver.mjs", folder=work, purpose="compile the browser's Python")

    def compiled(files: Files) -> Files:
        paths = (path + "c" * path.endswith(".py") for path in files)
        return {
            path: (work / f"files{path}").read_bytes() if path[0] == "/" else files[path] for path in paths
        }

    return [write_pack(folder, label, compiled(files), wanted) for label, (files, wanted) in contents.items()]
