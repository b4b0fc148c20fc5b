"""The pages that have calls of their own."""

from aiohttp import web

from idoubtit.api import review, rules_page
from idoubtit.api.tracking import for_script as for_script
from idoubtit.server.routes.rendering import render

routes = web.RouteTableDef()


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
