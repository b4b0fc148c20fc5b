"""The server's addresses that make sense on one device, with the same answers."""

import re
import secrets
from dataclasses import dataclass, replace

from msgspec import json

from idoubtit import words
from idoubtit.api.bodies import MAX_BODY, decoded, too_large
from idoubtit.api.calls import CALLS, PARTS, Call
from idoubtit.api.keepsake import Keepsake
from idoubtit.device.ports import room_at
from idoubtit.device.working import Working
from idoubtit.live import calling
from idoubtit.live.clock import Clock
from idoubtit.live.finished import finished_game
from idoubtit.live.recent_answers import RecentAnswers
from idoubtit.live.rooms import Rooms
from idoubtit.record.suits import without_suits
from idoubtit.tables.commands import NewTable
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal

KEPT_BYTES = 4_000_000
_GAME = r"/tables/([\w-]+)/games/([0-9]{1,6})"
_PATTERNS = {name: f"({pattern})" for name, pattern in PARTS.items()}


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    body: bytes
    token: str
    language: str

    def within(self, limit: int) -> bytes:
        if len(self.body) > limit:
            raise too_large(limit)
        return self.body


@dataclass(frozen=True)
class Response:
    body: bytes
    status: int = 200
    type: str = "application/json"


class Routes:
    def __init__(self, rooms: Rooms, working: Working, clock: Clock) -> None:
        self._rooms, self._working, self._clock = rooms, working, clock
        self._recent = RecentAnswers(KEPT_BYTES)

    async def answer(self, request: Request) -> Response:
        """Raises `CheatError`."""
        if (request.method, request.path) == ("POST", "/api/tables"):
            return await self._open_table(request)
        if found := re.fullmatch(f"/page{_GAME}", request.path):
            return Response(json.encode(await self._game(request, *found.groups())))
        if found := re.fullmatch(f"/api{_GAME}/record", request.path):
            game = await self._game(request, *found.groups())
            return Response(without_suits(game.record).encode(), type="text/plain; charset=utf-8")
        for call in CALLS:
            found = re.fullmatch(call.address.format_map(_PATTERNS), request.path)
            if found and call.method == request.method:
                return await self._call(call, request, found.groups())
        raise _needs_server()

    async def _open_table(self, request: Request) -> Response:
        wanted = decoded(request.within(MAX_BODY), NewTable)
        if wanted.mode == "friends":
            raise _needs_server()
        return _opened(await self._rooms.open(wanted, request.language))

    async def _game(self, request: Request, code: str, number: str) -> Keepsake:
        room = await room_at(self._rooms, code)
        return await finished_game(self._rooms, room, int(number), [hash_token(request.token)])

    async def _call(self, call: Call, request: Request, parts: tuple[str, ...]) -> Response:
        body, run = request.within(call.max_bytes), self._working.run
        if call.opens_table:
            now, seed = self._clock.now(), secrets.randbits(64)
            log = await run(call.function, body, now, seed, request.language)
            return _opened(await self._rooms.open_with(log.decode().split("\n")))
        # Even a quick one may need a library.
        return Response(await calling.answer(replace(call, slow=True), body, parts, self._recent, run))


def _opened(code: str) -> Response:
    return Response(json.encode({"code": code}), 201)


def _needs_server() -> Refusal:
    return Refusal("invalid", words.message("refused_needs_server"))
