"""The one place in a host that knows the time. Tests put a fake clock in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._offset: int | None = None

    def now(self) -> int:
        """The date, in milliseconds since 1970. It steps when the system's or the database's does."""
        return int(time.time() * 1000) if self._offset is None else self.steady() + self._offset

    def steady(self) -> int:
        """Milliseconds that only run evenly, for measuring how long things take within this process."""
        return int(time.monotonic() * 1000)

    def set(self, now: int) -> None:
        """Servers that share a database all keep its time, and not their own systems'."""
        self._offset = now - self.steady()

    def call_at(self, when: int, callback: Callable[[], None]) -> Timer:
        """As long from now as `when` is. A step in the date meanwhile does not move it."""
        return self.call_in(when - self.now(), callback)

    def call_in(self, ms: int, callback: Callable[[], None]) -> Timer:
        # The extra millisecond covers the loop's rounding, so that the time has come by then.
        return asyncio.get_running_loop().call_later(max(0, ms + 1) / 1000, callback)
