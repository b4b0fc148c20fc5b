"""Scripts, styles, words and pictures, at an address that changes with each release.

A browser may therefore keep them for good, and no page can be given the scripts of another release.
"""

import asyncio
import gzip
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import brotli
from aiohttp import web

from idoubtit.server.app_keys import LANGUAGES
from idoubtit.server.routes.compressing import takes
from idoubtit.web import files
from idoubtit.web.policy import FOR_PYTHON
from idoubtit.web.runtime import built

RELEASE = files.release()
STATIC = f"/static/{RELEASE}"
FOR_GOOD = "max-age=31536000, immutable"
_TRY_AGAIN = "setTimeout(() => location.reload(), 2000);"

routes = web.RouteTableDef()
_RUNTIME = web.AppKey("runtime", list[Path])
_made: dict[tuple[str, bool], bytes] = {}
_squeezer = ThreadPoolExecutor(1)


def _make(name: str, packed: bool) -> bytes:
    return gzip.compress(files.content(name), 6, mtime=0) if packed else files.content(name)


@cache
def _in_brotli(name: str) -> Future[bytes]:
    """A fifth smaller than gzip, but so slow to make that a file's first reader does not wait for it."""
    return _squeezer.submit(lambda: brotli.compress(files.content(name)))


async def _body(request: web.Request, name: str) -> tuple[bytes, str | None]:
    """With its encoding."""
    is_text = not name.endswith(".png")
    packed = is_text and takes(request, "gzip")
    if (name, packed) not in _made:
        # In a thread, so that neither the start nor a table waits for it.
        _made[name, packed] = await asyncio.to_thread(_make, name, packed)
    if is_text and takes(request, "br") and _in_brotli(name).done():
        return _in_brotli(name).result(), "br"
    return _made[name, packed], "gzip" if packed else None


@routes.get("/static/{name:.+}")
@routes.get("/static/{release:[0-9a-f]{10}}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    """Without the release, it is for addresses that others keep, such as a link preview's picture."""
    name, release = request.match_info["name"], request.match_info.get("release")
    if release not in (None, RELEASE):
        is_script = name.startswith("pages/") and name.endswith(".js")
        if is_script and request.headers.get("Sec-Fetch-Dest") != "empty":
            # The page came from a server on the other side of an upgrade.
            return web.Response(text=_TRY_AGAIN, content_type="text/javascript")
        raise web.HTTPNotFound
    if name not in files.names(request.app[LANGUAGES]):
        raise web.HTTPNotFound
    lifetime = FOR_GOOD if release else "no-cache"
    headers = {"Cache-Control": lifetime, "ETag": f'W/"{RELEASE}"', "Vary": "Accept-Encoding"}
    if name == files.DEVICE_WORKER:
        headers["Content-Security-Policy"] = FOR_PYTHON
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = files.TYPES[Path(name).suffix]
    body, encoding = await _body(request, name)
    return web.Response(body=body, headers=headers | ({"Content-Encoding": encoding} if encoding else {}))


async def _runtime(app: web.Application) -> Path | None:
    """It may be built while the server runs."""
    found = app[_RUNTIME]
    if not found and (folder := await asyncio.to_thread(built)):
        found.append(folder)
    return found[0] if found else None


async def runtime_name(request: web.Request) -> str | None:
    return folder.name if (folder := await _runtime(request.app)) else None


@routes.get("/runtime/{folder}/{name:[\\w-][\\w.-]{0,99}}")
async def runtime_file(request: web.Request) -> web.FileResponse:
    """Each is compressed already, and its folder is named after its contents."""
    folder, name = await _runtime(request.app), request.match_info["name"]
    if folder is None or folder.name != request.match_info["folder"] or not (folder / name).is_file():
        raise web.HTTPNotFound
    return web.FileResponse(folder / name, headers={"Cache-Control": FOR_GOOD})


@routes.get("/favicon.ico")
async def icon(request: web.Request) -> web.Response:
    return web.Response(body=files.content("icon.svg"), content_type=files.TYPES[".svg"])


def setup(app: web.Application) -> None:
    app[_RUNTIME] = []

    async def look(app: web.Application) -> None:
        """This reads the package, before an upgrade can be installed under the server."""
        await _runtime(app)

    app.on_startup.append(look)
