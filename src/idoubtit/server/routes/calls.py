"""The one route behind every call in `api/calls.py`."""

import secrets
from functools import partial

from aiohttp import web

from idoubtit.api.calls import CALLS, PARTS, Call
from idoubtit.game import CheatError
from idoubtit.live import calling
from idoubtit.server.app_keys import CLOCK
from idoubtit.server.hub import HUB
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response, read_body, refusal_response
from idoubtit.server.routes.languages import language_for
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.tables import allow_a_new_table

_LIMITS = {call.rate: RateLimit(call.rate.burst, call.rate.per_second) for call in CALLS if call.rate}


async def _serve(call: Call, request: web.Request) -> web.Response:
    try:
        return await (_open_table if call.opens_table else _answer)(call, request)
    except CheatError as error:
        return refusal_response(error)


async def _answer(call: Call, request: web.Request) -> web.Response:
    _count(call, request)
    body = await read_body(request, call.max_bytes) if call.method == "POST" else b""
    recent, run = request.app[slow_work.RECENT], partial(slow_work.run, request)
    answer = await calling.answer(call, body, request.match_info.values(), recent, run)
    return web.Response(body=answer, content_type="application/json")


async def _open_table(call: Call, request: web.Request) -> web.Response:
    allow_a_new_table(request)
    _count(call, request, cost=0)
    body = await read_body(request, call.max_bytes)
    now, seed = request.app[CLOCK].now(), secrets.randbits(64)
    log = (await slow_work.run(request, call.function, body, now, seed, language_for(request))).decode()
    entries = log.split("\n")
    _count(call, request, cost=len(entries))
    return json_response({"code": await request.app[HUB].open_with(entries)}, 201)


def _count(call: Call, request: web.Request, cost: int = 1) -> None:
    if call.rate:
        _LIMITS[call.rate].check(request, cost=cost)


_PATTERNS = {name: f"{{{name}:{pattern}}}" for name, pattern in PARTS.items()}
routes = [web.route(call.method, call.address.format_map(_PATTERNS), partial(_serve, call)) for call in CALLS]
