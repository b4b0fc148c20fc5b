"""A party in memory: commit, then acknowledge, then broadcast.

Every server with a socket on a party has a room for it and does the same chores. Each change is appended
under the next number, so only one can land; whoever loses reads on, and decides again.
"""

import asyncio
import logging
from collections.abc import Callable
from random import Random

from idoubtit import words
from idoubtit.live import messages
from idoubtit.live.alarm import Alarm
from idoubtit.live.client import Client
from idoubtit.live.clock import Clock
from idoubtit.live.codes import new_code
from idoubtit.live.log_store import Conflict, Damaged, LogStore, StoreError, Unsure
from idoubtit.parties import commands, deadlines, entries
from idoubtit.parties.decide import MAX_ENTRIES, decide
from idoubtit.parties.party import Party
from idoubtit.server.parties.audience import Audience
from idoubtit.server.parties.replay import follow
from idoubtit.server.parties.tables import Tables
from idoubtit.tables.refusal import Refusal

log = logging.getLogger(__name__)

LOOK_MS = 500


class PartyRoom:
    def __init__(
        self, code: str, party: Party, tables: Tables, store: LogStore, clock: Clock, random: Random
    ) -> None:
        self.code, self.party = code, party
        self.audience = Audience(party, tables, clock)
        self.closed = False
        self.touched_at = clock.steady()
        self._tables, self._store, self._clock, self._random = tables, store, clock, random
        self._farewell = Refusal(*messages.RESTARTING)
        self._trouble: str | None = None
        self._behind = False
        """The store may have entries that are not here."""
        self._lock = asyncio.Lock()
        self._alarm = Alarm(clock, self._lock, self._look_again)

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def in_use(self) -> bool:
        """Somebody is connected here, or the log still says so."""
        logged = self._store.node in self.party.nodes and self.party.seq < MAX_ENTRIES
        return bool(self.audience.clients) or logged

    async def enter(self, client: Client) -> None:
        async with self._lock:
            if self.closed:
                raise Refusal(self._farewell.code, self._farewell.words)
            self.audience.admit(client)
            if self._trouble is not None:
                client.send(messages.trouble(self._trouble))
        self._alarm.ring()

    def exit(self, client: Client) -> None:
        self.audience.part(client)
        self.touched_at = self._clock.steady()

    async def command(
        self, client: Client, command: commands.Command, allow: Callable[[entries.Entry], None]
    ) -> None:
        """One answer, or a `bye`, which asks for a resend. `allow` may still refuse what has been decided."""
        async with self._lock:
            try:
                if not self.closed:
                    await self._carry_out(client, command, allow)
            except Refusal as refusal:
                client.send(messages.refused(command, refusal))
            except Damaged as damage:
                await self._give_up(damage)
            except StoreError as error:
                self._set_trouble(str(error))
                why = Refusal("unavailable", words.message("refused_not_saved", cause=str(error)))
                if isinstance(error, Unsure):
                    client.dismiss(why)
                else:
                    client.send(messages.refused(command, why))
            except Exception:
                log.exception("a request went wrong")
                client.send(messages.refused(command, Refusal("invalid", words.message("refused_fault"))))

    async def catch_up(self) -> None:
        """Be as new as the store, which may be ahead of the news. Raises `StoreError`."""
        async with self._lock:
            try:
                if not self.closed and await self._read_on():
                    self._alarm.ring()
            except Damaged as damage:
                await self._give_up(damage)

    async def rest(self) -> None:
        """Until whatever it is doing now, or has queued, is done, and everybody has been told."""
        async with self._lock:
            self.audience.tell_all()

    def hear(self, seq: int) -> None:
        """Another server has added an entry."""
        if seq > self.party.seq:
            self._behind = True
            self._alarm.ring()

    async def close(self, why: Refusal) -> None:
        """Finish the entry in hand, then send everyone away."""
        self.closed = True
        async with self._lock:
            self._dismiss_all(why)

    async def _carry_out(
        self, client: Client, command: commands.Command, allow: Callable[[entries.Entry], None]
    ) -> None:
        if self._behind:
            await self._read_on()
        while (seq := self.party.answered(client.token_hash, command.id)) is None:
            try:
                entry = decide(
                    self.party, client.token_hash, command, self._clock.now(), self._random, new_code
                )
            except Refusal:
                # What is wrong here may be right after entries that this server has yet to hear of.
                if self._store.shared and await self._read_on():
                    continue
                raise
            allow(entry)
            if await self._commit(entry):
                self.audience.tell(client, command.id)
                self._alarm.ring()
                return
        client.send(messages.encode(messages.Ack(command.id, seq)))

    async def _commit(self, entry: entries.Entry) -> bool:
        """False if another entry got there first."""
        body = entries.encode(entry)
        try:
            await self._store.append(self.code, self.party.seq + 1, entry.at, body)
        except Conflict:
            if not await self._read_on():
                raise Damaged("its last entries are gone", self.party.seq) from None
            return False
        except Unsure:
            self._behind = True
            raise
        self._apply(body)
        return True

    async def _read_on(self) -> bool:
        """Follow entries that are in the store but not yet here. True if there were any."""
        self._behind = False
        try:
            bodies = await self._store.read(self.code, self.party.seq)
        except StoreError:
            self._behind = True
            raise
        for body in bodies:
            self._apply(body)
        return bool(bodies)

    async def _was_out_of_date(self) -> bool:
        return self._store.shared and await self._read_on()

    def _apply(self, body: str) -> None:
        entry = follow(self.party, body)
        if isinstance(entry, entries.NodeLost):
            self._store.heard_lost(entry.node)
        self.audience.follow(entry)
        self.audience.tell_all_soon()

    async def _look_again(self, _: int) -> None:
        if self.closed:
            return
        try:
            if self._behind:
                await self._read_on()
            await self._note_presence()
            if self.audience.clients:
                await self._do_what_is_due()
            failure = self._tables.failure
            self._set_trouble(None if failure is None else str(failure.words.values.get("cause", failure)))
        except Damaged as damage:
            await self._give_up(damage)
        except StoreError as error:
            self._set_trouble(str(error))
        except Exception:
            log.exception("a party's timer went wrong, and will try again")
        if self.in_use:
            self.audience.tell_all_soon()
            self._alarm.ring_by(self._clock.steady() + LOOK_MS)

    async def _note_presence(self) -> None:
        while self.in_use and self.party.seq < MAX_ENTRIES:
            if lost := await self._store.lost(sorted(self.party.nodes)):
                await self._commit(entries.NodeLost(lost[0], at=self._clock.now()))
                continue
            node, here = self._store.node, self.audience.present()
            logged = self.party.nodes.get(node, set())
            change = entries.Present(node, sorted(here - logged), sorted(logged - here), at=self._clock.now())
            if here == logged or await self._commit(change):
                return

    async def _do_what_is_due(self) -> None:
        """Whatever is committed, by this server or another, may change what else is due."""
        while not self.closed:
            news = await self._tables.tend(self._was_out_of_date)
            if not news and self._tables.failure is not None:
                return  # With no ticks, the time that nobody can play in does not count.
            if not news:
                due = deadlines.due(
                    self.party, self._clock.now(), self._tables.stalled, self._random, new_code
                )
                if due is None:
                    return
                news = [due]
            for entry in news:
                entry.at = self._clock.now()
                if not await self._commit(entry):
                    break

    def _set_trouble(self, cause: str | None) -> None:
        changed, self._trouble = (cause is None) != (self._trouble is None), cause
        if changed:
            self.audience.broadcast(messages.trouble(cause))

    async def _give_up(self, damage: Damaged) -> None:
        """A closed room is replaced from the log when its people come back, and that judges the log."""
        self.closed = True
        await self._store.report(self.code, damage)
        self._dismiss_all(Refusal(*messages.RELOADING))

    def _dismiss_all(self, why: Refusal) -> None:
        self._farewell = why
        self._alarm.stop()
        self.audience.dismiss_all(why)
