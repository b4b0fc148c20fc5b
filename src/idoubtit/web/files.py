"""What a browser gets from the static folder: its files, and those that are made from them."""

from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath

from msgspec import json

from idoubtit.web import bundles
from idoubtit.web.bundles import BUNDLES, EVERY_PAGE
from idoubtit.words.for_scripts import ANNEXES, for_scripts, messages_in

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
DEVICE_WORKER = "pages/device.js"
_FOLDER = Path(__file__).parent / "static"
# Read once, so that installing an upgrade under a running server cannot change them.
_SOURCES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes()
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in TYPES
}
ICONS = ("icon.svg", *(name for name in _SOURCES if name.startswith("icons/")))
"""A home screen keeps their addresses, which therefore name no release."""


def release() -> str:
    """A name that changes whenever anything in the package does."""
    digest = sha256(b"".join(_SOURCES.values()))
    for path in sorted(Path(__file__).parents[1].rglob("*.*")):
        if path.suffix in (".py", ".ftl", ".html"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


@cache
def names(languages: frozenset[str]) -> frozenset[str]:
    joined = (f"pages/{page}.{kind}" for page in BUNDLES for kind in ("css", "js"))
    words = (
        f"words/{tag}{end}" for tag in languages for end in (".js", *(f".{each}.js" for each in ANNEXES))
    )
    return frozenset([*_SOURCES, *joined, DEVICE_WORKER, *words])


def content(name: str) -> bytes:
    """Of any of `names`. They refer to each other by relative paths, so any folder can hold them."""
    if name in _SOURCES:
        return _SOURCES[name]
    if name == DEVICE_WORKER:
        return joined("js/device/worker.js")
    path = PurePosixPath(name)
    if path.parent.name == "words":
        return _words(*path.stem.split("."))
    page = BUNDLES[path.stem]
    if path.suffix == ".css":
        sheets = f"{EVERY_PAGE.styles} {page.styles}".split()
        return bundles.styles([f"css/{each}.css" for each in sheets], _SOURCES).encode()
    entries = f"{EVERY_PAGE.scripts} {page.scripts}".split()
    return bundles.scripts([f"js/{each}.js" for each in entries], _SOURCES).encode()


def _words(tag: str, annex: str | None = None) -> bytes:
    messages = messages_in(tag, annex)
    script = b"Object.assign(self.catalogue.messages, %b);" if annex else b"self.catalogue = %b;"
    data = json.encode(messages if annex else for_scripts(tag) | {"messages": messages})
    return script % (b"JSON.parse(%b)" % json.encode(data.decode()))


@cache
def joined(entry: str) -> bytes:
    """A module with all that it imports, and nothing of a page's."""
    return bundles.scripts([entry], _SOURCES).encode()
