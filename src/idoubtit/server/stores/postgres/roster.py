"""Which servers are alive. Each keeps a row fresh; a row deleted is a name that never comes back."""

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import suppress

from idoubtit.live.clock import Clock
from idoubtit.live.log_store import StoreError, Subscriber, new_node
from idoubtit.server.stores.postgres.link import Link
from idoubtit.server.stores.postgres.schema import check_version

log = logging.getLogger(__name__)

LISTENER = "idoubtit listener"
BEAT_SECONDS = 0.5
SILENCE_SECONDS = 3.0
"""A server that has not been heard from for so long is lost."""
FRESH_SECONDS = 1.5
GOOD_TRIP_SECONDS = 0.05
STEP_MS = 250
"""A reading that is further out than its trip explains by this much shows that the clock was set."""

_JOIN = "INSERT INTO idoubtit.nodes VALUES ($1, pg_backend_pid(), clock_timestamp()) ON CONFLICT DO NOTHING"
# Silence counts against others only if this server's last beat was recent: if not, the database was away.
_BEAT = """
    WITH me AS (
        UPDATE idoubtit.nodes SET seen_at = clock_timestamp(), pid = pg_backend_pid() WHERE node = $1
        RETURNING node
    ), lost AS (
        DELETE FROM idoubtit.nodes WHERE node IN (
            SELECT other.node FROM idoubtit.nodes other, idoubtit.nodes mine
            WHERE mine.node = $1 AND other.node <> $1 AND mine.seen_at > now() - $5 * interval '1 s'
            AND ($2 AND other.pid NOT IN (SELECT pid FROM pg_stat_activity)
                OR $3 AND other.seen_at < now() - $4 * interval '1 s')
            FOR UPDATE OF other SKIP LOCKED
        ) RETURNING node, pid
    )
    SELECT EXISTS (SELECT FROM me) AS listed, ARRAY(SELECT pid FROM lost) AS pids,
        ARRAY(SELECT node FROM idoubtit.nodes EXCEPT SELECT node FROM lost) AS nodes,
        (SELECT version FROM idoubtit.about) AS version,
        (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS now
"""
# A frozen server reads no news, and PostgreSQL would keep all of it for that listener until its queue filled.
_HANG_UP = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = ANY($1)
    AND application_name = '{LISTENER}' AND usename = current_user AND datname = current_database()
"""


class Roster:
    def __init__(self, link: Link, clock: Clock, subscriber: Subscriber) -> None:
        self.node = new_node()
        self.failure: StoreError | None = None
        self.doubted = False
        self._link, self._clock, self._subscriber = link, clock, subscriber
        self._live: set[str] = set()
        self._lost: set[str] = set()
        self._joined = False
        self._beat_at = self._steady_since = 0.0
        self._beats = 0
        self._best_trip = float("inf")
        self._turn = asyncio.Lock()

    @property
    def fresh(self) -> bool:
        return self._link.connected and time.monotonic() - self._beat_at < FRESH_SECONDS

    async def lost(self, nodes: Collection[str]) -> list[str]:
        if self.failure is not None:
            raise StoreError(*self.failure.args)
        # A server joins before it writes, so a beat begun after reading its name settles the matter.
        strangers = {node for node in nodes if node not in self._live and node not in self._lost}
        if strangers or self.doubted or not self.fresh:
            await self.beat()
            self._lost |= strangers - self._live
        return [node for node in nodes if node in self._lost]

    async def beat(self) -> None:
        """Returns after a beat that began no sooner than this call."""
        asked = self._beats
        async with self._turn:
            if self._beats == asked:
                self._beats += 1
                await self._try_beat()
            if self.failure is not None:
                raise StoreError(*self.failure.args)

    async def _try_beat(self) -> None:
        try:
            await self._beat()
        except StoreError as error:
            if self.failure is None and self._beat_at:
                log.warning("lost the database", extra={"cause": str(error)})
                self._subscriber.outage(str(error))
            self.failure = StoreError(*error.args)
        else:
            if self.failure is not None:
                log.warning("found the database again")
                self.failure = None
                self._subscriber.nodes_changed()

    async def _beat(self) -> None:
        first = not self._beat_at
        if not self.fresh or self.failure is not None:
            self._steady_since = time.monotonic()
        # After a break the others get time to come back too. A server that starts has had no break, and
        # must know at once that the one it replaces is gone.
        steady = time.monotonic() - self._steady_since > SILENCE_SECONDS
        while True:
            if not self._joined:
                await self._link.fetch(_JOIN, self.node)
                self._joined = True
            sent = time.monotonic()
            ((listed, pids, nodes, version, now),) = await self._link.fetch(
                _BEAT, self.node, steady or first, steady, SILENCE_SECONDS, FRESH_SECONDS
            )
            if listed:
                break
            log.warning("taken for lost by another server, so rejoining under a new name")
            self.node, self._joined, steady = new_node(), False, False
        self._beat_at, self.doubted = sent, False
        self._set_clock(now, time.monotonic() - sent)
        check_version(version)
        gone, self._live = self._live - set(nodes), set(nodes)
        self._lost = (self._lost | gone) - self._live
        if gone:
            self._subscriber.nodes_changed()
        if pids:
            log.warning("other servers are lost", extra={"count": len(pids)})
            with suppress(StoreError):
                await self._link.fetch(_HANG_UP, pids)

    def _set_clock(self, now: int, trip: float) -> None:
        """A reading is wrong by up to half its round trip, so a slow one is used only for want of better."""
        stepped = abs(now - self._clock.now()) > trip * 1000 + STEP_MS
        if stepped or trip <= max(self._best_trip * 2, GOOD_TRIP_SECONDS):
            self._clock.set(now + int(trip * 500))
        self._best_trip = min(self._best_trip, trip)

    async def leave(self) -> None:
        """So that the others need not wait to find out."""
        if self.failure is None and self._joined:
            with suppress(StoreError):
                await self._link.fetch("DELETE FROM idoubtit.nodes WHERE node = $1", self.node)
