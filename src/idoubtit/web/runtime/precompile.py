"""Run by Pyodide, as only it makes its own bytecode. Turns the files in /files into what a device loads."""

import marshal
import pickle
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

FILES = Path("/files")
_FOR_SENTENCES = {
    "decimal_formats", "default_numbering_system", "list_patterns", "number_symbols", "ordinal_form",
    "plural_form", "language_aliases", "likely_subtags", "parent_exceptions", "script_aliases",
    "territory_aliases", "variant_aliases",
}  # fmt: skip
"""Of Babel's data, which is mostly the names of dates, units and places."""


def trim(data: Path) -> None:
    whole = pickle.loads(data.read_bytes())
    data.write_bytes(pickle.dumps({key: value for key, value in whole.items() if key in _FOR_SENTENCES}))


def precompile(source: Path) -> None:
    name = f"/{source.relative_to(FILES)}"
    # Ours keep their assertions, as on a server. Pyodide reads its own docstrings.
    whole = "/idoubtit/" in name or "pyodide/" in name
    code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    source.unlink()


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.append(f"{FILES}/python")
    for path in sorted(FILES.glob("**/babel/**/*.dat")):
        trim(path)
    for path in sorted(FILES.rglob("*.py")):
        precompile(path)
