"""How long a part of Review may go on, so that a very long game is answered in part and not refused."""

import time

LONGEST_WAIT = 12.0
"""Seconds by the clock, however little of a busy processor that gave. It is well inside a worker's limit."""


class Allowance:
    """Of the processor's time, so that an answer seldom depends on what else the server is doing."""

    def __init__(self, seconds: float) -> None:
        self._work_until, self._wait_until = time.thread_time() + seconds, time.monotonic() + LONGEST_WAIT

    @property
    def spent(self) -> bool:
        return time.thread_time() > self._work_until or time.monotonic() > self._wait_until
