"""Which language a visitor reads: the one that they chose, or else their browser's."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct
from webob.acceptparse import create_accept_language_header

from idoubtit import words
from idoubtit.game.errors import quoted
from idoubtit.server.app_keys import LANGUAGES
from idoubtit.server.routes.guards import json_response, read_json
from idoubtit.server.routes.proxies import asked_scheme
from idoubtit.tables.refusal import Refusal
from idoubtit.words.catalogue import ENGLISH, language, languages

_COOKIE = "language"
_COOKIE_DAYS = 400
DEPENDS_ON = "Accept-Language, Cookie"
_LONGEST_HEADER = 500

routes = web.RouteTableDef()
_READINGS = web.AppKey("readings", dict[str, asyncio.Task[None]])


class _Choice(Struct):
    tag: str


def negotiated(accept_language: str, offered: frozenset[str]) -> str:
    """By the lookup of RFC 4647, so `es-MX` gives `es`."""
    wishes = create_accept_language_header(accept_language[:_LONGEST_HEADER])
    return wishes.lookup(sorted(offered), default=ENGLISH) or ENGLISH


def language_for(request: web.Request) -> str:
    offered, chosen = request.config_dict[LANGUAGES], request.cookies.get(_COOKIE, "")
    return chosen if chosen in offered else negotiated(request.headers.get("Accept-Language", ""), offered)


@routes.post("/page/language")
async def choose_language(request: web.Request) -> web.Response:
    """The server sets the cookie, since Safari clears one that a script has set after seven days."""
    tag = (await read_json(request, _Choice)).tag
    if tag not in request.app[LANGUAGES]:
        raise Refusal("invalid", words.verbatim(f"there is no language {quoted(tag)}"))
    response, secure = json_response({}), asked_scheme(request) == "https"
    response.set_cookie(_COOKIE, tag, max_age=86_400 * _COOKIE_DAYS, secure=secure, samesite="Lax")
    return response


@web.middleware
async def _read_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A catalogue is parsed in a thread when its first reader comes, so that no table waits for it.

    A crowd waits for one reading between them. English has been read before the server listens.
    """
    if (tag := language_for(request)) != ENGLISH:
        readings = request.config_dict[_READINGS]
        if tag not in readings:
            readings[tag] = asyncio.create_task(asyncio.to_thread(lambda: language(tag).read_all()))
        await asyncio.shield(readings[tag])
    return await handler(request)


def setup(app: web.Application) -> None:
    app.middlewares.append(_read_language)
    app[_READINGS] = {}
    app[LANGUAGES] = frozenset(languages())
