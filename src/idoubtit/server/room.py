"""A table in memory: commit, then acknowledge, then broadcast."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from random import Random

from idoubtit.server import messages
from idoubtit.server.audience import Audience
from idoubtit.server.client import Client
from idoubtit.server.clock import Clock, Timer
from idoubtit.server.stores.base import Conflict, Store, StoreError
from idoubtit.tables import commands, entries
from idoubtit.tables.deadlines import next_deadline, on_deadline
from idoubtit.tables.decide import MAX_ENTRIES, decide
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

log = logging.getLogger(__name__)

RETRY_MS = 1000
# A reload takes less than this, so nobody else sees it.
GRACE_MS = 3000


class Room:
    """Every change goes through the lock and the store, so a table's history cannot fork."""

    def __init__(self, code: str, table: Table, store: Store, clock: Clock, random: Random) -> None:
        self.code, self.table = code, table
        self.audience = Audience(table)
        self.used_at = clock.now()
        self._store, self._clock, self._random = store, clock, random
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timer: Timer | None = None
        self._timer_due: int | None = None
        self._leaving: dict[int, int] = {}
        self._presence_stale = True
        self._trouble: str | None = None
        self._closed = False

    @property
    def idle(self) -> bool:
        return not (self.audience.clients or self._leaving or self._lock.locked())

    async def enter(self, client: Client, since: int | None) -> None:
        async with self._lock:
            member = self.table.holder(client.token_hash)
            self._presence_stale = True
            if member is not None and member.kind == "person":
                # Counted as here before it is told anything, so that its first position is a true one.
                self._leaving[member.id] = self._clock.now() + GRACE_MS
                await self._catch_up_clocks()
            try:
                await self.audience.admit(client, since, self._clock.now())
                if self._trouble is not None:
                    await client.send(self._trouble_message())
            finally:
                self._schedule()

    def exit(self, client: Client) -> None:
        if client in self.audience.clients:
            self.audience.clients.remove(client)
        self.used_at = self._clock.now()
        if client.member is not None:
            self._leaving[client.member] = self.used_at + GRACE_MS
            self._schedule()

    async def command(self, client: Client, command: commands.Command) -> None:
        async with self._lock:
            try:
                await self._catch_up_clocks()
                await self._carry_out(client, command)
            except Refusal as refusal:
                await client.send(messages.refused(command, refusal))
            finally:
                self._schedule()

    async def _carry_out(self, client: Client, command: commands.Command) -> None:
        while self._trouble is None:
            member = self.table.holder(client.token_hash)
            if member is not None and command.id in member.commands:
                await client.send(messages.encode(messages.Ack(command.id, member.commands[command.id])))
                return
            entry = decide(self.table, client.token_hash, command, self._clock.now(), self._random)
            if await self._commit(entry, client):
                if isinstance(entry, entries.Joined):
                    self._presence_stale = True
                    await self._catch_up_clocks()
                return
        raise Refusal("unavailable", f"That could not be saved ({self._trouble}). Try again in a moment.")

    async def _catch_up_clocks(self) -> None:
        """Commit all that is due, so that a command meets the table as it should be by now."""
        if self._trouble is not None and not await self._recover():
            return
        while self._trouble is None and not self._closed and (entry := self._due()) is not None:
            await self._commit(entry, None)

    def _due(self) -> entries.Entry | None:
        now = self._clock.now()
        if self._leaving:
            self._presence_stale = True
            self._leaving = {member: until for member, until in self._leaving.items() if now < until}
        if self._presence_stale and self.table.seq < MAX_ENTRIES:
            if (entry := self._presence(now)) is not None:
                return entry
            self._presence_stale = False
        return on_deadline(self.table, now, self._random)

    def _presence(self, now: int) -> entries.Entry | None:
        """The next entry that brings the log's idea of who is here into line with the sockets."""
        node = self._store.node
        connected = {client.member for client in self.audience.clients} | set(self._leaving)
        for member in self.table.people:
            for other in member.nodes:
                if not self._store.alive(other):
                    return entries.NodeLost(other, at=now)
        for member in self.table.people:
            if (member.id in connected) != (node in member.nodes):
                return (entries.Here if member.id in connected else entries.Gone)(member.id, node, at=now)
        return None

    async def _commit(self, entry: entries.Entry, sender: Client | None) -> bool:
        """False if the entry did not land: the table has moved on, or the store is in trouble."""
        try:
            try:
                await self._store.append(self.code, self.table.seq + 1, entry.at, entries.encode(entry))
            except Conflict:
                if not await self._read_on():
                    raise Refusal("no-table", "This table has been deleted.") from None
                return False
        except StoreError as error:
            await self._set_trouble(str(error))
            return False
        await self._apply(entry, sender)
        return True

    async def _apply(self, entry: entries.Entry, sender: Client | None) -> None:
        self.table.apply(entry)
        await self.audience.tell(entry, self._clock.now(), sender)

    async def _read_on(self) -> bool:
        """Follow entries that are in the store but not yet here. True if there were any."""
        bodies = await self._store.read(self.code, self.table.seq)
        for body in bodies:
            await self._apply(entries.decode(body), None)
        self._presence_stale = True
        return bool(bodies)

    async def _recover(self) -> bool:
        # Nobody could move meanwhile, so the clocks start afresh. A conflict here means that a write
        # reported as failed had landed; it has now been read, and the next try follows it.
        if await self._commit(entries.Resumed(at=self._clock.now()), None):
            await self._set_trouble(None)
        return self._trouble is None

    async def _set_trouble(self, cause: str | None) -> None:
        changed, self._trouble = (cause is None) != (self._trouble is None), cause
        if changed:
            if cause is not None:
                log.warning("cannot save a table: %s", cause)
            for client in list(self.audience.clients):
                await client.send(self._trouble_message())

    def _trouble_message(self) -> bytes:
        message = (
            self._trouble
            and f"The server cannot save just now ({self._trouble}). Play is paused; nothing is lost."
        )
        return messages.encode({"type": "trouble", "message": message})

    def _schedule(self) -> None:
        if self._closed:
            return
        dues = [*self._leaving.values()]
        if self._trouble is not None:
            dues = [self._clock.now() + RETRY_MS] if dues or self.audience.clients else []
        elif (deadline := next_deadline(self.table)) is not None:
            dues.append(deadline)
        due = min(dues, default=None)
        # A timer that rings early only looks again, which is cheaper than moving it at every entry.
        if due is not None and (self._timer_due is None or due < self._timer_due):
            if self._timer is not None:
                self._timer.cancel()
            self._timer, self._timer_due = self._clock.call_at(due, partial(self.start, self._ring)), due

    def start(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        task = asyncio.create_task(work())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _ring(self) -> None:
        self._timer = self._timer_due = None
        async with self._lock:
            try:
                await self._catch_up_clocks()
            except Refusal as refusal:
                await self._dismiss_all(refusal.code, str(refusal))
            else:
                self._schedule()

    async def close(self, code: str, message: str) -> None:
        """Finish the entry in hand, then send everyone away."""
        self._closed = True
        async with self._lock:
            await self._dismiss_all(code, message)

    async def _dismiss_all(self, code: str, message: str) -> None:
        self._leaving.clear()
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._timer_due = None
        for client in list(self.audience.clients):
            await client.dismiss(code, message)
