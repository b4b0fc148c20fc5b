"""Each page's scripts as one file, and its styles as another: even over HTTP/2, many files are slower."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from idoubtit.web.modules import Module, parsed


class Bundle(NamedTuple):
    styles: str
    scripts: str = ""


EVERY_PAGE = Bundle("base cards faces device", "common/tap common/faces offline/plane common/language")
BUNDLES = {
    "plain": Bundle(""),
    "home": Bundle("setup home", "common/copy/in-step home/page home/next-up home/people"),
    "family": Bundle("setup", "common/copy/in-step family/page"),
    "games": Bundle("setup games", "games/copy-panel games/page"),
    "ladder": Bundle("setup ladder", "common/copy/in-step ladder/page"),
    "notebook": Bundle("notebook notebook-cover", "common/copy/in-step notebook/page"),
    "party": Bundle("setup table results tv-sizes party party-tv", "common/copy/in-step party/main"),
    "party-door": Bundle("setup party", "party/door"),
    "party-setup": Bundle("setup party", "common/copy/in-step party/setup"),
    "puzzles": Bundle("setup seats position puzzles", "common/copy/in-step puzzles/page"),
    "review": Bundle("setup seats position highlights review", "common/copy/in-step review/page"),
    "rules": Bundle("rules"),
    "table": Bundle(
        "setup table felt hand peek seats moments suspense highlights results goal"
        " lobby people notebook crowd "
        "in-party",
        "common/copy/in-step table/main",
    ),
    "tracker": Bundle("setup tracker quick", "tracker/main"),
}

_BOUND_TO_ITS_FILE = re.compile(r"""@import|@namespace|url\((?!\s*["']?(#|/|\.\./))""", re.IGNORECASE)


def styles(paths: Iterable[str], files: Mapping[str, bytes]) -> str:
    """One after another, unchanged, for a folder beside their own."""
    texts = {path: files[path].decode("utf-8-sig") for path in paths}
    for path, text in texts.items():
        if found := _BOUND_TO_ITS_FILE.search(text):
            raise SyntaxError(f"{path}: {found[0]!r} cannot be joined into a page's styles")
    return "\n".join(texts.values())


def scripts(entries: Iterable[str], files: Mapping[str, bytes]) -> str:
    """What a module does that imports each entry, for a folder beside `js`. Only the last may await."""
    ordered: dict[str, Module] = {}

    def add(*chain: str) -> None:
        *importers, path = chain
        if path in importers or path not in files:
            raise SyntaxError(f"{' imports '.join(chain)}: {'a cycle' if path in files else 'no such file'}")
        if path not in ordered:
            module = parsed(path, files[path])
            for needed in module.needs:
                add(*chain, needed)
            ordered[path] = module

    for entry in entries:
        add(entry)
    joined = ["const $modules = {};"]
    for number, (path, module) in enumerate(ordered.items(), 1):
        url = f'new URL("../{path}", import.meta.url).href' if "$url" in module.body else ""
        if not module.waits:
            function = f"($url) => {{{module.body}\n;return {{__proto__:null,{module.exports}}}}}"
            joined.append(f'$modules["{path}"] = Object.freeze(({function})({url}));')
        elif number == len(ordered):
            joined.append(f"await (async ($url) => {{{module.body}\n}})({url});")
        else:
            raise SyntaxError(f"{path} awaits outside a function, which only a page's last module may do")
    return "\n".join(joined)
