"""One worker process with a queue of small jobs, which it does in order and may keep notes between."""

import asyncio
import time
from asyncio.subprocess import Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from idoubtit.server.jobs import processes
from idoubtit.server.jobs.processes import JOB_SECONDS, Lost, Unavailable
from idoubtit.server.jobs.worker_pool import Args, T


class Lane:
    """Once its process has died or hung it is `broken`, and whatever that kept is gone."""

    def __init__(self, niceness: int, job_seconds: float = JOB_SECONDS) -> None:
        self.broken = False
        self._job_seconds = job_seconds
        self._waiting: deque[tuple[float, asyncio.Future[Any]]] = deque()
        self._unsent: list[bytes] = []
        self._worker: Process | None = None
        self._answered_at = 0.0
        self._running = asyncio.create_task(self._run(niceness))

    @property
    def wait_seconds(self) -> float:
        """How long the oldest job has waited, not counting the process's start."""
        return time.monotonic() - self._waiting[0][0] if self._waiting and self._answered_at else 0.0

    @property
    def backlog_seconds(self) -> float:
        """How long the oldest job has waited while others were answered. A stall does not add to it."""
        return max(self._answered_at - self._waiting[0][0], 0.0) if self._waiting else 0.0

    def run(self, function: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        if self.broken:
            raise Lost
        loop = asyncio.get_running_loop()
        if not self._unsent:
            loop.call_soon(self._send)  # All that one turn of the loop asks goes in one write.
        self._unsent.append(processes.framed(function, args))
        self._waiting.append((time.monotonic(), loop.create_future()))
        return self._waiting[-1][1]

    async def close(self) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])

    def _send(self) -> None:
        if self._worker and self._worker.stdin and not self.broken:
            jobs, self._unsent = self._unsent, []
            with suppress(*processes.BROKEN):  # Reading finds that out too.
                self._worker.stdin.write(b"".join(jobs))

    async def _run(self, niceness: int) -> None:
        try:
            with suppress(Unavailable):
                self._worker = await processes.start(niceness)
                self._send()
                await self._read(self._worker)
        finally:
            self.broken = True
            for _, result in self._waiting:
                if not result.done():
                    result.set_exception(Lost())
            self._waiting.clear()
            if self._worker is not None:
                await processes.stop(self._worker)

    async def _read(self, worker: Process) -> None:
        watches = processes.stop_if_hung(worker, self._owed), self._stop_if_endless(worker)
        watching = [asyncio.create_task(watch) for watch in watches]
        try:
            while True:
                failed, value = await processes.reply_of(worker)
                self._answered_at, (_, result) = time.monotonic(), self._waiting.popleft()
                if not result.done():
                    (result.set_exception if failed else result.set_result)(value)
        except processes.BROKEN:
            await processes.stop(worker)
            raise processes.lost(worker) from None
        finally:
            for task in watching:
                task.cancel()

    def _owed(self) -> object:
        return self._waiting[0] if self._waiting else None

    async def _stop_if_endless(self, worker: Process) -> None:
        while True:
            first = self._owed()
            await asyncio.sleep(self._job_seconds)
            if first is not None and self._owed() is first:
                await processes.stop(worker)
