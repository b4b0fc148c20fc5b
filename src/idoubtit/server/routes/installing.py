"""What puts the site on a home screen, and opens it with no connection."""

import asyncio

from aiohttp import web

from idoubtit.server.routes.languages import language_for
from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.static_files import RELEASE, runtime_name
from idoubtit.web.offline import Kept, page_files, service_worker
from idoubtit.web.pages import PAGES

_PAGES = [
    *(f"{path[1:]}?kids=1" for path, page in PAGES.items() if len(page.kids) > 1),
    *(path[1:] for path in PAGES),
    "page/offline",
]

routes = web.RouteTableDef()


@routes.get("/worker.js")
async def worker(request: web.Request) -> web.Response:
    """A service worker controls only paths beneath its own, so it cannot be served from /static."""
    tag, runtime = language_for(request), await runtime_name(request)
    any_table = f"page/table/{RELEASE}/{tag}"
    kept = Kept(
        name=f"{RELEASE}-{runtime}-{tag}",
        release=RELEASE,
        runtime=runtime,
        pages=[any_table, *_PAGES],
        files=[*page_files(RELEASE, [tag]), f"static/{RELEASE}/js/table/early-socket.js"],
        marks=[f"static/{RELEASE}/words/{tag}.js", runtime or ""],
        language=tag,
        any_table=any_table,
    )
    return web.Response(body=await asyncio.to_thread(service_worker, kept), content_type="text/javascript")


@routes.get("/page/manifest")
async def manifest(request: web.Request) -> web.Response:
    response = await render(request, "site.webmanifest")
    response.content_type = "application/manifest+json"
    return response


@routes.get("/page/offline")
async def offline(request: web.Request) -> web.Response:
    return await render(request, "offline.html")
