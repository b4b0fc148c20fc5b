"""What the device is given, and in which pack. Whatever is not named here cannot be imported there."""

import re
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from idoubtit.web.runtime.packs import Files

MODULES = "/python"
"""The one folder that `js/device/python.js` has Python import from."""

OUR_PARTS = "device live api tables study bots tracker record game words"

STANDARD_MODULES = """
__future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _py_warnings _pyodide _pylong _ssl _strptime
_sysconfigdata__emscripten_wasm32-emscripten _threading_local _weakrefset annotationlib ast asyncio base64
bisect calendar codeop collections concurrent/__init__ concurrent/futures/__init__ concurrent/futures/_base
contextlib contextvars copy copyreg dataclasses datetime decimal dis enum fnmatch fractions functools glob
graphlib hashlib heapq hmac importlib/__init__ importlib/_abc importlib/abc inspect ipaddress json keyword
linecache locale logging/__init__ numbers opcode operator pathlib pickle pkgutil platform pyodide/__init__
pyodide/_package_loader pyodide/_state pyodide/code pyodide/common pyodide/ffi pyodide/webloop queue random re
reprlib secrets selectors shutil signal socket ssl statistics string struct subprocess sysconfig tempfile
textwrap threading token tokenize traceback types typing urllib/__init__ urllib/parse uuid warnings weakref
zipfile zoneinfo
encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/cp1252 encodings/latin_1
encodings/unicode_escape encodings/utf_8 encodings/utf_8_sig encodings/utf_16 encodings/utf_16_be
encodings/utf_16_le encodings/utf_32 encodings/utf_32_be encodings/utf_32_le
"""
"""Besides those that are built into the interpreter."""
_STANDARD_FOR_NUMPY = "ctypes/__init__ ctypes/_endian ctypes/_layout"
_NUMPY_LEFT_OUT = re.compile(
    r"/(tests|_pyinstaller|_build_utils|char|core|ctypeslib|distutils|doc|f2py|fft|ma|polynomial|random|testing)/"
    r"|_tests\.|/(_simd|lapack_lite|conftest|matlib|recfunctions|mypy_plugin)\."
)
_BABEL = "__init__ core dates lists localedata localtime numbers plural"


class Contents(NamedTuple):
    files: Files
    wanted_for: list[str]


def of_libraries(package: Callable[[str], Files]) -> dict[str, Contents]:
    """By the pack's label. `package` opens a pinned one."""
    pyodide, highs, babel = package("pyodide"), package("highs"), package("babel")
    with ZipFile(BytesIO(pyodide["python_stdlib.zip"])) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    interpreter = {name: pyodide[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")}
    msgspec = package("msgspec") | package("typing-extensions")
    library = _modules(standard, STANDARD_MODULES) | _modules(msgspec, "msgspec typing_extensions")
    numpy = {path: file for path, file in package("numpy").items() if not _NUMPY_LEFT_OUT.search(path)}
    # A locale inherits from others of its language.
    data = re.compile(rf"babel/(global|locale-data/(root|({'|'.join(spoken())})(_\w+)?))\.dat")
    fluent = package("fluent.runtime") | package("fluent.syntax") | package("attrs") | package("pytz")
    words = (
        _modules(babel, " ".join(f"babel/{name}" for name in _BABEL.split()))
        | {path: file for path, file in babel.items() if data.fullmatch(path)}
        | _modules(fluent, "fluent attr pytz")
    )
    return {
        "python": Contents(interpreter, []),
        "library": Contents(_placed(library), []),
        # Needed from the start, since a table's state and every refusal have some English in them.
        "words": Contents(_placed(words), []),
        "numpy": Contents(
            _placed(_modules(numpy, "numpy") | _modules(standard, _STANDARD_FOR_NUMPY)), ["numpy"]
        ),
        "highs": Contents(
            {name: highs[f"build/{name}"] for name in ("highs.mjs", "highs.wasm")}, ["highs", "highspy"]
        ),
    }


@cache
def of_ours() -> dict[str, Contents]:
    """Read once, so that installing an upgrade under a running server cannot change them."""
    root = Path(__file__).parents[2]
    paths = [
        root / "__init__.py",
        *(path for part in OUR_PARTS.split() for path in root.glob(f"{part}/**/*")),
    ]

    def read(*suffixes: str) -> Files:
        chosen = sorted(path for path in paths if path.suffix in suffixes and path.is_file())
        files = {path.relative_to(root.parent).as_posix(): path.read_bytes() for path in chosen}
        return _placed(files)

    return {
        "idoubtit": Contents(read(".py", ".ftl", ".json"), []),
        "weights": Contents(read(".npz"), ["numpy"]),
    }


def spoken() -> list[str]:
    """The languages of our catalogues' locales."""
    catalogues = b"\n".join(
        file for path, file in of_ours()["idoubtit"].files.items() if path.endswith(".ftl")
    )
    return sorted({tag.decode() for tag in re.findall(rb"(?m)^locale *= *([a-z]+)", catalogues)})


def _modules(files: Files, names: str) -> Files:
    """The code of these modules and packages."""
    starts = tuple(name + end for name in names.split() for end in (".py", "/"))
    return {
        path: file
        for path, file in files.items()
        if path.startswith(starts) and path.endswith((".py", ".so"))
    }


def _placed(files: Files) -> Files:
    return {f"{MODULES}/{path}": file for path, file in files.items()}
