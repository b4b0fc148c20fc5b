"""Keeping a table in memory in step with its log: what this server appends, and what others have."""

import logging
from dataclasses import dataclass
from random import Random

from idoubtit.live.audience import Audience
from idoubtit.live.client import Client
from idoubtit.live.log_store import Conflict, LogStore, Row, StoreError, Unsure
from idoubtit.live.presence import Presence
from idoubtit.live.table_time import TableTime
from idoubtit.tables import commands, entries
from idoubtit.tables.answering_together import decide_after
from idoubtit.tables.table import Table

log = logging.getLogger(__name__)


class Astray(Exception):
    """The table in memory may no longer be what its log says."""


@dataclass(slots=True)
class Unsaved:
    entry: entries.Entry
    row: Row


@dataclass(slots=True)
class Sharer(Unsaved):
    """A request whose entry is saved in the same commit as the one before it."""

    client: Client
    command: commands.Command
    dealt_with: bool = False
    """Otherwise that commit came to nothing, and the request takes its turn like any other."""


class Replica:
    """An entry is applied and told only once it is durable. Its room's lock is held throughout."""

    def __init__(
        self,
        code: str,
        table: Table,
        audience: Audience,
        presence: Presence,
        store: LogStore,
        time: TableTime,
    ) -> None:
        self.changed_at = 0
        self.heard: dict[int, str | None] = {}
        """Entries that other servers have announced, by number, some without their bodies."""
        self.suspect = False
        """It has gone astray, and no entry has been saved since. The one that replaces it inherits this."""
        self._first: Unsaved | None = None
        self.sharers: list[Sharer] = []
        """With `_first`, all that is in the latest commit."""
        self._code, self._table, self._audience, self._presence = code, table, audience, presence
        self._store, self._time = store, time

    async def commit(self, entry: entries.Entry, sender: Client | None) -> bool:
        """False if another entry got there first."""
        seq = self._table.seq + 1
        self._first, self.sharers = Unsaved(entry, self._row(seq, entry)), []
        try:
            await self._store.append(*self._first.row)
        except Conflict:
            if self.heard.get(seq) is not None:
                await self.follow()
            elif not await self.read_on():
                raise Astray from None
            return False
        self._apply(entry, sender)
        for sharer in self.sharers:
            self._apply(sharer.entry, sharer.client)
            sharer.dealt_with = True
        self.suspect = False
        return True

    def share_commit(self, client: Client, command: commands.Command, random: Random) -> Sharer | None:
        """Add an answer to those that are waiting for their commit, if it can be. This takes no lock."""
        if self._first is None:
            return None
        waiting = [self._first, *self.sharers]
        if not self._store.has_room_behind(waiting[-1].row):
            return None
        earlier = [each.entry for each in waiting]
        entry = decide_after(self._table, earlier, client.token_hash, command, self._time.now(), random)
        if entry is None:
            return None
        sharer = Sharer(entry, self._row(self._table.seq + len(waiting) + 1, entry), client, command)
        self._store.append_behind(sharer.row)
        self.sharers.append(sharer)
        return sharer

    def _row(self, seq: int, entry: entries.Entry) -> Row:
        return self._code, seq, entry.at, entries.encode(entry)

    def _apply(self, entry: entries.Entry | str, sender: Client | None = None) -> None:
        try:
            if isinstance(entry, str):
                entry = entries.decode(entry)
            self._table.apply(entry)
            if isinstance(entry, entries.Resumed) and entry.stepped:
                self._time.follow(entry)
            self._audience.tell(entry, self._time.now(), sender)
        except Exception as error:
            log.exception("an entry could not be followed")
            raise Astray from error
        self.changed_at = entry.at
        if not isinstance(entry, entries.InPlay):
            self._presence.stale = True
            if isinstance(entry, entries.NodeLost):
                self._store.heard_lost(entry.node)

    async def follow(self) -> None:
        """Apply what has been heard, and go to the store only if there is a gap in it."""
        while (body := self.heard.pop(self._table.seq + 1, "")) != "":
            if body is None:
                await self.read_on()
            else:
                self._apply(body)
        behind, self.heard = max(self.heard, default=0) > self._table.seq, {}
        if behind:
            await self.read_on()

    async def read_on(self) -> bool:
        """Follow entries that are in the store but not yet here. True if there were any."""
        try:
            bodies = await self._store.read(self._code, self._table.seq)
        except Unsure as error:
            raise StoreError(*error.args) from error
        for body in bodies:
            self._apply(body)
        return bool(bodies)
