"""Play people: whether it is on offer, how many are waiting, and a seat among them."""

from random import Random
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from yarl import URL

from idoubtit import words
from idoubtit.server.app_keys import CLOCK, CONFIG
from idoubtit.server.hub import HUB
from idoubtit.server.matching import PREFIX, Matcher
from idoubtit.server.routes.guards import json_response, read_json
from idoubtit.server.routes.invitation import WIFI, is_loopback, site_address
from idoubtit.server.routes.tables import allow_a_new_table
from idoubtit.tables.commands import Token
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Avatar

_MATCHER = web.AppKey("matcher", Matcher)

routes = web.RouteTableDef()


class _Seeker(Struct, forbid_unknown_fields=True):
    token: Token
    avatar: Avatar | None = None
    last: Annotated[str, Meta(pattern=rf"\A{PREFIX}[a-z]{{6}}\Z")] | None = None


def setup(app: web.Application, random: Random) -> None:
    app[_MATCHER] = Matcher(app[HUB], app[CLOCK], random)


def is_offered(request: web.Request) -> bool:
    """Only where somebody else could come: by the network, or through a proxy or a tunnel."""
    config = request.app[CONFIG]
    proxied = bool(config.trusted_proxies) or "X-Forwarded-For" in request.headers
    elsewhere = not is_loopback(URL(site_address(request)).host or "localhost")
    return config.play_people and (request.app[WIFI].is_open or proxied or elsewhere)


@routes.get("/api/people")
async def count(request: web.Request) -> web.Response:
    waiting = await request.app[_MATCHER].waiting() if request.app[CONFIG].play_people else 0
    return json_response({"offered": is_offered(request), "waiting": waiting})


@routes.post("/api/people")
async def seek(request: web.Request) -> web.Response:
    if not request.app[CONFIG].play_people:
        raise Refusal("locked", words.message("refused_no_people"))
    seeker = await read_json(request, _Seeker)
    allow_a_new_table(request)
    code = await request.app[_MATCHER].seat(hash_token(seeker.token), seeker.avatar, seeker.last)
    return json_response({"code": code})
