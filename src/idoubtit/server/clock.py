"""The server's clock, which is the only clock. Tests put a fake one in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Milliseconds since 1970. It runs evenly, whatever happens to the system's time."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> int:
        return int((time.monotonic() + self._offset) * 1000)

    def set(self, now: int) -> None:
        """Servers that share a database all keep its time."""
        self._offset = now / 1000 - time.monotonic()

    def call_at(self, when: int, callback: Callable[[], None]) -> Timer:
        # The extra millisecond covers the loop's rounding, so that `when` has come by then.
        return asyncio.get_running_loop().call_later(max(0, when + 1 - self.now()) / 1000, callback)
