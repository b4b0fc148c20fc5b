"""A table's finished games: the record, and what a browser keeps."""

import asyncio
from functools import partial
from weakref import WeakKeyDictionary

from aiohttp import web

from idoubtit.api.keepsake import Keepsake
from idoubtit.live.finished import finished_game
from idoubtit.live.log_store import Damaged
from idoubtit.live.replay import game_from_log, packed
from idoubtit.live.room import Room
from idoubtit.record.suits import without_suits
from idoubtit.server.hub import HUB
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response, tokens_of
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.table_lookup import find_room

_DOWNLOADS = RateLimit(burst=1000, per_second=5)
_LATEST: WeakKeyDictionary[Room, tuple[int, asyncio.Task[Keepsake | None]]] = WeakKeyDictionary()
"""The game that was last read from each room's log, since all its players ask for it together."""

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/games/{number:[0-9]{1,6}}/record")
async def game_record(request: web.Request) -> web.Response:
    name, game = await _finished_game(request)
    return web.Response(
        text=without_suits(game.record), headers={"Content-Disposition": f'attachment; filename="{name}.txt"'}
    )


@routes.get("/page/tables/{code}/games/{number:[0-9]{1,6}}")
async def game_to_keep(request: web.Request) -> web.Response:
    return json_response((await _finished_game(request))[1])


async def _finished_game(request: web.Request) -> tuple[str, Keepsake]:
    _DOWNLOADS.check(request)
    tokens, number = tokens_of(request), int(request.match_info["number"])
    room = await find_room(request, tokens[0] if tokens else None)
    game = await finished_game(
        request.app[HUB], room, number, tokens, partial(_find_long, request, room, number)
    )
    return f"{room.code}-{number}", game


async def _find_long(request: web.Request, room: Room, number: int) -> Keepsake | None:
    if room not in _LATEST or _LATEST[room][0] != number:
        _LATEST[room] = number, asyncio.create_task(_from_worker(request, room.code, number))
    latest = _LATEST[room]
    try:
        return await asyncio.shield(latest[1])
    except Exception:
        if _LATEST.get(room) is latest:
            del _LATEST[room]
        raise


async def _from_worker(request: web.Request, code: str, number: int) -> Keepsake | None:
    async with request.app[HUB].reading(code) as bodies:
        found = await slow_work.run(request, game_from_log, await packed(bodies), number)
        if isinstance(found, Damaged):
            raise found
        return found
