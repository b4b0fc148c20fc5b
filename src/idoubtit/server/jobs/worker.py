"""One worker process with a queue of jobs, which it does in order and may keep notes between."""

import asyncio
import logging
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

import psutil

from idoubtit import words
from idoubtit.server.jobs.child_process import LENGTH
from idoubtit.tables.refusal import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")

JOB_SECONDS = 20.0
LOOK_SECONDS, STILL_LOOKS = 0.25, 6
"""Looks are counted, not seconds, so that a pause of the server's own is not held against a worker."""

_AT_WORK = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_BROKEN_PIPE = (EOFError, OSError, RuntimeError)
# The priority drops before the imports, which are most of a worker's start.
_START = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
if hasattr(os, "nice"):
    os.nice(int(sys.argv[2]))
from idoubtit.server.jobs.child_process import serve
serve(int(sys.argv[1]))
"""

log = logging.getLogger(__name__)


class Lost(Refusal):
    """The worker died, or was ended because it hung. Another may well do the same job."""

    def __init__(self) -> None:
        super().__init__("unavailable", words.message("refused_lost_place"))


class Worker:
    """Once its process has died, hung or overrun it is `broken`, and whatever that kept is gone."""

    def __init__(self, niceness: int) -> None:
        self.broken = False
        self._waiting: deque[tuple[float, asyncio.Future[Any]]] = deque()
        self._unsent: list[bytes] = []
        self._process: Process | None = None
        self._answered_at = 0.0
        self._overran = False
        self.life = asyncio.create_task(self._live(niceness))
        """Done when the process is gone."""
        self.life.add_done_callback(self._fail_the_rest)

    @property
    def wait_seconds(self) -> float:
        """How long the oldest job has waited, not counting the process's start."""
        return time.monotonic() - self._waiting[0][0] if self._waiting and self._answered_at else 0.0

    @property
    def backlog_seconds(self) -> float:
        """How long the oldest job has waited while others were answered. A stall does not add to it."""
        return max(self._answered_at - self._waiting[0][0], 0.0) if self._waiting else 0.0

    def run(self, function: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        """All of it must pickle. A `CheatError` is raised again here."""
        if self.broken:
            raise Lost
        loop, job = asyncio.get_running_loop(), pickle.dumps((function, args), pickle.HIGHEST_PROTOCOL)
        if not self._unsent:
            loop.call_soon(self._send)  # All that one turn of the loop asks goes in one write.
        self._unsent += LENGTH.pack(len(job)), job
        self._waiting.append((time.monotonic(), loop.create_future()))
        return self._waiting[-1][1]

    def stop(self) -> None:
        if not self.broken:
            self.broken = True
            self.life.cancel()

    def _send(self) -> None:
        if self._process and self._process.stdin and not self.broken:
            jobs, self._unsent = self._unsent, []
            with suppress(*_BROKEN_PIPE):  # Reading finds that out too.
                self._process.stdin.write(b"".join(jobs))

    async def _live(self, niceness: int) -> None:
        try:
            process = self._process = await _start(niceness)
        except OSError as error:
            log.warning("cannot start a worker process: %s", error)
            return
        assert process.stdin and process.stdout
        watching = asyncio.create_task(self._watch(process.pid))
        try:
            self._send()
            while True:
                (size,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
                failed, value = pickle.loads(await process.stdout.readexactly(size))
                self._answered_at, (_, result) = time.monotonic(), self._waiting.popleft()
                if not result.done():
                    (result.set_exception if failed else result.set_result)(value)
        except _BROKEN_PIPE:
            pass
        finally:
            meant, self.broken = self.broken, True
            watching.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            process.stdin.close()
            status = await process.wait()
            if not meant:
                log.warning("a worker process stopped with status %s", status)

    async def _watch(self, pid: int) -> None:
        """It has hung if it owes a job, and for a while has neither run nor been waiting to.

        Silence would not do: on a busy machine a worker of low priority is silent for long.
        """
        job, used, looks, still = None, 0.0, 0, 0
        while still < STILL_LOOKS and not self._overran:
            await asyncio.sleep(LOOK_SECONDS)
            earlier, job = job, self._waiting[0] if self._waiting else None
            if job is None or job is not earlier:
                looks = still = 0
                continue
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(pid)
                before, used = used, sum(process.cpu_times()[:2])
                still = 0 if process.status() in _AT_WORK or used > before else still + 1
            looks += 1
            self._overran = looks * LOOK_SECONDS >= JOB_SECONDS
        log.warning("a worker process has %s", "run out of time" if self._overran else "hung")
        self.stop()

    def _fail_the_rest(self, _: object) -> None:
        self.broken = True
        for place, (_, result) in enumerate(self._waiting):
            if not result.done():
                result.set_exception(out_of_time() if self._overran and place == 0 else Lost())
        self._waiting.clear()


def out_of_time() -> Refusal:
    return Refusal("unavailable", words.message("refused_out_of_time"))


async def _start(niceness: int) -> Process:
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    env = {**os.environ, **one_thread, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = (sys.executable, "-P", "-c", _START, str(os.getpid()), str(niceness))
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env)
