"""Looking back at games: Review, trying a position again, and the counts on the page of my games."""

import secrets
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from idoubtit.game import CheatError
from idoubtit.server.app_keys import CLOCK
from idoubtit.server.jobs.reviewing import count_provable, review_json
from idoubtit.server.live.hub import HUB
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response, read_body, read_json
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.tables import allow_a_new_table
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.second_try import SecondTry, second_try

MAX_RECORD = 2_000_000
_REVIEWS = RateLimit(burst=600, per_second=2)
_COUNTS = RateLimit(burst=600, per_second=2)

routes = web.RouteTableDef()


class _Games(Struct):
    games: Annotated[list[tuple[str, Annotated[int, Meta(ge=0)]]], Meta(max_length=10)]
    """Each a record and a seat."""


@routes.get("/review")
async def page(request: web.Request) -> web.Response:
    return await render(request, "review.html", kids=request.query.get("kids") == "1", max_record=MAX_RECORD)


@routes.post("/page/review")
async def review(request: web.Request) -> web.Response:
    """The body is a full record, in any encoding that a file of one may have."""
    _REVIEWS.check(request)
    source = await read_body(request, MAX_RECORD)
    me = request.query.get("me", "")
    readable, body = await slow_work.run(request, review_json, source, int(me[:2]) if me.isdecimal() else 0)
    return web.Response(status=200 if readable else 400, body=body, content_type="application/json")


@routes.post("/page/second-try")
async def try_again(request: web.Request) -> web.Response:
    allow_a_new_table(request)
    wanted = await read_json(request, SecondTry, MAX_RECORD)
    try:
        log = await slow_work.run(request, second_try, wanted, request.app[CLOCK].now(), secrets.randbits(64))
    except CheatError as error:
        raise refusal_for(error) from error
    return json_response({"code": await request.app[HUB].open_with(log)}, 201)


@routes.post("/page/provable")
async def provable(request: web.Request) -> web.Response:
    _COUNTS.check(request)
    games = (await read_json(request, _Games, MAX_RECORD)).games
    return json_response(await slow_work.run(request, count_provable, games))
