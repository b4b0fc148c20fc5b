"""What puts the site on a home screen, and opens it with no connection."""

from aiohttp import web
from msgspec import json

from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.static_files import FOLDER, RELEASE, STATIC

_PAGES = (
    "/",
    "/games",
    "/ladder",
    "/puzzles",
    "/rules",
    "/tracker",
    "/page/offline",
    "/page/tracker/presets",
)
_ONLINE_ONLY = ("js/table/", "js/review/", "js/worker.js", "icons/", "invitation.png", "example-game.txt")
_FILES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*") if path.is_file())
_KEPT = {
    "release": RELEASE,
    "paths": [*_PAGES, *(f"{STATIC}/{name}" for name in _FILES if not name.startswith(_ONLINE_ONLY))],
}
_WORKER = b"self.kept = %b;\n%b" % (json.encode(_KEPT), (FOLDER / "js" / "worker.js").read_bytes())

routes = web.RouteTableDef()


@routes.get("/worker.js")
async def service_worker(request: web.Request) -> web.Response:
    """A service worker controls only paths beneath its own, so it cannot be served from /static."""
    return web.Response(body=_WORKER, content_type="text/javascript")


@routes.get("/page/manifest")
async def manifest(request: web.Request) -> web.Response:
    response = render(request, "site.webmanifest")
    response.content_type = "application/manifest+json"
    return response


@routes.get("/page/offline")
async def offline(request: web.Request) -> web.Response:
    return render(request, "offline.html")
