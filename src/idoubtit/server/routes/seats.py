"""Seats that follow their players to another device.

Secrets and tokens come in the bodies of posts, which no log and no link preview sees.
"""

import asyncio
import re
import secrets
from functools import partial

from aiohttp import web
from msgspec import Struct

from idoubtit.server.routes.guards import json_response, read_json
from idoubtit.server.routes.invitation import invitation_link, qr_svg
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.table_lookup import find_room
from idoubtit.tables.commands import Token
from idoubtit.tables.members import hash_token
from idoubtit.tables.moving_seats import OFFER_MS, offer_seat, seat_on_offer, take_seat

_COOKIE = re.compile(r"seat\.([a-z0-9-]{1,80})=([\w-]{22,128})\.(solo|friends|family)\.(\d{1,15})", re.ASCII)
_MOVES = RateLimit(burst=1000, per_second=5)

routes = web.RouteTableDef()


class _Holder(Struct):
    token: Token


class _Taker(_Holder):
    secret: Token
    sure: bool = False
    """Until then it only asks whose seat it is, so that merely opening the link moves nothing."""


@routes.post("/page/tables/{code}/offer")
async def offer(request: web.Request) -> web.Response:
    _MOVES.check(request)
    token, secret = (await read_json(request, _Holder)).token, secrets.token_urlsafe(18)
    room = await find_room(request, hash_token(token))
    await room.act(partial(offer_seat, token, secret))
    table, reach = invitation_link(request, room.code)
    # What follows the # is never sent to a server.
    link = f"{table}#seat={secret}"
    square = (await asyncio.to_thread(qr_svg, link)).decode()
    return json_response({"link": link, "qr": square, **reach, "ms": OFFER_MS})


@routes.post("/page/tables/{code}/seat")
async def take(request: web.Request) -> web.Response:
    _MOVES.check(request)
    taker = await read_json(request, _Taker)
    room = await find_room(request, hash_token(taker.token))
    member = await room.look(partial(seat_on_offer, taker.token, taker.secret))
    if taker.sure:
        await room.act(partial(take_seat, taker.token, taker.secret))
    return json_response({"name": member.name, "avatar": member.avatar})


@routes.post("/page/seats/recall")
async def recall_seats(request: web.Request) -> web.Response:
    """The seats in cookies of format 1, which a browser may hold after it has cleared all else."""
    found = filter(None, (_COOKIE.fullmatch(f"{name}={value}") for name, value in request.cookies.items()))
    return json_response(
        [{"code": each[1], "token": each[2], "mode": each[3], "at": int(each[4])} for each in found]
    )
