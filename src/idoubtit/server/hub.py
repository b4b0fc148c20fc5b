"""All the tables: opening, loading, letting idle ones leave memory, and deleting old ones."""

import asyncio
import logging
from random import Random

from aiohttp import web

from idoubtit.game import CheatError
from idoubtit.server.clock import Clock, Timer
from idoubtit.server.codes import new_code
from idoubtit.server.config import Config
from idoubtit.server.room import Room
from idoubtit.server.stores.base import Conflict, Store, StoreError
from idoubtit.tables import commands, entries
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.seating import open_table
from idoubtit.tables.table import Table

log = logging.getLogger(__name__)

IDLE_MS = 60_000
TIDY_MS = 15_000
SWEEP_MS = 3_600_000
DAY_MS = 86_400_000
_SLICE = 200


def unavailable(error: StoreError) -> Refusal:
    return Refusal("unavailable", f"The server cannot reach its database ({error}). Try again in a moment.")


class Hub:
    def __init__(self, config: Config, store: Store, clock: Clock, random: Random) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.draining = False
        self._config, self._clock, self._random = config, clock, random
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._stored = 0
        self._swept_at = 0
        self._timer: Timer | None = None
        self._tidying: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self.store.open()
        self._start_tidying()

    async def drain(self) -> None:
        self.draining = True
        if self._timer is not None:
            self._timer.cancel()
        farewell = "The server is restarting. Your game is saved."
        await asyncio.gather(*(room.close("restarting", farewell) for room in self.rooms.values()))

    async def stop(self) -> None:
        if self._tidying is not None:
            self._tidying.cancel()
        await self.store.close()

    async def open(self, request: commands.NewTable) -> str:
        """Store a new table, and return its code."""
        if self._stored >= self._config.max_tables:
            raise Refusal("full", "This server holds as many tables as it may. Try again later.")
        now = self._clock.now()
        try:
            bodies = [entries.encode(entry) for entry in open_table(request, now, self._random)]
        except CheatError as error:
            raise refusal_for(error) from error
        while True:
            code = new_code()
            try:
                await self.store.create(code, now, bodies)
            except Conflict:
                continue
            except StoreError as error:
                raise unavailable(error) from error
            self._stored += 1
            return code

    async def room(self, code: str) -> Room | None:
        room = self.rooms.get(code)
        if room is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        if self.draining:
            raise Refusal("restarting", "The server is restarting. Your game is saved.")
        if room is not None:
            room.used_at = self._clock.now()
        return room

    async def _load(self, code: str) -> Room | None:
        try:
            table = await self.replay(code)
        finally:
            del self._loading[code]
        if table is None:
            return None
        room = self.rooms[code] = Room(code, table, self.store, self._clock, self._random)
        return room

    async def replay(self, code: str, games: int | None = None) -> Table | None:
        """A table from its log; with `games`, only up to the end of that game."""
        try:
            bodies = await self.store.read(code)
        except StoreError as error:
            raise unavailable(error) from error
        if not bodies:
            return None
        opened = entries.decode(bodies[0])
        assert isinstance(opened, entries.Opened)
        table = Table(opened)
        for body in bodies[1:]:
            if table.games == games and not table.playing:
                break
            table.apply(entries.decode(body))
            if table.seq % _SLICE == 0:
                await asyncio.sleep(0)  # A long log must not hold up the other tables.
        return table

    def _start_tidying(self) -> None:
        self._timer = self._clock.call_at(self._clock.now() + TIDY_MS, self._start_tidying)
        if self._tidying is None or self._tidying.done():
            self._tidying = asyncio.create_task(self._tidy())

    async def _tidy(self) -> None:
        now = self._clock.now()
        for room in list(self.rooms.values()):
            if room.idle and now - room.used_at >= IDLE_MS:
                del self.rooms[room.code]
                await room.close("restarting", "This table was put away.")
        if now - self._swept_at >= SWEEP_MS:
            try:
                await self.store.sweep(now - int(self._config.keep_days * DAY_MS))
                self._stored, self._swept_at = await self.store.count(), now
            except StoreError as error:
                log.warning("cannot delete old tables: %s", error)


HUB = web.AppKey("hub", Hub)
