"""Bringing a table's log into line with who is connected to this server."""

from idoubtit.server.live.audience import Audience
from idoubtit.server.stores.base import Store
from idoubtit.tables import entries
from idoubtit.tables.decide import MAX_ENTRIES
from idoubtit.tables.table import Table

# A reload takes less than this, so nobody else sees it.
GRACE_MS = 3000


class Presence:
    def __init__(self, table: Table, audience: Audience, store: Store) -> None:
        self.stale = True
        """Whether the log may be out of line."""
        self.leaving: dict[int, int] = {}
        """Members who count as here, socket or none, and until when."""
        self._table, self._audience, self._store = table, audience, store

    def hold(self, member: int, now: int) -> None:
        self.leaving[member] = now + GRACE_MS
        self.stale = True

    def expire(self, now: int) -> None:
        if self.leaving and min(self.leaving.values()) <= now:
            self.leaving = {member: until for member, until in self.leaving.items() if now < until}
            self.stale = True

    @property
    def anyone(self) -> bool:
        """Somebody is connected here, or the log still says so."""
        if self._audience.clients or self.leaving:
            return True
        node = self._store.node
        return self._table.seq < MAX_ENTRIES and any(node in member.nodes for member in self._table.people)

    async def next_entry(self) -> entries.Here | entries.Gone | entries.NodeLost | None:
        self.stale = False
        if self._table.seq >= MAX_ENTRIES:
            return None
        try:
            entry = await self._difference()
        except BaseException:
            self.stale = True
            raise
        self.stale |= entry is not None
        return entry

    async def _difference(self) -> entries.Here | entries.Gone | entries.NodeLost | None:
        people = self._table.people
        if lost := await self._store.lost(sorted({node for member in people for node in member.nodes})):
            return entries.NodeLost(lost[0])
        node = self._store.node
        connected = {client.member for client in self._audience.clients} | set(self.leaving)
        for member in people:
            if (member.id in connected) != (node in member.nodes):
                return (entries.Here if member.id in connected else entries.Gone)(member.id, node)
        return None
