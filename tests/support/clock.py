import asyncio
import heapq
import itertools
from dataclasses import dataclass, field

from idoubtit.server.clock import Clock

START = 1_800_000_000_000


@dataclass(order=True)
class _Timer:
    when: int
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class FakeClock(Clock):
    """Stands still until a test moves it."""

    def __init__(self, now=START):
        self._now = now
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self._now

    def call_at(self, when, callback):
        timer = _Timer(when, next(self._order), callback)
        heapq.heappush(self._timers, timer)
        if when <= self._now:
            asyncio.get_running_loop().call_soon(self.advance, 0)
        return timer

    def next_timer(self):
        return min((timer.when for timer in self._timers if timer.callback), default=None)

    def advance(self, ms):
        self._now += ms
        while self._timers and self._timers[0].when <= self._now:
            if callback := heapq.heappop(self._timers).callback:
                callback()
