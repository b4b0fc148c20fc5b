"""How long a part of Review may go on, so that a very long game is answered in part and not refused."""

import sys
import time
from collections.abc import Callable

LONGEST_WAIT = 12.0
"""Seconds by the clock, however little of a busy processor that gave. It is well inside a worker's limit."""
# A browser does not tell the processor's time, so there only the wait counts.
_worked: Callable[[], float] = (lambda: 0.0) if sys.platform == "emscripten" else time.thread_time


class Allowance:
    """Of the processor's time, so that an answer seldom depends on what else the server is doing."""

    def __init__(self, seconds: float) -> None:
        self._work_until, self._wait_until = _worked() + seconds, time.monotonic() + LONGEST_WAIT

    @property
    def spent(self) -> bool:
        return _worked() > self._work_until or time.monotonic() > self._wait_until
