"""Waking a room: at its next deadline, or as soon as can be."""

import asyncio
from collections.abc import Awaitable, Callable

from idoubtit.server.clock import Clock, Timer


class Alarm:
    """Runs `look` under the lock. Asking again before it has begun changes nothing."""

    def __init__(self, clock: Clock, lock: asyncio.Lock, look: Callable[[], Awaitable[None]]) -> None:
        self._clock, self._lock = clock, lock
        self._look: Callable[[], Awaitable[None]] | None = look
        self._timer: Timer | None = None
        self._due: int | None = None
        self._rung = False
        self._tasks: set[asyncio.Task[None]] = set()

    def ring_by(self, due: int) -> None:
        # One that rings early only looks again, which is cheaper than moving it at every entry.
        if self._look and (self._due is None or due < self._due):
            self._cancel()
            self._timer, self._due = self._clock.call_at(due, self._time_is_up), due

    def ring(self) -> None:
        if self._look and not self._rung:
            self._rung = True
            task = asyncio.create_task(self._run())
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
        self._timer = self._due = None
        self.ring()

    async def _run(self) -> None:
        async with self._lock:
            self._rung = False
            if self._look:
                await self._look()
