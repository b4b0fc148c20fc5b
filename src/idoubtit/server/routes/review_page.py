"""The Review page and its one request."""

from aiohttp import web

from idoubtit.server.jobs.reviewing import review_json
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import RateLimit, read_body
from idoubtit.server.routes.rendering import render

MAX_RECORD = 2_000_000
# A whole class may finish a game and open its review from one address.
_REVIEWS = RateLimit(burst=40, per_second=0.2)

routes = web.RouteTableDef()


@routes.get("/review")
async def page(request: web.Request) -> web.Response:
    return render(request, "review.html", kids=request.query.get("kids") == "1", max_record=MAX_RECORD)


@routes.post("/page/review")
async def review(request: web.Request) -> web.Response:
    """The body is a full record, in any encoding that a file of one may have."""
    _REVIEWS.check(request)
    source = await read_body(request, MAX_RECORD)
    readable, body = await slow_work.run(request, review_json, source)
    return web.Response(status=200 if readable else 400, body=body, content_type="application/json")
