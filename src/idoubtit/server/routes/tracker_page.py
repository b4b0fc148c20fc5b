"""The tracker page's routes: the rule sets, deeper proofs, and reading a record."""

from collections.abc import Callable
from functools import cache

from aiohttp import web

from idoubtit import words
from idoubtit.game import Rules
from idoubtit.game.deck import PACKS, WILD
from idoubtit.game.errors import words_of
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS
from idoubtit.game.rules import PRESETS
from idoubtit.record import RecordError
from idoubtit.record.source import split_lines
from idoubtit.server.jobs.tracking import prove, read_entries
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response, read_body
from idoubtit.server.routes.limits import RateLimit
from idoubtit.tables.refusal import Refusal
from idoubtit.words.catalogue import language

MAX_BYTES = 400_000
MAX_LINES = 6_000
"""About 3,000 claims: hours of play at a real table."""
QUOTED = 200
"""The most characters of a faulty line that are sent back."""

_RATE = RateLimit(burst=600, per_second=100)

routes = web.RouteTableDef()


@cache
def for_script(tags: frozenset[str]) -> dict[str, object]:
    """What comes with the page: the packs, and what each language calls a seat that nobody has named."""
    sides = [f"track_seat_{side}{form}" for side in ("left", "right") for form in ("", ".short")]
    seats = [(key, count) for key in sides for count in range(1, MAX_PLAYERS // 2)]
    names = {
        f"{key} {count}": [language(tag).say(words.message(key, count=count)) for tag in sorted(tags)]
        for key, count in [("track_seat_me", 0), ("track_seat_across", 0), *seats]
    }
    return {"packs": PACKS, "wilds": WILD, "seats": names}


@routes.get("/page/tracker/presets")
async def presets(request: web.Request) -> web.Response:
    """Each preset's settings, and the decks that `auto` gives each number of players."""
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    return web.json_response(
        {
            name: {"settings": settings, "decks": {count: Rules(name).decks_for(count) for count in counts}}
            for name, settings in PRESETS.items()
        }
    )


@routes.post("/page/tracker/proofs")
async def proofs(request: web.Request) -> web.Response:
    """The body is a seat's record, whose last claim may still be open."""
    return await _answer(request, prove)


@routes.post("/page/tracker/import")
async def read_record(request: web.Request) -> web.Response:
    """The body is a seat's record however it was saved. The reply is its set-up and its entries."""
    return await _answer(request, read_entries)


async def _answer(request: web.Request, job: Callable[[bytes], object]) -> web.Response:
    _RATE.check(request)
    body = await read_body(request, MAX_BYTES)
    if max(body.count(b"\n"), body.count(b"\r")) > MAX_LINES:
        raise Refusal("too-large", words.message("refused_too_long", count=MAX_LINES))
    try:
        reply = await slow_work.run(request, job, body)
    except RecordError as error:
        fault = {"code": "record", "line": error.line, "message": error.cause, "words": words_of(error)}
        return json_response(fault | {"text": _line_of(body, error.line)}, status=400)
    return json_response(reply)


def _line_of(body: bytes, number: int) -> str:
    try:
        return split_lines(body)[number - 1].strip()[:QUOTED]
    except (RecordError, IndexError):
        return ""
