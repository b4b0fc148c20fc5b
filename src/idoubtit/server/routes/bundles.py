"""Each page's scripts as one file, and its styles as another: on a slow line, every file costs a round trip.

This needs no build step, because the modules keep to a small part of the syntax. Anything else is refused.
"""

import posixpath
import re
from collections.abc import Callable
from graphlib import TopologicalSorter
from typing import NamedTuple


class Bundle(NamedTuple):
    styles: str
    scripts: str = ""


EVERY_PAGE = Bundle("base cards faces", "common/tap common/faces common/offline common/language")
BUNDLES = {
    "plain": Bundle(""),
    "home": Bundle("setup home", "common/copy/in-step home/page home/next-up"),
    "family": Bundle("setup", "common/copy/in-step family/page"),
    "games": Bundle("setup games", "games/copy-panel games/page"),
    "ladder": Bundle("setup ladder", "common/copy/in-step ladder/page"),
    "puzzles": Bundle("setup seats position puzzles", "common/copy/in-step puzzles/page"),
    "review": Bundle("setup seats position highlights review", "common/copy/in-step review/page"),
    "rules": Bundle("rules"),
    "table": Bundle(
        "setup table felt hand seats moments highlights results lobby", "common/copy/in-step table/main"
    ),
    "tracker": Bundle("setup tracker", "tracker/main"),
}

Reader = Callable[[str], str]
"""From a path in the static folder to its text."""

_COMMENT = re.compile(r"^[ \t]*/\*.*?\*/", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{[^}]*\})) from "(\.[^"]+)";', re.MULTILINE)
_DECLARATION = re.compile(r"^export ((?:const|class|function\*?|async function\*?) (\w+))", re.MULTILINE)
_LIST = re.compile(r"^export \{([^}]*)\};", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(import|export)\b.*", re.MULTILINE)


def styles(bundle: Bundle, read: Reader) -> str:
    names = f"{EVERY_PAGE.styles} {bundle.styles}".split()
    return "".join(_COMMENT.sub("", read(f"css/{name}.css")) for name in names)


def scripts(bundle: Bundle, read: Reader) -> str:
    """Each module once, in a scope of its own, after those that it imports. Only the named ones may await."""
    entries = [f"js/{name}.js" for name in f"{EVERY_PAGE.scripts} {bundle.scripts}".split()]
    joined: dict[str, str] = {}
    needs: dict[str, list[str]] = {}

    def add(path: str) -> None:
        if path in needs:
            return
        source = _COMMENT.sub("", read(path))
        needs[path] = [_beside(path, found[3]) for found in _IMPORT.finditer(source)]
        for needed in needs[path]:
            add(needed)
        joined[path] = _scoped(path, source, may_wait=path in entries)

    for entry in entries:
        add(entry)
    TopologicalSorter(needs).prepare()  # Raises if modules import each other.
    return "".join(["const $modules = {};\n", *joined.values()])


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _scoped(path: str, source: str, may_wait: bool) -> str:
    def taken(found: re.Match[str]) -> str:
        names = found[1] or found[2].replace(" as ", ": ")
        return f'const {names} = $modules["{_beside(path, found[3])}"];'

    exported = [found[2] for found in _DECLARATION.finditer(source)]
    exported += [re.sub(r"(\w+) as (\w+)", r"\2: \1", names) for names in _LIST.findall(source)]
    body = _IMPORT.sub(taken, _DECLARATION.sub(r"\1", _LIST.sub("", source)))
    if unsupported := _UNSUPPORTED.search(body):
        raise SyntaxError(f"{path} cannot be bundled: {unsupported[0]}")
    body = body.replace("import.meta.url", f'new URL("../{path}", import.meta.url)')
    opening = "await (async" if may_wait else "("
    return f'$modules["{path}"] = {opening} () => {{\n{body}return {{ {", ".join(exported)} }};\n}})();\n'
