"""A table's finished games: the record, and what a browser keeps."""

from aiohttp import web

from idoubtit import words
from idoubtit.server.live.hub import HUB
from idoubtit.server.live.replay import game_from_log, packed
from idoubtit.server.live.room import Room
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.table_lookup import find_room
from idoubtit.server.stores.base import Damaged
from idoubtit.tables.keepsake import Keepsake, keepsake
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

SHORT = 1500
"""So many entries or facts are quick to go through. More go to a worker."""
_DOWNLOADS = RateLimit(burst=1000, per_second=5)

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/games/{number:[0-9]{1,6}}/record")
async def game_record(request: web.Request) -> web.Response:
    name, game = await _finished_game(request)
    return web.Response(
        text=game.record, headers={"Content-Disposition": f'attachment; filename="{name}.txt"'}
    )


@routes.get("/page/tables/{code}/games/{number:[0-9]{1,6}}")
async def game_to_keep(request: web.Request) -> web.Response:
    return json_response((await _finished_game(request))[1])


async def _finished_game(request: web.Request) -> tuple[str, Keepsake]:
    _DOWNLOADS.check(request)
    room, number = await find_room(request), int(request.match_info["number"])
    if room.table.games == number and room.table.playing:
        raise Refusal("playing", words.message("refused_record_later"))
    game = await _find(request, room, number) if 1 <= number <= room.table.games else None
    if game is None:
        raise Refusal("no-game", words.message("refused_no_such_game", number=number))
    return f"{room.code}-{number}", game


async def _find(request: web.Request, room: Room, number: int) -> Keepsake | None:
    hub, round = request.app[HUB], room.table.round
    if round is not None and round.number == number and len(round.cards_of) <= SHORT:
        return keepsake(room.table, round)
    if room.table.seq <= SHORT:
        then: Table | None = await hub.replay(room.code, number)
        return keepsake(then, then.round) if then and then.round and then.games == number else None
    async with hub.reading(room.code) as bodies:
        found = await slow_work.run(request, game_from_log, await packed(bodies), number)
        if isinstance(found, Damaged):
            raise found
        return found
