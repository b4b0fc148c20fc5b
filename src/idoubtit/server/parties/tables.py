"""Bringing the tables of a party's round into line with its log, and reading their results."""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random

from idoubtit import words
from idoubtit.live.clock import Clock
from idoubtit.live.codes import new_code
from idoubtit.live.room import Room
from idoubtit.live.rooms import Rooms
from idoubtit.parties import client_state, entries, steering
from idoubtit.parties.deadlines import is_overdue
from idoubtit.parties.party import Party, PartyRound, PartyTable
from idoubtit.tables import entries as table_entries
from idoubtit.tables.client_state import Json
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

Create = Callable[[str, list[str]], Awaitable[None]]
"""Stores a log under this code, unless one is there already."""

_UNUSABLE = ("party", "damaged", "newer")


class Tables:
    """All that it keeps in memory can be lost at any moment. Its party's lock is held throughout."""

    def __init__(
        self, code: str, party: Party, rooms: Rooms, create: Create, clock: Clock, random: Random
    ) -> None:
        self.found: set[str] = set()
        """The codes that are known to be of this party's tables."""
        self.progress: list[Json | None] = []
        self.stalled: set[int] = set()
        self.failure: Refusal | None = None
        """Why some table could not be reached the last time."""
        self._code, self._party, self._rooms, self._create = code, party, rooms, create
        self._clock, self._random = clock, random
        self._moved: dict[str, tuple[int, int]] = {}
        """When each table's own clock last started, and when that was first seen by the party's clock."""

    async def tend(self, catch_up: Callable[[], Awaitable[bool]]) -> list[entries.Entry]:
        """What the party's log should be told. Nothing is done if `catch_up` finds the party out of date."""
        round, self.failure = self._party.playing, None
        self.progress, self.stalled = [None] * len(round.tables) if round else [], set()
        if round is None:
            return []
        rooms = {index: self._loaded(round.tables[index]) for index in round.unfinished}
        for index, room in rooms.items():
            if room is not None:
                self._watch(round, index, room.table)
        behind = [index for index, room in rooms.items() if not room or self._step(round, index, room.table)]
        if behind and await catch_up():
            return await self.tend(catch_up)
        news: list[entries.Entry] = []
        for recoded in await asyncio.gather(*(self._steer(round, index) for index in behind)):
            news += [recoded] if recoded else []
        for index in rooms:
            if (room := self._loaded(round.tables[index])) is not None:
                self._watch(round, index, room.table)
                if (outcomes := steering.result(round, room.table)) is not None:
                    news.append(entries.Scored(index, outcomes))
        return news

    def _loaded(self, seated: PartyTable) -> Room | None:
        room = self._rooms.rooms.get(seated.code)
        if room is None or room.closed or room.table.party != self._code:
            return None
        room.touch()
        self.found.add(seated.code)
        return room

    def _watch(self, round: PartyRound, index: int, table: Table) -> None:
        assert table.round is not None
        code, now = round.tables[index].code, self._party.clock(self._clock.now())
        if code not in self._moved or self._moved[code][0] != table.round.since:
            self._moved[code] = table.round.since, now
        self.stalled.discard(index)
        if (still_ms := now - self._moved[code][1]) >= steering.patience_ms(round):
            self.stalled.add(index)
        deserted = not table.awake and still_ms >= steering.ARRIVING_MS
        self.progress[index] = client_state.progress(table, deserted or index in self.stalled)

    def _step(self, round: PartyRound, index: int, table: Table) -> table_entries.Entry | None:
        close = index in self.stalled or is_overdue(self._party, round, self._clock.now())
        return steering.next_step(self._party, round, round.tables[index], table, close)

    async def _steer(self, round: PartyRound, index: int) -> entries.Recoded | None:
        """One table's failure holds up no other."""

        def deciding(table: Table, now: int) -> table_entries.Entry:
            if (entry := self._step(round, index, table)) is None:
                raise Refusal("late", words.message("refused_late"))  # Another server got there first.
            entry.at = now
            return entry

        try:
            room = await self._find(round, round.tables[index])
            if room is not None and room.table.party != self._code:
                return entries.Recoded(index, new_code())
            while room is not None and self._step(round, index, room.table) is not None:
                await room.act(deciding)
        except Refusal as refusal:
            if refusal.code in _UNUSABLE:
                return entries.Recoded(index, new_code())
            if refusal.code not in ("late", "restarting"):
                self.failure = refusal
        return None

    async def _find(self, round: PartyRound, seated: PartyTable) -> Room | None:
        if (room := await self._rooms.room(seated.code)) is not None:
            return room
        log = steering.opening(self._party, self._code, round, seated, self._clock.now(), self._random)
        await self._create(seated.code, [table_entries.encode(entry) for entry in log])
        return await self._rooms.room(seated.code)
