"""A few low-priority processes for proofs and reviews, so that no amount of them can slow a game.

Not `ProcessPoolExecutor`: that cannot stop one stuck job, a dead worker breaks it, and its workers
outlive a server that is killed.
"""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from idoubtit import words
from idoubtit.server.jobs.child_process import LENGTH
from idoubtit.tables.refusal import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")

WORKERS = 2
MAX_JOBS = 256
MAX_JOBS_EACH = 64
"""Waiting or running, for one address. A classroom may share one."""
WAIT_SECONDS = 10.0
JOB_SECONDS = 20.0

_log = logging.getLogger(__name__)


class Unavailable(Refusal):
    """The pool is full, or the job took too long or lost its worker. Left alone, it becomes a 503."""

    def __init__(self, why: words.Message) -> None:
        super().__init__("unavailable", why)


class _Client:
    """One address gets one worker at a time, so that it cannot keep the others waiting."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.jobs = 0


class Pool:
    """Workers start when first needed. The last one used is used next, since its caches are warm."""

    def __init__(self, workers: int = WORKERS, job_seconds: float = JOB_SECONDS) -> None:
        self._job_seconds = job_seconds
        self._free = asyncio.Semaphore(workers)
        self._idle: list[Process] = []
        self._alive: set[Process] = set()
        self._clients: WeakValueDictionary[Hashable, _Client] = WeakValueDictionary()
        self._jobs = 0

    async def run(self, address: Hashable, function: Callable[[*Args], T], *args: *Args) -> T:
        client = self._clients.setdefault(address, _Client())
        if self._jobs >= MAX_JOBS or client.jobs >= MAX_JOBS_EACH:
            raise Unavailable(words.message("refused_busy"))
        self._jobs += 1
        client.jobs += 1
        try:
            async with asyncio.timeout(WAIT_SECONDS) as limit, client.turn, self._free:
                limit.reschedule(asyncio.get_running_loop().time() + self._job_seconds)
                failed, result = await self._call(pickle.dumps((function, args)))
        except TimeoutError:
            raise Unavailable(words.message("refused_out_of_time")) from None
        finally:
            self._jobs -= 1
            client.jobs -= 1
        if failed:
            raise result
        return cast(T, result)

    async def close(self) -> None:
        await asyncio.gather(*map(self._stop, list(self._alive)))

    async def _call(self, job: bytes) -> tuple[bool, Any]:
        worker = await self._worker()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(LENGTH.pack(len(job)) + job)
            await worker.stdin.drain()
            (size,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
            reply = await worker.stdout.readexactly(size)
        except BaseException as error:
            # Whether it died, hung or was abandoned, its next reply could not be trusted.
            await self._stop(worker)
            if isinstance(error, EOFError | OSError | RuntimeError):
                _log.warning("a worker process stopped with status %s", worker.returncode)
                raise Unavailable(words.message("refused_lost_place")) from None
            raise
        self._idle.append(worker)
        return cast(tuple[bool, Any], pickle.loads(reply))

    async def _worker(self) -> Process:
        while self._idle:
            worker = self._idle.pop()
            if worker.returncode is None:
                return worker
            await self._stop(worker)
        one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
        env = {**os.environ, **one_thread, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        try:
            worker = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-c", _START, str(os.getpid()), stdin=PIPE, stdout=PIPE, env=env
            )
        except OSError as error:
            _log.warning("cannot start a worker process: %s", error)
            raise Unavailable(words.message("refused_busy")) from None
        self._alive.add(worker)
        return worker

    async def _stop(self, worker: Process) -> None:
        self._alive.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
        if worker.stdin:
            worker.stdin.close()
        await worker.wait()


# The priority drops before the imports, which are most of a worker's start.
_START = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
if hasattr(os, "nice"):
    os.nice(10)
from idoubtit.server.jobs.child_process import serve
serve(int(sys.argv[1]))
"""
