"""The terms of what a site passes on to its visitors."""

import re
from collections.abc import Callable

from idoubtit.web.runtime.packs import Files
from idoubtit.web.runtime.pins import PINS, PYTHON

LICENCES = "LICENCES.txt"
_LICENCE = re.compile(r"(^|/)(\w+_)?(LICENSE|COPYING)[^/]*$")
_PREFACE = f"""\
The .bin files beside this one hold idoubtit's own code and the packages below. Their Python is compiled to
bytecode, and the modules and data that the game does not use are left out. Nothing else is changed.

{PINS["pyodide"]} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PINS["pyodide"].version}

It contains Python {PYTHON}, copyright (c) 2001 Python Software Foundation, all rights reserved.
Its licence is the text under typing-extensions below. The notices of what Python incorporates are at
https://docs.python.org/{PYTHON}/license.html

The npm package highs contains HiGHS, copyright (c) the HiGHS developers: https://highs.dev
Both packages contain parts of Emscripten, copyright (c) the Emscripten authors: https://emscripten.org
HiGHS and Emscripten are under the MIT licence, whose text is under highs below.

{PINS["fluent.runtime"]}, by Luke Plant, and {PINS["fluent.syntax"]}, by Mozilla, are under the
Apache License 2.0, whose text is under numpy (highway) below.
"""


def licences(package: Callable[[str], Files]) -> bytes:
    texts = (
        f"\n\n{'=' * 79}\n{pin}: {path}\n{'=' * 79}\n\n".encode() + text
        for pin in PINS.values()
        for path, text in sorted(package(pin.name).items())
        if _LICENCE.search(path)
    )
    return _PREFACE.encode() + b"".join(texts)
