"""Looking back at games: Review, trying a position again, and the counts on the page of my games."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import Annotated, NamedTuple, Self

from aiohttp import web
from msgspec import Meta, Struct

from idoubtit.game import CheatError
from idoubtit.server.app_keys import CLOCK
from idoubtit.server.jobs.reviewing import Unreadable, count_provable, points_json, proofs_json, story_json
from idoubtit.server.live.hub import HUB
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.guards import json_response, read_body, read_json
from idoubtit.server.routes.languages import language_for
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.rendering import render
from idoubtit.server.routes.tables import allow_a_new_table
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.second_try import SecondTry, second_try

MAX_RECORD = 2_000_000
_MAX_QUOTED = 2 * MAX_RECORD
"""JSON takes two bytes for a line break."""
_REVIEWS, _PROOFS, _POINTS, _COUNTS = (RateLimit(burst=600, per_second=2) for _ in range(4))
_ENTRIES_COPIED = RateLimit(burst=1_000_000, per_second=20)
"""A second try stores the whole game up to its point."""

routes = web.RouteTableDef()


class _Games(Struct):
    games: Annotated[list[tuple[str, Annotated[int, Meta(ge=0)]]], Meta(max_length=10)]
    """Each a record and a seat."""


class _Record(NamedTuple):
    """An answer is kept under the digest of its record, so only somebody who sends that record gets it."""

    request: web.Request
    source: bytes
    digest: bytes

    @classmethod
    async def sent_with(cls, request: web.Request) -> Self:
        source = await read_body(request, MAX_RECORD)
        return cls(request, source, sha256(source.rstrip()).digest())  # A reload drops the last line break.

    async def ask(self, job: Callable[..., bytes], *seat: int, given: Sequence[bytes] = ()) -> bytes:
        """`given` are earlier answers about this record, which the job need not work out again."""
        args = self.source, *seat, *given
        return await self.request.app[slow_work.RECENT].to(
            (self.digest, job, *seat), lambda: slow_work.run(self.request, job, *args)
        )


def _json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(status=status, body=body, content_type="application/json")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except CheatError as error:
        raise refusal_for(error) from error


@routes.get("/review")
async def page(request: web.Request) -> web.Response:
    return await render(request, "review.html", kids=request.query.get("kids") == "1", max_record=MAX_RECORD)


@routes.post("/page/review")
async def review(request: web.Request) -> web.Response:
    """The body is a full record, in any encoding that a file of one may have."""
    _REVIEWS.check(request)
    record = await _Record.sent_with(request)
    try:
        return _json(await record.ask(story_json))
    except Unreadable as fault:
        return _json(str(fault).encode(), 400)


@routes.post("/page/review/proofs/{seats:[2-9]|10}")
async def proofs(request: web.Request) -> web.Response:
    """What each of the first so many seats could prove."""
    _PROOFS.check(request)
    record = await _Record.sent_with(request)
    with _refusing():
        found = [await record.ask(proofs_json, seat) for seat in range(int(request.match_info["seats"]))]
    return _json(b"[%b]" % b",".join(found))


@routes.post("/page/review/points/{seat:[0-9]}")
async def points(request: web.Request) -> web.Response:
    _POINTS.check(request)
    record, seat = await _Record.sent_with(request), int(request.match_info["seat"])
    with _refusing():
        return _json(await record.ask(points_json, seat, given=[await record.ask(proofs_json, seat)]))


@routes.post("/page/second-try")
async def try_again(request: web.Request) -> web.Response:
    allow_a_new_table(request)
    _ENTRIES_COPIED.check(request, cost=0)
    wanted = await read_json(request, SecondTry, _MAX_QUOTED)
    now, seed = request.app[CLOCK].now(), secrets.randbits(64)
    with _refusing():
        log = await slow_work.run(request, second_try, wanted, now, seed, language_for(request))
    _ENTRIES_COPIED.check(request, cost=len(log))
    return json_response({"code": await request.app[HUB].open_with(log)}, 201)


@routes.post("/page/provable")
async def provable(request: web.Request) -> web.Response:
    _COUNTS.check(request)
    games = (await read_json(request, _Games, _MAX_QUOTED)).games
    return json_response(await slow_work.run(request, count_provable, games))
