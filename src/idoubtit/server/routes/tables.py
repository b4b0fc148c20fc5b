"""The tables' HTTP routes."""

import asyncio

from aiohttp import web

from idoubtit import record, words
from idoubtit.game import CheatError
from idoubtit.server.live.hub import HUB
from idoubtit.server.routes.guards import RateLimit, json_response, read_json
from idoubtit.server.routes.invitation import invitation_link, qr_svg
from idoubtit.server.routes.table_lookup import find_room
from idoubtit.server.stores.base import StoreError
from idoubtit.tables.commands import NewTable
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.drafts import Draft, try_draft
from idoubtit.tables.keepsake import keepsake
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table

NEW_TABLES = RateLimit(burst=60, per_second=0.1)
_DRAFTS = RateLimit(burst=300, per_second=30)
_DOWNLOADS = RateLimit(burst=60, per_second=1)

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    hub = request.app[HUB]
    if hub.draining:
        return web.Response(status=503, text="stopping\n")
    try:
        await hub.store.check()
    except StoreError as error:
        return web.Response(status=503, text=f"database: {error}\n")
    return web.Response(text="ok\n")


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    wanted = await read_json(request, NewTable)
    NEW_TABLES.check(request)
    return web.json_response({"code": await request.app[HUB].open(wanted)}, status=201)


@routes.get("/page/alive")
async def alive(request: web.Request) -> web.Response:
    """What a page that has lost its socket waits for. Unlike `/healthz`, it costs the database nothing."""
    return web.Response(status=503 if request.app[HUB].draining else 204)


@routes.post("/page/rules")
async def try_rules(request: web.Request) -> web.Response:
    """For the set-up forms, since the browser holds no rules."""
    _DRAFTS.check(request)
    draft = await read_json(request, Draft)
    try:
        return json_response(try_draft(draft))
    except CheatError as error:
        raise refusal_for(error) from error


@routes.get("/page/tables/{code}/invitation")
async def invitation(request: web.Request) -> web.Response:
    link, reachable = invitation_link(request, (await find_room(request)).code)
    return web.json_response({"link": link, "reachable": reachable})


@routes.get("/page/tables/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    _DOWNLOADS.check(request)
    link, _ = invitation_link(request, (await find_room(request)).code)
    return web.Response(body=await asyncio.to_thread(qr_svg, link), content_type="image/svg+xml")


@routes.get("/api/tables/{code}/games/{number:[0-9]{1,6}}/record")
async def game_record(request: web.Request) -> web.Response:
    code, _, round = await _finished_game(request)
    return web.Response(
        text=await asyncio.to_thread(record.write, round.game),
        headers={"Content-Disposition": f'attachment; filename="{code}-{round.number}.txt"'},
    )


@routes.get("/page/tables/{code}/games/{number:[0-9]{1,6}}")
async def game_to_keep(request: web.Request) -> web.Response:
    _, table, round = await _finished_game(request)
    kept = keepsake(table, round)
    kept.record = await asyncio.to_thread(record.write, round.game)
    return json_response(kept)


async def _finished_game(request: web.Request) -> tuple[str, Table, Round]:
    _DOWNLOADS.check(request)
    room, number = await find_room(request), int(request.match_info["number"])
    ready = room.table.games == number
    table = room.table if ready else await request.app[HUB].replay(room.code, games=number)
    if table is None or table.round is None or table.games != number:
        raise Refusal("no-game", words.message("refused_no_such_game", number=number))
    if table.playing:
        raise Refusal("playing", words.message("refused_record_later"))
    return room.code, table, table.round
