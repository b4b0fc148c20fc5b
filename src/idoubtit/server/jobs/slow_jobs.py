"""Proofs, reviews and puzzles, in turn and at low priority, so that no amount of them can slow a game."""

import asyncio
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from idoubtit import words
from idoubtit.server.jobs.pool import Pool
from idoubtit.server.jobs.worker import Args, Lost, T, out_of_time
from idoubtit.tables.refusal import Refusal

WORKERS, NICENESS = 3, 10
MAX_JOBS = 1000
MAX_JOBS_EACH = 300
"""Waiting or running, for one address. A whole school may share one."""
WAIT_SECONDS = 60.0


class _Address:
    """It may have all the workers but one, so that it cannot keep the others waiting."""

    def __init__(self) -> None:
        self.turn = asyncio.Semaphore(WORKERS - 1)
        self.jobs = 0


class SlowJobs:
    """Each has a worker to itself."""

    def __init__(self) -> None:
        self.pool = Pool(WORKERS, NICENESS)
        self._free = asyncio.Semaphore(WORKERS)
        self._addresses: WeakValueDictionary[Hashable, _Address] = WeakValueDictionary()
        self._jobs = 0

    async def run(self, address: Hashable, function: Callable[[*Args], T], *args: *Args) -> T:
        asker = self._addresses.setdefault(address, _Address())
        if self._jobs >= MAX_JOBS or asker.jobs >= MAX_JOBS_EACH:
            raise Refusal("unavailable", words.message("refused_busy"))
        self._jobs += 1
        asker.jobs += 1
        try:
            async with asyncio.timeout(WAIT_SECONDS) as waiting, asker.turn, self._free:
                waiting.reschedule(None)
                try:
                    return await self._attempt(function, *args)
                except Lost:
                    self.pool.stop_idle()  # They may be as bad.
                    return await self._attempt(function, *args)
        except TimeoutError:
            raise out_of_time() from None
        finally:
            self._jobs -= 1
            asker.jobs -= 1

    async def _attempt(self, function: Callable[[*Args], T], *args: *Args) -> T:
        worker = self.pool.take()
        try:
            return await worker.run(function, *args)
        except asyncio.CancelledError:
            worker.stop()  # Or the next job would wait behind one that nobody wants.
            raise
        finally:
            self.pool.give_back(worker)
