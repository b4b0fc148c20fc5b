"""Seats that follow their players: to another device, and past a browser that clears its storage.

Secrets and tokens come in the bodies of posts, which no log and no link preview sees.
"""

import asyncio
import re
import secrets
from functools import partial
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct

from idoubtit.server.app_keys import CLOCK, CONFIG
from idoubtit.server.routes.guards import json_response, read_json
from idoubtit.server.routes.invitation import invitation_link, qr_svg
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.proxies import asked_scheme
from idoubtit.server.routes.table_lookup import find_room
from idoubtit.tables.commands import Token
from idoubtit.tables.members import hash_token
from idoubtit.tables.moving_seats import OFFER_MS, offer_seat, seat_on_offer, take_seat

MOST_COOKIES = 40
"""The latest seats. Browsers and servers both limit the size of a request's cookies."""
_COOKIES_AT = "/page/seats"
_COOKIE = re.compile(r"seat\.([a-z0-9-]{1,80})=([\w-]{22,128})\.(solo|friends|family)\.(\d{1,15})", re.ASCII)
_LONGEST_COOKIE_DAYS = 400
_MOVES = RateLimit(burst=1000, per_second=5)

routes = web.RouteTableDef()


class _Holder(Struct):
    token: Token


class _Taker(_Holder):
    secret: Token
    sure: bool = False
    """Until then it only asks whose seat it is, so that merely opening the link moves nothing."""


class _Seat(Struct):
    code: Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,80}\Z")]
    token: Token | None = None
    """Without one, the seat is forgotten."""
    mode: Literal["solo", "friends", "family"] = "friends"
    at: int = 0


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
    return json_response({"link": link, "qr": square, "reach": reach, "ms": OFFER_MS})


@routes.post("/page/tables/{code}/seat")
async def take(request: web.Request) -> web.Response:
    _MOVES.check(request)
    taker = await read_json(request, _Taker)
    room = await find_room(request, hash_token(taker.token))
    member = seat_on_offer(taker.token, taker.secret, room.table, request.app[CLOCK].now())
    if taker.sure:
        await room.act(partial(take_seat, taker.token, taker.secret))
    return json_response({"name": member.name, "avatar": member.avatar})


def _seats_in_cookies(request: web.Request) -> list[_Seat]:
    """The oldest first."""
    found = filter(None, (_COOKIE.fullmatch(f"{name}={value}") for name, value in request.cookies.items()))
    seats = (_Seat(each[1], each[2], each[3], int(each[4])) for each in found)  # type: ignore[arg-type]
    return sorted(seats, key=lambda seat: seat.at)


@routes.post(f"{_COOKIES_AT}/recall")
async def recall_seats(request: web.Request) -> web.Response:
    return json_response(_seats_in_cookies(request))


@routes.post(_COOKIES_AT)
async def keep_seat(request: web.Request) -> web.Response:
    """Safari clears what scripts store after seven days away, but not a cookie that a server has set."""
    seat, response = await read_json(request, _Seat), json_response({})
    others = [each.code for each in _seats_in_cookies(request) if each.code != seat.code]
    for code in others[: 1 - MOST_COOKIES] if seat.token else [seat.code]:
        response.del_cookie(f"seat.{code}", path=_COOKIES_AT)
    if seat.token:
        response.set_cookie(
            f"seat.{seat.code}",
            f"{seat.token}.{seat.mode}.{request.app[CLOCK].now()}",
            # Somebody else's play may keep the table for longer than its own time.
            max_age=round(86_400 * min(2 * request.app[CONFIG].keep_days, _LONGEST_COOKIE_DAYS)),
            path=_COOKIES_AT,
            secure=asked_scheme(request) == "https",
            httponly=True,
            samesite="Strict",
        )
    return response
