"""Scripts, styles, words and pictures, at an address that changes with each release.

A browser may therefore keep them for good, and no page can be given the scripts of another release.
"""

import asyncio
import gzip
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from idoubtit.server.app_keys import LANGUAGES
from idoubtit.server.routes import bundles
from idoubtit.server.routes.compressing import takes_gzip
from idoubtit.words.for_scripts import for_scripts

_PACKAGE = Path(__file__).parents[2]
FOLDER = _PACKAGE / "web" / "static"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
# Read once, so that installing an upgrade under a running server cannot change them.
_FILES = {
    path.relative_to(FOLDER).as_posix(): path.read_bytes()
    for path in sorted(FOLDER.rglob("*"))
    if path.suffix in _TYPES
}
_BUNDLED = {f"pages/{page}{kind}" for page in bundles.BUNDLES for kind in (".css", ".js")}
FOR_GOOD = "max-age=31536000, immutable"
_TRY_AGAIN = "setTimeout(() => location.reload(), 2000);"

routes = web.RouteTableDef()


def _release() -> str:
    digest = sha256(b"".join(_FILES.values()))
    for path in sorted(_PACKAGE.rglob("*.*")):
        if path.suffix in (".py", ".ftl", ".html"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


RELEASE = _release()
STATIC = f"/static/{RELEASE}"


class _File(NamedTuple):
    plain: bytes
    packed: bytes


def text_of(name: str) -> str:
    return _FILES[name].decode()


_made_files: dict[str, _File] = {}


def _file(name: str) -> _File:
    path = Path(name)
    if name in _FILES:
        body = _FILES[name]
    elif name in _BUNDLED:
        join = bundles.scripts if path.suffix == ".js" else bundles.styles
        body = join(bundles.BUNDLES[path.stem], text_of).encode()
    else:
        body = b"self.catalogue = JSON.parse(%b);" % json.encode(json.encode(for_scripts(path.stem)).decode())
    return _File(body, gzip.compress(body, 6, mtime=0))


async def _made(name: str) -> _File:
    """In a thread at first, so that neither the start nor a table waits for it."""
    if name not in _made_files:
        _made_files[name] = await asyncio.to_thread(_file, name)
    return _made_files[name]


@routes.get("/static/{name:.+}")
@routes.get("/static/{release:[0-9a-f]{10}}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    """Without the release, it is for addresses that others keep, such as a link preview's picture."""
    name, release = request.match_info["name"], request.match_info.get("release")
    known = (
        name in _FILES or name in _BUNDLED or name in {f"words/{tag}.js" for tag in request.app[LANGUAGES]}
    )
    if release not in (None, RELEASE):
        if (
            name.startswith("pages/")
            and name.endswith(".js")
            and request.headers.get("Sec-Fetch-Dest") != "empty"
        ):
            # The page came from a server on the other side of an upgrade.
            return web.Response(text=_TRY_AGAIN, content_type="text/javascript")
        known = False
    if not known:
        raise web.HTTPNotFound
    lifetime = FOR_GOOD if release else "no-cache"
    headers = {"Cache-Control": lifetime, "ETag": f'W/"{RELEASE}"', "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    file, headers["Content-Type"] = await _made(name), _TYPES[Path(name).suffix]
    if takes_gzip(request) and not name.endswith(".png"):
        return web.Response(body=file.packed, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


@routes.get("/favicon.ico")
async def icon(request: web.Request) -> web.Response:
    return web.Response(body=_FILES["icon.svg"], content_type=_TYPES[".svg"])
