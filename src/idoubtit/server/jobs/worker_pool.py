"""A few low-priority processes for proofs, reviews and puzzles, so that no amount of them can slow a game.

Not `ProcessPoolExecutor`: that cannot stop one stuck job, a dead worker breaks it, and its workers
outlive a server that is killed.
"""

import asyncio
from asyncio.subprocess import Process
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from idoubtit import words
from idoubtit.server.jobs import processes
from idoubtit.server.jobs.processes import JOB_SECONDS, Lost, Unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")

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


class Pool:
    """Workers start when first needed. The last one used is used next, since its caches are warm."""

    def __init__(self, job_seconds: float = JOB_SECONDS) -> None:
        self._job_seconds = job_seconds
        self._free = asyncio.Semaphore(WORKERS)
        self._idle: list[Process] = []
        self._alive: set[Process] = set()
        self._addresses: WeakValueDictionary[Hashable, _Address] = WeakValueDictionary()
        self._jobs = 0
        self._closed = False

    async def run(self, address: Hashable, function: Callable[[*Args], T], *args: *Args) -> T:
        asker = self._addresses.setdefault(address, _Address())
        if self._jobs >= MAX_JOBS or asker.jobs >= MAX_JOBS_EACH:
            raise Unavailable(words.message("refused_busy"))
        self._jobs += 1
        asker.jobs += 1
        try:
            async with asyncio.timeout(WAIT_SECONDS) as limit, asker.turn, self._free:
                limit.reschedule(asyncio.get_running_loop().time() + self._job_seconds)
                failed, result = await self._call(processes.framed(function, args))
        except TimeoutError:
            raise Unavailable(words.message("refused_out_of_time")) from None
        finally:
            self._jobs -= 1
            asker.jobs -= 1
        if failed:
            raise result
        return cast(T, result)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*map(self._stop, list(self._alive)))

    async def _call(self, job: bytes) -> tuple[bool, Any]:
        """A job that loses its worker is tried once more, on a new one: the other idle ones may be as bad."""
        try:
            return await self._call_on(await self._worker(), job)
        except Lost:
            if self._closed:
                raise
            idle, self._idle = self._idle, []
            await asyncio.gather(*map(self._stop, idle))
            return await self._call_on(await self._start(), job)

    async def _call_on(self, worker: Process, job: bytes) -> tuple[bool, Any]:
        assert worker.stdin
        watching = asyncio.create_task(processes.stop_if_hung(worker, lambda: job))
        try:
            worker.stdin.write(job)
            await worker.stdin.drain()
            reply = await processes.reply_of(worker)
        except BaseException as error:
            # Whether it died, hung or was abandoned, its next reply could not be trusted.
            await self._stop(worker)
            if isinstance(error, processes.BROKEN):
                raise processes.lost(worker) from None
            raise
        finally:
            watching.cancel()
        self._idle.append(worker)
        return reply

    async def _worker(self) -> Process:
        while self._idle:
            worker = self._idle.pop()
            if worker.returncode is None:
                return worker
            await self._stop(worker)
        return await self._start()

    async def _start(self) -> Process:
        worker = await processes.start(NICENESS)
        self._alive.add(worker)
        return worker

    async def _stop(self, worker: Process) -> None:
        await processes.stop(worker)
        self._alive.discard(worker)  # Not before, so that closing waits for it too.
