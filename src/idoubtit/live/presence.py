"""Bringing a table's log into line with who is connected to this server."""

from typing import TypeAlias

from idoubtit.live.audience import Audience
from idoubtit.live.log_store import LogStore
from idoubtit.tables import entries
from idoubtit.tables.decide import LAST_DEAL_ENTRY, MAX_ENTRIES
from idoubtit.tables.table import Table
from idoubtit.tables.watchers import onlooker

# A reload takes less than this, so nobody else sees it.
GRACE_MS = 3000
NOTICE_MS = 1000
"""Watchers who come and go are logged together after so long, so a crowd of them costs few entries."""

Change: TypeAlias = entries.Here | entries.Gone | entries.NodeLost | entries.Watching


class Presence:
    """Its times are by the steady clock."""

    def __init__(self, table: Table, audience: Audience, store: LogStore) -> None:
        self.stale = True
        """Whether the log may be out of line."""
        self.leaving: dict[int, int] = {}
        """Members who count as here, socket or none, and until when."""
        self._notice_at: int | None = None
        self._table, self._audience, self._store = table, audience, store

    def hold(self, member: int, now: int) -> None:
        self.leaving[member] = now + GRACE_MS
        self.stale = True

    def release(self, member: int, now: int) -> None:
        """Somebody who has gone must not be dealt in among strangers, so there they get no grace."""
        self.hold(member, now - GRACE_MS if self._table.gathering else now)

    def notice_watchers(self, now: int) -> None:
        if self._notice_at is None:
            self._notice_at = now + NOTICE_MS

    def expire(self, now: int) -> None:
        if self.leaving and min(self.leaving.values()) <= now:
            self.leaving = {member: until for member, until in self.leaving.items() if now < until}
            self.stale = True
        if self._notice_at is not None and self._notice_at <= now:
            self._notice_at, self.stale = None, True

    @property
    def next_look(self) -> int | None:
        soonest = min(self.leaving.values()) if self.leaving else None
        if soonest is None or self._notice_at is None:
            return self._notice_at if soonest is None else soonest
        return min(soonest, self._notice_at)

    @property
    def anyone(self) -> bool:
        """Somebody is connected here, or the log still says so."""
        if self._audience.clients or self.leaving or self._notice_at is not None:
            return True
        node = self._store.node
        if node in self._table.watching and self._table.seq < LAST_DEAL_ENTRY:
            return True
        return self._table.seq < MAX_ENTRIES and any(node in member.nodes for member in self._table.people)

    async def next_entry(self) -> Change | None:
        self.stale = False
        if self._table.seq >= MAX_ENTRIES:
            return None
        try:
            entry = await self._difference() or self._watching()
        except BaseException:
            self.stale = True
            raise
        self.stale |= entry is not None
        return entry

    async def _difference(self) -> entries.Here | entries.Gone | entries.NodeLost | None:
        people = self._table.people
        nodes = {node for member in people for node in member.nodes} | self._table.watching.keys()
        if lost := await self._store.lost(sorted(nodes)):
            return entries.NodeLost(lost[0])
        node = self._store.node
        connected = {client.member for client in self._audience.clients} | set(self.leaving)
        for member in people:
            if (member.id in connected) != (node in member.nodes):
                return (entries.Here if member.id in connected else entries.Gone)(member.id, node)
        return None

    def _watching(self) -> entries.Watching | None:
        table, node = self._table, self._store.node
        if self._notice_at is not None or table.seq >= LAST_DEAL_ENTRY:
            return None
        who = [onlooker(table, client.token_hash) for client in self._audience.clients]
        known = sorted({each.id for each in who if each and (each.kind == "screen" or each.left)})
        strangers = who.count(None)
        logged = table.watching.get(node) or entries.Watching(node, [], 0)
        same = (known, strangers) == (logged.known, logged.strangers)
        return None if same else entries.Watching(node, known, strangers)
