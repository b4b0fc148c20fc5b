"""The routes of the server's copy of a player's progress. Its key is in a cookie that no script can read."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct
from yarl import URL

from idoubtit import words
from idoubtit.live.log_store import StoreError
from idoubtit.live.rooms import unavailable
from idoubtit.server.app_keys import CLOCK
from idoubtit.server.hub import HUB
from idoubtit.server.progress.exchange import BEGINNING, ROW_BYTES, Asked, Reply
from idoubtit.server.progress.keys import Key
from idoubtit.server.routes.guards import json_response, read_json
from idoubtit.server.routes.invitation import invitation_link, qr_svg
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.proxies import asked_scheme
from idoubtit.server.stores.base import DAY_MS
from idoubtit.server.stores.progress import Owner
from idoubtit.tables.refusal import Refusal

MAX_BODY = 4_000_000
_AT = "/page/progress"
_COOKIE, _COOKIE_FORMAT, _COOKIE_DAYS = "progress", "1", 400
_DELETED = ".deleted"
"""Ends the cookie of a deleted copy, which a restored backup would otherwise bring back."""

_REQUESTS = RateLimit(burst=3000, per_second=50)
_NEW_COPIES = RateLimit(burst=2000, per_second=2000 / 86_400)
_KILOBYTES = RateLimit(burst=500_000, per_second=200_000 / 86_400)
_CODES = RateLimit(burst=600, per_second=2)

routes = web.RouteTableDef()


class _Recovery(Struct):
    code: str
    sure: bool = False
    """Until then it only asks whose code it is, so that merely opening its link changes nothing."""


def _post(name: str) -> Callable[[Handler], object]:
    def route(handler: Handler) -> object:
        async def guarded(request: web.Request) -> web.StreamResponse:
            _REQUESTS.check(request)
            try:
                return await handler(request)
            except StoreError as error:
                raise unavailable(error) from error

        return routes.post(f"{_AT}/{name}")(guarded)

    return route


def _key(request: web.Request) -> Key | None:
    version, _, rest = request.cookies.get(_COOKIE, "").partition(".")
    return Key.read(rest.partition(".")[0]) if version == _COOKIE_FORMAT else None


def _giving(request: web.Request, key: Key, answer: object, deleted: bool = False) -> web.Response:
    """It is renewed only once a day, so that a slow answer seldom puts back a key that was changed."""
    response = json_response(answer)
    value = f"{_COOKIE_FORMAT}.{key.code}.{request.app[CLOCK].now() // DAY_MS}{_DELETED * deleted}"
    if value != request.cookies.get(_COOKIE):
        secure, seconds = asked_scheme(request) == "https", 86_400 * _COOKIE_DAYS
        response.set_cookie(
            _COOKIE, value, max_age=seconds, path=_AT, secure=secure, httponly=True, samesite="Strict"
        )
    return response


async def _owner(request: web.Request, key: Key) -> Owner:
    """A key that is not known gets a new copy, as it must after a backup has been restored."""
    progress = request.app[HUB].copies.progress
    if (owner := await progress.owner(key.hash)) is None:
        _NEW_COPIES.check(request)
        await progress.add(key.hash, request.app[CLOCK].now())
    owner = owner or Owner(key.hash)
    if not owner.deleted and request.cookies.get(_COOKIE, "").endswith(_DELETED):
        await request.app[HUB].copies.delete(owner)
        return owner._replace(deleted=1)
    return owner


@_post("exchange")
async def exchange(request: web.Request) -> web.Response:
    asked, key = await read_json(request, Asked, MAX_BODY), _key(request)
    if key is None:
        # A key is given only to somebody with something to keep, and used only once it has come back.
        answer = Reply(afresh=asked.cursor != BEGINNING)
        return _giving(request, Key.new(), answer) if asked.writes else json_response(answer)
    if asked.writes:
        size = sum(len(write.name) + len(write.value) + ROW_BYTES for write in asked.writes)
        _KILOBYTES.check(request, cost=size // 1000 + 1)
    owner, now = await _owner(request, key), request.app[CLOCK].now()
    answer = await request.app[HUB].copies.exchange(key, owner, asked, now)
    return _giving(request, key, answer, answer.deleted)


@_post("code")
async def recovery_code(request: web.Request) -> web.Response:
    _CODES.check(request)
    key = _key(request) or Key.new()
    if (await _owner(request, key)).deleted:
        raise Refusal("no-copy", words.message("copy_off"))
    table, reach = invitation_link(request, "")
    # What follows the # is never sent to a server.
    link = str(URL(table).with_path("/games").with_fragment(f"code={key.spelled}"))
    square = (await asyncio.to_thread(qr_svg, link)).decode()
    return _giving(request, key, {"code": key.spelled, "link": link, "qr": square, **reach})


@_post("recover")
async def recover(request: web.Request) -> web.Response:
    _CODES.check(request)
    asked, copies = await read_json(request, _Recovery), request.app[HUB].copies
    if (key := Key.read(asked.code)) is None:
        raise Refusal("invalid", words.message("copy_code_malformed"))
    owner = await copies.progress.owner(key.hash)
    if owner is None or owner.deleted:
        raise Refusal("no-copy", words.message("copy_code_deleted" if owner else "copy_code_unknown"))
    mine = _key(request)
    answer = {"identity": await copies.identity(key), "mine": mine is not None and mine.code == key.code}
    return _giving(request, key, answer) if asked.sure else json_response(answer)


@_post("delete")
async def delete(request: web.Request) -> web.Response:
    key = _key(request) or Key.new()
    await request.app[HUB].copies.delete(await _owner(request, key))
    return _giving(request, key, {}, deleted=True)


@_post("start")
async def start_again(request: web.Request) -> web.Response:
    """Under a new key, so that deleting a copy also shuts out whoever had its code."""
    key = _key(request)
    return _giving(request, Key.new() if key is None or (await _owner(request, key)).deleted else key, {})
