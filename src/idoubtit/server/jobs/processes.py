"""Starting and stopping a worker process, and the framing of what goes to and from it."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from idoubtit import words
from idoubtit.server.jobs import hangs
from idoubtit.server.jobs.child_process import LENGTH
from idoubtit.tables.refusal import Refusal

JOB_SECONDS = 20.0
BROKEN = (EOFError, OSError, RuntimeError)
"""What a pipe raises when its worker has gone."""

_log = logging.getLogger(__name__)

# The priority drops before the imports, which are most of a worker's start.
_START = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
if hasattr(os, "nice"):
    os.nice(int(sys.argv[2]))
from idoubtit.server.jobs.child_process import serve
serve(int(sys.argv[1]))
"""


class Unavailable(Refusal):
    """The workers are busy, or the job took too long or lost its worker. Left alone, it becomes a 503."""

    def __init__(self, why: words.Message) -> None:
        super().__init__("unavailable", why)


class Lost(Unavailable):
    """The worker died, or was ended because it hung. Another may well do the same job."""

    def __init__(self) -> None:
        super().__init__(words.message("refused_lost_place"))


async def start(niceness: int) -> Process:
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    env = {**os.environ, **one_thread, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = (sys.executable, "-P", "-c", _START, str(os.getpid()), str(niceness))
    try:
        return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env)
    except OSError as error:
        _log.warning("cannot start a worker process: %s", error)
        raise Unavailable(words.message("refused_busy")) from None


async def stop(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    if worker.stdin:
        worker.stdin.close()
    await worker.wait()


async def stop_if_hung(worker: Process, owed: Callable[[], object]) -> None:
    """Whoever waits for its reply then finds the pipe broken."""
    await hangs.until_hung(worker.pid, owed)
    _log.warning("a worker process has hung")
    await stop(worker)


def lost(worker: Process) -> Lost:
    _log.warning("a worker process stopped with status %s", worker.returncode)
    return Lost()


def framed(function: Callable[..., object], args: tuple[object, ...]) -> bytes:
    job = pickle.dumps((function, args), pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(job)) + job


async def reply_of(worker: Process) -> tuple[bool, Any]:
    """Whether the job failed, and its error or its result."""
    assert worker.stdout
    (size,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
    failed, result = pickle.loads(await worker.stdout.readexactly(size))
    return failed, result
