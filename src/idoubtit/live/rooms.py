"""All the tables: opening, loading, and letting idle ones leave memory."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from random import Random

from idoubtit import words
from idoubtit.game import CheatError
from idoubtit.live import messages
from idoubtit.live.clock import Clock, Timer
from idoubtit.live.codes import new_code
from idoubtit.live.log_store import Conflict, Damaged, LogStore, StoreError
from idoubtit.live.replay import fold, refusal_for_damage
from idoubtit.live.room import Room
from idoubtit.live.thinking import Think
from idoubtit.tables import commands, entries
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.seating import open_table
from idoubtit.tables.table import Table
from idoubtit.words.catalogue import ENGLISH

IDLE_MS = 60_000
TIDY_MS = 15_000
_CODES_TRIED = 20


def unavailable(error: StoreError) -> Refusal:
    return Refusal("unavailable", words.message("refused_no_database", cause=str(error)))


class Rooms:
    def __init__(self, store: LogStore, clock: Clock, random: Random, think: Think | None) -> None:
        self.store, self._think = store, think
        self._replaying = asyncio.Lock()
        self.rooms: dict[str, Room] = {}
        self.draining = False
        self._clock, self._random = clock, random
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._timer: Timer | None = None
        self._chores: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        await self.store.open(self)
        self._start_tidying()

    async def drain(self) -> None:
        self.draining = True
        if self._timer is not None:
            self._timer.cancel()
        await asyncio.gather(*(room.close(*messages.RESTARTING) for room in self.rooms.values()))

    async def open(self, request: commands.NewTable, language: str = ENGLISH) -> str:
        """Store a new table, and return its code."""
        try:
            opening = open_table(request, self._clock.now(), self._random, language)
        except CheatError as error:
            raise refusal_for(error) from error
        return await self.open_with([entries.encode(entry) for entry in opening])

    async def open_with(self, bodies: list[str]) -> str:
        """The same, from a log that is ready."""
        now = self._clock.now()
        for attempt in itertools.count(1):
            code = self._new_code()
            try:
                await self.store.create(code, now, bodies)
            except Conflict:
                continue
            except StoreError as error:
                # Another code is kept in another part of the file.
                if isinstance(error, Damaged) and attempt < _CODES_TRIED:
                    continue
                raise unavailable(error) from error
            break
        return code

    def _new_code(self) -> str:
        return new_code()

    @property
    def idle(self) -> bool:
        return not self.rooms and not self._loading

    async def room(self, code: str) -> Room | None:
        """The table, as new as the store."""
        room = self.rooms.get(code)
        if (room is None or room.closed) and not self.draining:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        if self.draining:
            raise Refusal(*messages.RESTARTING)
        if room is None:
            return None
        room.touch()
        if self.store.shared:
            try:
                await room.catch_up()
            except StoreError as error:
                raise unavailable(error) from error
        return room

    async def _load(self, code: str) -> Room | None:
        former = self.rooms.get(code)
        try:
            table = await self.replay(code)
            if table is not None and former is not None and table.seq < former.table.seq:
                lost = Damaged("its last entries are gone, so it goes on from before them", table.seq + 1)
                await self.store.report(code, lost)
        finally:
            del self._loading[code]
        if table is None:
            return None
        room = self.rooms[code] = Room(code, table, self.store, self._clock, self._random, self._think)
        room.replica.suspect = former is not None and former.replica.suspect
        return room

    async def replay(self, code: str, games: int | None = None) -> Table | None:
        """A table from its log; with `games`, only up to the end of that game."""
        async with self.reading(code) as bodies:
            return await self._fold(bodies, games) if bodies else None

    async def _fold(self, bodies: list[str], games: int | None) -> Table:
        return await fold(bodies, games, self._replaying)

    @asynccontextmanager
    async def reading(self, code: str) -> AsyncIterator[list[str]]:
        """A table's log. Damage that is found in it meanwhile is reported, and becomes a refusal."""
        try:
            yield await self.store.read(code)
        except Damaged as damage:
            await self.store.report(code, damage)
            raise refusal_for_damage(damage) from None
        except StoreError as error:
            raise unavailable(error) from error

    def positions(self) -> dict[str, int]:
        return {code: room.table.seq for code, room in self.rooms.items() if not room.closed}

    def hear(self, code: str, seq: int, body: str | None) -> None:
        if (room := self.rooms.get(code)) is not None:
            room.hear(seq, body)

    def forget(self, code: str) -> None:
        if (room := self.rooms.get(code)) is not None:
            room.closed = True
            self._start(room.close(*messages.RELOADING))

    def nodes_changed(self) -> None:
        for room in self.rooms.values():
            room.nodes_changed()

    def outage(self, cause: str) -> None:
        for room in self.rooms.values():
            room.outage(cause)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

    def _start_tidying(self) -> None:
        self._timer = self._clock.call_in(TIDY_MS, self._start_tidying)
        for room in list(self.rooms.values()):
            if room.closed or (room.idle and room.unused_ms >= IDLE_MS):
                self.forget(room.code)
                del self.rooms[room.code]
