"""Looking a table or a party up by its code, with a limit on guessing."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import web

from idoubtit import words
from idoubtit.live.codes import tidy_code
from idoubtit.live.room import Room
from idoubtit.server.hub import HUB
from idoubtit.server.parties.room import PartyRoom
from idoubtit.server.routes.limits import RateLimit, address_of
from idoubtit.tables.refusal import Refusal

T = TypeVar("T")

WRONG_CODES = RateLimit(burst=250, per_second=0.05)
_MISTAKES_KEPT = 100_000
_MISTAKES = web.AppKey("wrong_codes", OrderedDict[tuple[str, str], None])


async def find_room(request: web.Request, token_hash: str | None = None) -> Room:
    def seated(room: Room) -> bool:
        return room.table.holder(token_hash) is not None

    return await _find(request, token_hash, request.app[HUB].room, seated)


async def find_party(request: web.Request, token_hash: str | None = None) -> PartyRoom:
    return await _find(
        request, token_hash, request.app[HUB].parties.room, lambda room: room.party.knows(token_hash)
    )


async def _find(
    request: web.Request,
    token_hash: str | None,
    look_up: Callable[[str], Awaitable[T | None]],
    belongs: Callable[[T], bool],
) -> T:
    """Once an address has guessed too much, right and wrong codes look alike, except to those seated.

    A code that it has tried before is no new guess, however many people make that mistake.
    """
    code, mistakes = tidy_code(request.match_info["code"]), request.app[_MISTAKES]
    mistake = address_of(request), code
    if not token_hash and mistake not in mistakes:
        WRONG_CODES.check(request, "refused_wrong_codes", cost=0)
    try:
        room = await look_up(code)
    except Refusal as refusal:
        if refusal.code in ("party", "table"):  # Which says that the code is a right one.
            WRONG_CODES.check(request, "refused_wrong_codes", cost=0)
        raise
    if mistake not in mistakes and not (room and belongs(room)):
        WRONG_CODES.check(request, "refused_wrong_codes", cost=int(room is None))
    if room is not None:
        return room
    mistakes[mistake] = None
    if len(mistakes) > _MISTAKES_KEPT:
        mistakes.popitem(last=False)
    raise Refusal("no-table", words.message("refused_no_table"))


def setup(app: web.Application) -> None:
    app[_MISTAKES] = OrderedDict()
