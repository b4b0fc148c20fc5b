"""All the parties: loading them, and letting idle ones leave memory."""

import asyncio
from random import Random

from idoubtit import words
from idoubtit.live import messages
from idoubtit.live.clock import Clock
from idoubtit.live.log_store import StoreError
from idoubtit.live.rooms import IDLE_MS, Rooms, unavailable
from idoubtit.parties.entries import opens_a_party
from idoubtit.server.parties.replay import fold
from idoubtit.server.parties.room import PartyRoom
from idoubtit.server.parties.tables import Create, Tables
from idoubtit.tables.refusal import Refusal


class Parties:
    def __init__(self, tables: Rooms, create: Create, clock: Clock, random: Random) -> None:
        self.rooms: dict[str, PartyRoom] = {}
        self.loading: dict[str, asyncio.Task[PartyRoom | None]] = {}
        self._tables, self._create, self._clock, self._random = tables, create, clock, random

    async def room(self, code: str) -> PartyRoom | None:
        """The party, as new as the store."""
        room = self.rooms.get(code)
        if (room is None or room.closed) and not self._tables.draining:
            if code not in self.loading:
                self.loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self.loading[code])
        if self._tables.draining:
            raise Refusal(*messages.RESTARTING)
        if room is None:
            return None
        room.touched_at = self._clock.steady()
        if self._tables.store.shared:
            try:
                await room.catch_up()
            except StoreError as error:
                raise unavailable(error) from error
        return room

    async def _load(self, code: str) -> PartyRoom | None:
        try:
            async with self._tables.reading(code) as bodies:
                if not bodies:
                    return None
                if not opens_a_party(bodies[0]):
                    raise Refusal("table", words.message("refused_is_a_table"))
                party = await fold(bodies)
        finally:
            del self.loading[code]
        tables = Tables(code, party, self._tables, self._create, self._clock, self._random)
        room = self.rooms[code] = PartyRoom(
            code, party, tables, self._tables.store, self._clock, self._random
        )
        return room

    def unused(self) -> list[str]:
        since = self._clock.steady() - IDLE_MS
        return [
            code
            for code, room in self.rooms.items()
            if room.closed or not (room.in_use or room.busy or room.touched_at > since)
        ]
