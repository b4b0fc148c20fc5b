"""What puts the site on a home screen, and opens it with no connection."""

from aiohttp import web
from msgspec import json

from idoubtit.server.routes.languages import language_for
from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.static_files import RELEASE, STATIC
from idoubtit.web import files
from idoubtit.web.bundles import BUNDLES

_PAGES = (
    "/",
    "/games",
    "/ladder",
    "/puzzles",
    "/rules?kids=1",
    "/rules",
    "/tracker",
    "/page/offline",
    "/page/tracker/presets",
)
_ONLINE_ONLY = ("family", "review", "table")
_FILES = (
    *(f"pages/{page}.{kind}" for page in BUNDLES if page not in _ONLINE_ONLY for kind in ("css", "js")),
    "faces.svg",
    "icon.svg",
)

routes = web.RouteTableDef()


@routes.get("/worker.js")
async def service_worker(request: web.Request) -> web.Response:
    """A service worker controls only paths beneath its own, so it cannot be served from /static."""
    tag = language_for(request)
    words = f"{STATIC}/words/{tag}.js"
    kept = {
        "release": f"{RELEASE}-{tag}",
        "words": words,
        "first": [f"/page/table/{RELEASE}/{tag}", f"{STATIC}/pages/table.js", f"{STATIC}/pages/table.css"],
        "paths": [*_PAGES, words, *(f"{STATIC}/{name}" for name in _FILES)],
    }
    script = f"self.kept = {json.encode(kept).decode()};\n{files.content('js/worker.js').decode()}"
    return web.Response(text=script, content_type="text/javascript")


@routes.get("/page/manifest")
async def manifest(request: web.Request) -> web.Response:
    response = await render(request, "site.webmanifest")
    response.content_type = "application/manifest+json"
    return response


@routes.get("/page/offline")
async def offline(request: web.Request) -> web.Response:
    return await render(request, "offline.html")
