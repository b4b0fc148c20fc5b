import asyncio
import heapq
import itertools
from dataclasses import dataclass, field

from idoubtit.live.alarm import TURNS_TO_READ
from idoubtit.live.clock import Clock

START = 1_800_000_000_000


async def rest(rooms):
    """Until every table has finished what it was doing."""
    for _ in range(3 + TURNS_TO_READ):
        await asyncio.sleep(0)
        parties = rooms.parties.rooms.values() if hasattr(rooms, "parties") else ()
        for room in [*parties, *rooms.rooms.values()]:
            await room.rest()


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
        self._steady, self._epoch = 0, now
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self._epoch + self._steady

    def steady(self):
        return self._steady

    def jump(self, ms):
        """Step the date alone, either way, as a correction or a laptop's sleep does. No timer moves."""
        self._epoch += ms

    def call_in(self, ms, callback):
        timer = _Timer(self._steady + ms, next(self._order), callback)
        heapq.heappush(self._timers, timer)
        if ms <= 0:
            asyncio.get_running_loop().call_soon(self.advance, 0)
        return timer

    def next_timer(self):
        return min((self._epoch + timer.when for timer in self._timers if timer.callback), default=None)

    def advance(self, ms):
        self._steady += ms
        while self._timers and self._timers[0].when <= self._steady:
            if callback := heapq.heappop(self._timers).callback:
                callback()

    async def run_for(self, ms, rooms):
        """Move on, stopping at each timer on the way."""
        end = self.now() + ms
        await rest(rooms)
        while (due := self.next_timer()) is not None and due <= end:
            self.advance(max(0, due - self.now()))
            await rest(rooms)
        self.advance(end - self.now())
