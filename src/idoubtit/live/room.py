"""A table in memory: commit, then acknowledge, then broadcast.

Every server with a socket on a table has a room for it and runs the same timers. Each change is appended
under the next number, so only one can land; whoever loses reads on, and decides again.
"""

import asyncio
import logging
from collections.abc import Callable
from random import Random
from typing import TypeVar

from idoubtit import words
from idoubtit.live import messages
from idoubtit.live.alarm import Alarm
from idoubtit.live.audience import Audience
from idoubtit.live.client import Client
from idoubtit.live.clock import Clock
from idoubtit.live.gallery import Gallery
from idoubtit.live.log_store import Damaged, LogStore, StoreError, Unsure
from idoubtit.live.presence import Presence
from idoubtit.live.replay import refusal_for_damage
from idoubtit.live.replica import Astray, Replica
from idoubtit.live.table_time import TableTime
from idoubtit.live.thinking import Think, Thinking
from idoubtit.tables import commands, entries
from idoubtit.tables.deadlines import ends_by_itself, hurries_people, next_deadline, on_deadline
from idoubtit.tables.decide import MAX_ENTRIES, decide
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import SKEW_MS, Table

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_MS = 1000
STALE_MS = 2000
"""A deadline missed by this much means that no server was running, so nobody could have moved either."""


class Room:
    """Every change goes through the lock and the store, so a table's history cannot fork."""

    def __init__(
        self, code: str, table: Table, store: LogStore, clock: Clock, random: Random, think: Think | None
    ) -> None:
        self.code, self.table = code, table
        self.audience = Audience(table)
        self._touched_at = clock.steady()
        self.trouble: str | None = None
        self.closed = False
        self._farewell = messages.RESTARTING
        """The code and the message that everyone was sent away with."""
        self._store, self._clock, self._random = store, clock, random
        self.time = TableTime(clock)
        self._presence = Presence(table, self.audience, store)
        self._gallery = Gallery(table, self.audience, clock, self.time)
        self._lock = asyncio.Lock()
        self._alarm = Alarm(clock, self._lock, self._look_again)
        self.replica = Replica(code, table, self.audience, self._presence, store, self.time)
        self._next: tuple[int, int | None] = 0, None
        """An entry's number, and the table's next deadline as of that entry."""
        self._not_before = 0
        """By the steady clock."""
        self._thinking = Thinking(table, think)
        self._held_at = 0
        """The number of the entry whose deadline has come before the bots' answer."""
        self._outage: str | None = None
        self._unsure: dict[tuple[str | None, str], tuple[Client, commands.Command]] = {}
        """Requests whose writes may have landed. They are answered once that is known."""
        if ends_by_itself(table):
            self._alarm.ring()

    @property
    def idle(self) -> bool:
        return not (self._presence.anyone or self.busy)

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def unused_ms(self) -> int:
        return self._clock.steady() - self._touched_at

    def touch(self) -> None:
        self._touched_at = self._clock.steady()

    @property
    def _running(self) -> bool:
        """A server with nobody at the table leaves its clocks to those that have."""
        return self._presence.anyone or ends_by_itself(self.table)

    async def enter(self, client: Client, since: int | None) -> None:
        came = self._arrival()
        async with self._lock:
            member = self.table.holder(client.token_hash)
            self._presence.stale = True
            if member is not None and member.kind == "person":
                # Counted as here before it is told anything, so that its first position is a true one.
                self._presence.hold(member.id, self._clock.steady())
                await self._settle(came)
            if self.closed:
                raise Refusal(*self._farewell)
            try:
                await self.audience.admit(client, since, self.time.now())
                self._gallery.greet(client)
                if member is None or member.kind != "person":
                    self._presence.notice_watchers(self._clock.steady())
                if self.trouble is not None:
                    client.send(messages.trouble(self.trouble))
            finally:
                self._schedule()

    def exit(self, client: Client) -> None:
        if client in self.audience.clients:
            self.audience.clients.remove(client)
        self.touch()
        member = self.table.members.get(client.member or 0)
        if member is not None and member.kind == "person":
            self._presence.release(member.id, self._clock.steady())
        else:
            self._presence.notice_watchers(self._clock.steady())
        self._schedule()

    async def command(self, client: Client, command: commands.Command) -> None:
        sharer = None if self.closed else self.replica.share_commit(client, command, self._random)
        came = self._arrival()
        async with self._lock:
            if sharer is not None and sharer.dealt_with:
                return
            await self._settle(came)
            await self._answer(client, command)
            if self._presence.stale and self.trouble is None:
                await self._settle(came)
            self._schedule()

    async def from_the_crowd(self, client: Client, request: messages.Vote | commands.React) -> None:
        """It takes no lock, so that no move waits for it. Raises `Refusal`."""
        if not self.closed:
            self._gallery.take(client, request)
            self._schedule_the_crowd()

    async def look(self, reading: Callable[[Table, int], T]) -> T:
        """What `reading` makes of the table and the time, for a request that has no socket."""
        came = self._arrival()
        async with self._lock:
            await self._settle(came)
            self._schedule()
            return reading(self.table, self.time.now())

    async def act(self, deciding: Callable[[Table, int], entries.Entry]) -> None:
        """Commit what `deciding` makes of the table and the time, for a request that has no socket."""
        came = self._arrival()
        async with self._lock:
            await self._settle(came)
            try:
                while not self.closed:
                    if self.trouble is not None:
                        raise StoreError(self.trouble)
                    if await self.replica.commit(deciding(self.table, self.time.now()), None):
                        return await self._settle(came)
            except (Astray, Damaged) as error:
                await self._give_up(error)
            except StoreError as error:
                self._set_trouble(str(error))
                raise Refusal("unavailable", words.message("refused_not_saved", cause=str(error))) from error
            finally:
                self._schedule()
            raise Refusal(*self._farewell)

    async def rest(self) -> None:
        """Until whatever it is doing now, or has queued, is done."""
        async with self._lock:
            pass

    async def catch_up(self) -> None:
        """Be as new as the store, which may be ahead of the news. Raises `StoreError`."""
        async with self._lock:
            try:
                if not self.closed and await self.replica.read_on():
                    self._alarm.ring()
            except (Astray, Damaged) as error:
                await self._give_up(error)

    def hear(self, seq: int, body: str | None) -> None:
        """Another server has added an entry."""
        if seq > self.table.seq and self.replica.heard.get(seq) is None:
            self.replica.heard[seq] = body
            self._alarm.ring()

    def nodes_changed(self) -> None:
        self._presence.stale = True
        self._alarm.ring()

    def outage(self, cause: str) -> None:
        self._outage = cause
        self._alarm.ring()

    async def close(self, code: str, message: words.Message) -> None:
        """Finish the entry in hand, then send everyone away."""
        self.closed = True
        async with self._lock:
            self._dismiss_all(code, message)

    async def _answer(self, client: Client, command: commands.Command) -> None:
        """One answer: now, or once the store can say. None after a `bye`, which asks for a resend."""
        if self.closed:
            return
        key = client.token_hash, command.id
        try:
            if key in self._unsure:
                self._unsure[key] = client, command
            else:
                await self._carry_out(client, command)
        except Refusal as refusal:
            client.send(messages.refused(command, refusal))
        except (Astray, Damaged) as error:
            await self._give_up(error)
        except Unsure as error:
            self._unsure[key] = client, command
            for sharer in self.replica.sharers:
                self._unsure[sharer.client.token_hash, sharer.command.id] = sharer.client, sharer.command
                sharer.dealt_with = True
            self._set_trouble(str(error))
        except StoreError as error:
            self._set_trouble(str(error))
            message = words.message("refused_not_saved", cause=str(error))
            client.send(messages.refused(command, Refusal("unavailable", message)))
        except Exception:
            log.exception("a request went wrong")
            client.send(messages.refused(command, Refusal("invalid", words.message("refused_fault"))))

    async def _carry_out(self, client: Client, command: commands.Command) -> None:
        while True:
            member = self.table.holder(client.token_hash)
            if member is not None and command.id in member.commands:
                client.send(messages.encode(messages.Ack(command.id, member.commands[command.id])))
                return
            if self.trouble is not None:
                raise StoreError(self.trouble)
            try:
                entry = decide(self.table, client.token_hash, command, self.time.now(), self._random)
            except Refusal:
                # What is wrong here may be right after entries that this server has yet to hear of.
                if self._store.shared and await self.replica.read_on():
                    continue
                raise
            if await self.replica.commit(entry, client):
                return

    def _arrival(self) -> int:
        """When a request that has just been read came, by the steady clock.

        If a deadline has passed that the alarm has yet to ring for, the server was not listening, and the
        request may have lain unread since before it.
        """
        now, deadline = self._clock.steady(), self._next[1]
        if deadline is not None and self._alarm.rang_at < (due := self.time.steady_at(deadline)) <= now:
            return due - 1
        return now

    async def _settle(self, came: int) -> None:
        """Commit all that is due, so that a command meets the table as it should be by now.

        People's time is judged as of `came`, when the caller joined the queue for the lock, since a move
        that arrived in time may be this one or the next.
        """
        if self.closed:
            return
        try:
            if self._outage is not None:
                cause, self._outage = self._outage, None
                raise StoreError(cause)
            if self.replica.heard:
                await self.replica.follow()
            if self.trouble is not None:
                await self._recover()
            while not self.closed and (entry := await self._due(came)) is not None:
                await self.replica.commit(entry, None)
        except (Astray, Damaged) as error:
            await self._give_up(error)
        except StoreError as error:
            self._set_trouble(str(error))
        except Exception:
            # Nothing has changed, so the table is sound: most likely a bot stumbled.
            log.exception("a table's timer went wrong, and will try again")
            self._not_before = self._clock.steady() + RETRY_MS
        if self._unsure and self.trouble is None:
            unsure, self._unsure = self._unsure, {}
            for client, command in unsure.values():
                await self._answer(client, command)

    async def _due(self, came: int) -> entries.Entry | None:
        presence, steady = self._presence, self._clock.steady()
        step, now = self.time.step(steady), self.time.at(steady)
        if step and self.table.seq < MAX_ENTRIES:
            return entries.Resumed(step, at=now + step)
        deadline = self._deadline()
        if deadline is not None and self._out_of_date(deadline, now) and self.table.playing:
            return entries.Resumed(at=now)
        presence.expire(steady)
        if presence.stale and self._running and (entry := await presence.next_entry()) is not None:
            entry.at = self.time.now()
            return entry
        if deadline is None or now < deadline:
            return None
        if self.time.at(came) < deadline and hurries_people(self.table):
            return None
        if (thought := self._thinking.unfinished()) is not None:
            self._held_at = self.table.seq
            thought.add_done_callback(self._go_on)
            return None
        return on_deadline(self.table, now, self._random)

    def _out_of_date(self, deadline: int, now: int) -> bool:
        """Long missed; or set by a fast clock, where nobody's arrival will put the log's date right."""
        if now - max(deadline, self.replica.changed_at) > STALE_MS:
            return True
        return now < self.table.changed_at - SKEW_MS and not self._presence.anyone

    def _go_on(self, _: object) -> None:
        self._held_at, self._not_before = 0, self._clock.steady()
        self._alarm.ring()

    def _deadline(self) -> int | None:
        if not self._running or self._held_at == self.table.seq:
            return None
        if self._next[0] != self.table.seq:
            self._next = self.table.seq, next_deadline(self.table)
            self._thinking.look_ahead()
        return self._next[1] and max(self._next[1], self.time.at(self._not_before))

    async def _recover(self) -> None:
        # Nobody could move meanwhile, so the clocks start afresh. This also takes the number of any write
        # that is in doubt: either that one is found to have landed, or now it never can.
        while self._presence.anyone and not await self.replica.commit(
            entries.Resumed(at=self.time.now()), None
        ):
            pass
        self._set_trouble(None)

    def _set_trouble(self, cause: str | None) -> None:
        changed, self.trouble = (cause is None) != (self.trouble is None), cause
        if changed:
            for client in list(self.audience.clients):
                client.send(messages.trouble(cause))

    def _schedule(self) -> None:
        if self.closed:
            return
        if self.trouble is not None:
            if self._running:
                self._alarm.ring_by(self._clock.steady() + RETRY_MS)
            return
        if (deadline := self._deadline()) is not None:
            self._alarm.ring_by(self.time.steady_at(deadline))
        if (look := self._presence.next_look) is not None:
            self._alarm.ring_by(look)
        self._schedule_the_crowd()

    def _schedule_the_crowd(self) -> None:
        if self.trouble is None and (due := self._gallery.next_look) is not None:
            if due <= self._clock.steady():
                self._alarm.ring()
            else:
                self._alarm.ring_by(due)

    async def _look_again(self, came: int) -> None:
        await self._settle(came)
        try:
            if self.trouble is None and not self.closed:
                await self._gallery.write(self.replica.commit)
        except (Astray, Damaged) as error:
            await self._give_up(error)
        except StoreError as error:
            self._set_trouble(str(error))
        self._schedule()

    async def _give_up(self, error: Astray | Damaged) -> None:
        """The hub replaces a closed room from the log, if it can, when its players come back."""
        self.closed = True
        if self.replica.suspect and isinstance(error, Astray):
            error = Damaged("it goes wrong again as soon as it is loaded", self.table.seq + 1)
        self.replica.suspect = True
        if isinstance(error, Damaged):
            await self._store.report(self.code, error)
            refusal = refusal_for_damage(error)
            self._dismiss_all(refusal.code, refusal.words)
        else:
            self._dismiss_all(*messages.RELOADING)

    def _dismiss_all(self, code: str, message: words.Message) -> None:
        self._farewell = code, message
        self._alarm.stop()
        for client in list(self.audience.clients):
            client.dismiss(Refusal(code, message))
