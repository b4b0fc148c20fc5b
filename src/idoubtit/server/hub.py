"""A server's tables and parties, and the upkeep of its database."""

import asyncio
import logging
from random import Random

from aiohttp import web

from idoubtit import words
from idoubtit.live import messages
from idoubtit.live.clock import Clock
from idoubtit.live.log_store import Conflict, Damaged, StoreError
from idoubtit.live.room import Room
from idoubtit.live.rooms import Rooms, unavailable
from idoubtit.live.thinking import Think
from idoubtit.parties.entries import opens_a_party
from idoubtit.server.config import Config
from idoubtit.server.parties.rooms import Parties
from idoubtit.server.progress.exchange import Copies
from idoubtit.server.retention import SWEEP_MS, Retention
from idoubtit.server.stores.base import Store
from idoubtit.server.stores.progress import Progress
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

log = logging.getLogger(__name__)


class Hub(Rooms):
    store: Store

    def __init__(
        self, config: Config, store: Store, clock: Clock, random: Random, think: Think | None
    ) -> None:
        super().__init__(store, clock, random, think)
        self.retention = Retention(config, store, clock, self._close_deleted)
        self.copies = Copies(Progress(store), config.max_progress_mb)
        self.parties = Parties(self, self.open_as, clock, random)
        self._copies_due = clock.steady()
        self._tidying: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self.store.open(self)
        try:
            self.retention.stored = await self.store.count()
            await self.retention.note_day()
        except Damaged as damage:
            log.error("cannot count the tables", extra={"cause": str(damage)})
        except StoreError:
            await self.store.close()
            raise
        self._start_tidying()

    async def drain(self) -> None:
        self.draining = True
        restarting = Refusal(*messages.RESTARTING)
        await asyncio.gather(*(room.close(restarting) for room in self.parties.rooms.values()))
        await super().drain()

    async def stop(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(
            *self._chores, *self._loading.values(), *self.parties.loading.values(), return_exceptions=True
        )
        await self.store.close()

    async def open_with(self, bodies: list[str]) -> str:
        await self._make_room()
        code = await super().open_with(bodies)
        self.retention.stored += 1
        return code

    async def open_as(self, code: str, bodies: list[str]) -> None:
        """Store a table under this code, unless it is there already."""
        await self._make_room()
        try:
            await self.store.create(code, self._clock.now(), bodies)
        except Conflict:
            return
        except StoreError as error:
            raise unavailable(error) from error
        self.retention.stored += 1

    async def _make_room(self) -> None:
        try:
            if not await self.retention.make_room():
                raise Refusal("full", words.message("refused_server_full"))
        except StoreError as error:
            raise unavailable(error) from error

    async def room(self, code: str) -> Room | None:
        if code in self.parties.rooms:  # Which saves reading its log for each guest who types the code.
            raise _a_party()
        return await super().room(code)

    async def _fold(self, bodies: list[str], games: int | None) -> Table:
        if opens_a_party(bodies[0]):
            raise _a_party()
        return await super()._fold(bodies, games)

    def positions(self) -> dict[str, int]:
        parties = {code: room.party.seq for code, room in self.parties.rooms.items() if not room.closed}
        return super().positions() | parties

    def hear(self, code: str, seq: int, body: str | None) -> None:
        super().hear(code, seq, body)
        if (room := self.parties.rooms.get(code)) is not None:
            room.hear(seq)

    def forget(self, code: str) -> None:
        super().forget(code)
        if (room := self.parties.rooms.pop(code, None)) is not None:
            self._start(room.close(Refusal(*messages.RELOADING)))

    def _start_tidying(self) -> None:
        super()._start_tidying()
        for code in self.parties.unused():
            self.forget(code)
        if self._tidying is None or self._tidying.done():
            self._tidying = self._start(self._tidy())

    async def _tidy(self) -> None:
        try:
            await self.retention.tidy()
            if self._clock.steady() >= self._copies_due:
                self._copies_due = self._clock.steady() + SWEEP_MS
                await self.copies.tidy()
        except Damaged as damage:
            log.error("cannot tidy the database", extra={"cause": str(damage)})
        except StoreError:
            pass  # An outage is logged where it is found, and the next round tries again.

    async def _close_deleted(self, code: str) -> None:
        if (room := self.rooms.pop(code, None)) is not None:
            await room.close("no-table", words.message("refused_deleted"))
        if (party := self.parties.rooms.pop(code, None)) is not None:
            await party.close(Refusal("no-table", words.message("refused_deleted")))


def _a_party() -> Refusal:
    return Refusal("party", words.message("refused_is_a_party"))


HUB = web.AppKey("hub", Hub)
