"""Waking a room: at its next deadline, or as soon as can be."""

import asyncio
from collections.abc import Awaitable, Callable

from idoubtit.live.clock import Clock, Timer

LATE_MS = 5
TURNS_TO_READ = 3
"""Of the event loop: to poll the sockets, to wake their readers, and for those to queue for the lock."""


class Alarm:
    """Runs `look` under the lock. Asking again before it has begun changes nothing.

    Its times are by the steady clock.
    """

    def __init__(self, clock: Clock, lock: asyncio.Lock, look: Callable[[int], Awaitable[None]]) -> None:
        self.rang_at = clock.steady()
        """When its time was last up. All that had reached the server by then has been read."""
        self._clock, self._lock = clock, lock
        self._look: Callable[[int], Awaitable[None]] | None = look
        self._timer: Timer | None = None
        self._due: int | None = None
        self._rung = False
        self._tasks: set[asyncio.Task[None]] = set()

    def ring_by(self, due: int) -> None:
        # One that rings early only looks again, which is cheaper than moving it at every entry.
        if self._look and (self._due is None or due < self._due):
            self._cancel()
            self._timer, self._due = self._clock.call_in(due - self._clock.steady(), self._time_is_up), due

    def ring(self) -> None:
        if self._look and not self._rung:
            self._rung = True
            task = asyncio.create_task(self._run(self.rang_at))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        # Which also frees the room at once, with no cycle for the collector to find.
        self._look = None
        self._cancel()

    def _cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._due = None

    def _time_is_up(self) -> None:
        now = self._clock.steady()
        late = self._due is not None and now - self._due > LATE_MS
        self._timer = self._due = None
        # A server that was held up has yet to read the moves that came in time meanwhile.
        self._ring_after(TURNS_TO_READ if late else 0, now)

    def _ring_after(self, turns: int, now: int) -> None:
        if turns:
            asyncio.get_running_loop().call_soon(self._ring_after, turns - 1, now)
        else:
            self.rang_at = max(self.rang_at, now)
            self.ring()

    async def _run(self, came: int) -> None:
        async with self._lock:
            self._rung = False
            if self._look:
                await self._look(came)
