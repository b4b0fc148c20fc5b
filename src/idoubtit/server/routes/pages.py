"""The site's pages."""

from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from idoubtit.live.codes import tidy_code
from idoubtit.server.app_keys import CONFIG, LANGUAGES
from idoubtit.server.routes.invitation import site_address
from idoubtit.server.routes.people import is_offered
from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.static_files import FOR_GOOD, RELEASE
from idoubtit.web.pages import ANY_TABLE, PAGES, Page

routes = web.RouteTableDef()


async def _page(page: Page, request: web.Request) -> web.Response:
    kids = page.kids[-1] if request.query.get("kids") == "1" else page.kids[0]
    context = page.context(kids, request.app[LANGUAGES])
    if page is PAGES["/"]:
        context = {**context, "origin": site_address(request)}
        if request.app[CONFIG].play_people:
            context["people"] = is_offered(request)
    return await render(request, page.template, kids=kids, context=context)


for _path, _each in PAGES.items():
    routes.get(_path)(partial(_page, _each))


@routes.get("/t/{code}")
@routes.get("/t/{code}/watch")
@routes.get("/p/{code}")
@routes.get("/p/{code}/watch")
async def table_or_party(request: web.Request) -> web.Response:
    """The same page for any code: only the socket, which limits guessing, says whether it exists."""
    watching = request.path.endswith("/watch")
    code = tidy_code(request.match_info["code"]) or "none"
    context = {"code": code, "watching": watching, "origin": site_address(request)}
    template = "party.html" if request.path.startswith("/p/") else ANY_TABLE.template
    return await render(request, template, context=context)


@routes.get("/p")
async def party_door(request: web.Request) -> web.Response:
    """What a TV tells people to type. It asks for the code, and has nothing else to tap."""
    return await render(request, "party_door.html")


@routes.get("/party")
async def new_party(request: web.Request) -> web.Response:
    """Not among `PAGES`, which work with no server."""
    return await render(request, "party_setup.html")


@routes.get("/page/table/{release}/{tag}")
async def any_table(request: web.Request) -> web.Response:
    """The same page with its code after a #, so that a browser can keep it and need not ask again."""
    tag = request.match_info["tag"]
    if tag not in request.app[LANGUAGES]:
        raise web.HTTPNotFound
    response = await render(
        request, ANY_TABLE.template, tag=tag, context=ANY_TABLE.context(False, request.app[LANGUAGES])
    )
    if request.match_info["release"] == RELEASE:
        response.headers.update({"Cache-Control": FOR_GOOD, "Vary": "Accept-Encoding"})
    return response


async def _page_meant(request: web.Request) -> URL | None:
    """The page behind an address with capitals, spare slashes, or a sentence's full stop."""
    parts = [part for part in request.path.lower().rstrip("/.,;:!?)'\" ").split("/") if part]
    path = "/" + "/".join(parts if parts not in (["t"], ["index.html"]) else [])
    if request.method not in ("GET", "HEAD") or path == request.path or "\\" in path:
        return None
    meant = URL.build(path=path, query_string=request.rel_url.query_string)
    found = await request.app.router.resolve(request.clone(rel_url=meant))
    return meant if found.http_exception is None else None


@web.middleware
async def not_found(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPNotFound:
        if (meant := await _page_meant(request)) is not None:
            raise web.HTTPFound(meant) from None
        return await render(request, "missing.html", status=404)
