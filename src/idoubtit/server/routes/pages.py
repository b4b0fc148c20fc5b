"""The site's pages."""

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from idoubtit.api import review, rules_page, tracking
from idoubtit.live.codes import tidy_code
from idoubtit.server.app_keys import LANGUAGES
from idoubtit.server.routes.invitation import site_address
from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.static_files import FOR_GOOD, RELEASE

routes = web.RouteTableDef()


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    return await render(request, "home.html", origin=site_address(request))


@routes.get("/family")
async def family(request: web.Request) -> web.Response:
    return await render(request, "family.html", kids=True)


@routes.get("/games")
async def games(request: web.Request) -> web.Response:
    return await render(request, "games.html")


@routes.get("/ladder")
async def ladder(request: web.Request) -> web.Response:
    return await render(request, "ladder.html")


@routes.get("/puzzles")
async def puzzles(request: web.Request) -> web.Response:
    return await render(request, "puzzles.html")


@routes.get("/review")
async def review_page(request: web.Request) -> web.Response:
    kids = request.query.get("kids") == "1"
    return await render(request, "review.html", kids=kids, max_record=review.MAX_RECORD)


@routes.get("/rules")
async def rules(request: web.Request) -> web.Response:
    kids = request.query.get("kids") == "1"
    return await render(request, "rules.html", kids=kids, **rules_page.for_template(kids))


@routes.get("/tracker")
async def tracker(request: web.Request) -> web.Response:
    decks = tracking.for_script(request.config_dict[LANGUAGES])
    return await render(request, "tracker.html", decks=decks)


@routes.get("/t/{code}")
@routes.get("/t/{code}/watch")
async def table(request: web.Request) -> web.Response:
    """The same page for any code: only the socket, which limits guessing, says whether it exists."""
    watching = request.path.endswith("/watch")
    code = tidy_code(request.match_info["code"]) or "none"
    return await render(request, "table.html", code=code, watching=watching, origin=site_address(request))


@routes.get("/page/table/{release}/{tag}")
async def any_table(request: web.Request) -> web.Response:
    """The same page with its code after a #, so that a browser can keep it and need not ask again."""
    tag = request.match_info["tag"]
    if tag not in request.app[LANGUAGES]:
        raise web.HTTPNotFound
    response = await render(request, "table.html", tag=tag, code="", watching=False)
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
