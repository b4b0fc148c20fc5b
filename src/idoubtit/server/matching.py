"""Finding a table for somebody who wants to play people.

The tables that gather have codes that count up, so the latest is found by the primary key, and two servers
that both need a new one try to create the same. Nothing else is stored. Such a code lets nobody in.
"""

import asyncio
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from idoubtit.live.clock import Clock
from idoubtit.live.log_store import StoreError
from idoubtit.live.room import Room
from idoubtit.live.rooms import unavailable
from idoubtit.server.hub import Hub
from idoubtit.tables import entries, gathering
from idoubtit.tables.refusal import Refusal
from idoubtit.web.templating import DEALT_HERE

PREFIX = "people-"
FIRST = f"{PREFIX}aaaaaa"
COUNT_MS = 1000
"""For so long, everybody who asks how many are waiting gets the same answer."""
# Two, since a seat can come free at one table just after the next has been opened.
_LATEST = """
    SELECT code FROM idoubtit.tables WHERE code BETWEEN 'people-aaaaaa' AND 'people-zzzzzz'
    AND code NOT LIKE 'people-%-%' ORDER BY code DESC LIMIT 2
"""


class _Row(NamedTuple):
    code: str


def code_after(code: str) -> str:
    kept = code.rstrip("z")
    return (kept[:-1] + ascii_lowercase[ascii_lowercase.index(kept[-1]) + 1]).ljust(len(code), "a")


class Matcher:
    def __init__(self, hub: Hub, clock: Clock, random: Random) -> None:
        self._hub, self._clock, self._random = hub, clock, random
        self._one_at_a_time = asyncio.Lock()
        """Or a crowd would all try each table in turn."""
        self._count = self._count_again_at = 0

    async def seat(self, token_hash: str, avatar: str | None, last: str | None) -> str:
        """The code of a table that expects the token, such as its `last`, or else of the next with room."""
        earlier = await self._rooms([last] if last else [])
        async with self._one_at_a_time:
            while True:
                codes = await self._latest()
                rooms = await self._rooms(codes)
                for room in (*earlier, *rooms):
                    if await room.look(lambda table, _: gathering.expects(table, token_hash)):
                        return room.code
                for room in rooms:
                    if await self._take_seat(room, token_hash, avatar):
                        return room.code
                opened = entries.encode(gathering.opened(self._clock.now(), DEALT_HERE))
                await self._hub.open_as(code_after(codes[-1]) if codes else FIRST, [opened])

    async def _take_seat(self, room: Room, token_hash: str, avatar: str | None) -> bool:
        try:
            await room.act(partial(gathering.admit, token_hash, avatar, self._random))
        except Refusal as refusal:
            if refusal.code not in ("full", "seated"):
                raise
            return gathering.expects(room.table, token_hash)
        return True

    async def waiting(self) -> int:
        """Those whose server has died are still in the log, but are not counted."""
        if self._clock.steady() >= self._count_again_at:
            rooms = await self._rooms(await self._latest())
            people = [member for room in rooms for member in gathering.waiting(room.table)]
            try:
                lost = await self._hub.store.lost(sorted({node for each in people for node in each.nodes}))
            except StoreError as error:
                raise unavailable(error) from error
            self._count = sum(not member.nodes.issubset(lost) for member in people)
            self._count_again_at = self._clock.steady() + COUNT_MS
        return self._count

    async def _latest(self) -> list[str]:
        try:
            return sorted(row.code for row in await self._hub.store.select(_Row, _LATEST))
        except StoreError as error:
            raise unavailable(error) from error

    async def _rooms(self, codes: list[str]) -> list[Room]:
        """A table that cannot be read must not stop all who come after it."""
        rooms = []
        for code in codes:
            try:
                room = await self._hub.room(code)
            except Refusal as refusal:
                if refusal.code not in ("damaged", "newer"):
                    raise
            else:
                rooms += [room] if room is not None and room.table.gathers else []
        return rooms
