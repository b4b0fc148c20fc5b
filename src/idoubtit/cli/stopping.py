"""Being told to stop: a command unwinds, so that it leaves no process and no half-made file behind."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import wait
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_STOPS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
_GRACE_SECONDS = 5

# These two are a worker's.
_working = threading.Lock()
_stopped_by = 0


def _handle(numbers: list[signal.Signals], handler: Callable[[int, Any], object]) -> dict[int, Any]:
    """Gives the handlers that were replaced. A signal that is ignored, as under nohup, stays so."""
    if threading.current_thread() is not threading.main_thread():
        return {}
    return {
        each: signal.signal(each, handler) for each in numbers if signal.getsignal(each) != signal.SIG_IGN
    }


@contextmanager
def unwinding() -> Iterator[None]:
    """SIGTERM and a closed terminal raise `SystemExit`, with the status that a shell would give."""
    replaced = _handle(_STOPS, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number, handler in replaced.items():
            signal.signal(number, handler)


@contextmanager
def worker_processes(count: int) -> Iterator[Executor]:
    """Workers that drop what they are doing when this block is left, or this process is killed."""
    leash, held = Pipe(duplex=False)
    with _Pool(count, get_context("spawn"), _start_worker, (leash,)) as pool, leash, held:
        yield pool


class _Pool(ProcessPoolExecutor):
    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(_work, job, *args, **kwargs)


def _start_worker(leash: Any) -> None:
    _handle([*_STOPS, signal.SIGINT], _interrupt)
    threading.Thread(target=_follow, args=(leash,), daemon=True).start()


def _work(job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    with _working:
        if _stopped_by:
            sys.exit(128 + _stopped_by)
        return job(*args, **kwargs)


def _interrupt(number: int, _: object) -> None:
    """Fails this job and all later ones. To exit instead could leave the pool waiting for half a result."""
    global _stopped_by
    if not _stopped_by:
        _stopped_by = number
        if _working.locked():
            sys.exit(128 + number)


def _follow(leash: Any) -> None:
    wait([leash])
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGTERM)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
    # A parent that is still there shuts its pool down in the meantime.
    if (parent := parent_process()) is not None:
        parent.join(_GRACE_SECONDS)
    _working.acquire(timeout=_GRACE_SECONDS)
    os._exit(1)
