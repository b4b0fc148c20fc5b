"""Looking a table up by its code, with a limit on guessing."""

from aiohttp import web

from idoubtit import words
from idoubtit.server.live.codes import tidy_code
from idoubtit.server.live.hub import HUB
from idoubtit.server.live.room import Room
from idoubtit.server.routes.guards import RateLimit
from idoubtit.tables.refusal import Refusal

_WRONG_CODES = RateLimit(burst=30, per_second=0.1)


async def find_room(request: web.Request, token_hash: str | None = None) -> Room:
    """Once an address has guessed too much, right and wrong codes look alike, except to those seated."""
    may_guess = _WRONG_CODES.allows(request, cost=0)
    room = (
        await request.app[HUB].room(tidy_code(request.match_info["code"]))
        if may_guess or token_hash
        else None
    )
    if room is not None and (room.table.holder(token_hash) or _WRONG_CODES.allows(request, cost=0)):
        return room
    if _WRONG_CODES.allows(request):
        raise Refusal("no-table", words.message("refused_no_table"))
    raise Refusal("slow-down", words.message("refused_wrong_codes"))
