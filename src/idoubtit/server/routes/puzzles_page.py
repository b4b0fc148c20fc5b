"""The puzzles' page, and the puzzles."""

from collections.abc import Callable
from datetime import date

from aiohttp import web

from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.rendering import render
from idoubtit.study import puzzles

_SETS_KEPT = 8
_SETS = web.AppKey("puzzle_sets", dict[tuple[date, ...], list[puzzles.Puzzle]])
_PUZZLES = RateLimit(burst=1000, per_second=20)

routes = web.RouteTableDef()


@routes.get("/puzzles")
async def page(request: web.Request) -> web.Response:
    return await render(request, "puzzles.html")


@routes.get("/page/puzzles/{kind:claim|bluff}/{level:[1-5]}/{seed:[0-9a-f]{1,32}}")
async def one_puzzle(request: web.Request) -> web.Response:
    _PUZZLES.check(request)
    kind, level, seed = (request.match_info[name] for name in ("kind", "level", "seed"))
    return json_response(await slow_work.run(request, puzzles.puzzle, kind, int(level), seed))


@routes.get("/page/puzzles/daily/{day:[0-9-]{10}}")
async def daily(request: web.Request) -> web.Response:
    try:
        day = date.fromisoformat(request.match_info["day"])
    except ValueError:
        raise web.HTTPNotFound from None
    return await _set_for_everybody(request, puzzles.daily, day)


@routes.get("/page/puzzles/spares")
async def spares(request: web.Request) -> web.Response:
    return await _set_for_everybody(request, puzzles.spares)


async def _set_for_everybody(
    request: web.Request, making: Callable[..., list[puzzles.Puzzle]], *day: date
) -> web.Response:
    _PUZZLES.check(request)
    sets = request.app[_SETS]
    made = sets.pop(day, None) or await slow_work.run(request, making, *day)
    sets[day] = made
    if len(sets) > _SETS_KEPT:
        del sets[next(iter(sets))]
    return json_response(made)


def setup(app: web.Application) -> None:
    app[_SETS] = {}
