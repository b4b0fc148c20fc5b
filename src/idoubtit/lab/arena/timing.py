"""Giving other people's code a time limit."""

import ctypes
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, TypeVar, cast

from idoubtit.bots.playing import Forfeit
from idoubtit.lab.arena.host import explain

_T = TypeVar("_T")


class Late(Forfeit):
    pass


class TimedThread:
    """Runs one job at a time on a thread of its own, so that one that never ends can be given up."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._results: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                self._results.put((job(), None))
            except BaseException as error:
                self._results.put((None, error))

    def run(self, job: Callable[[], _T], seconds: float) -> _T:
        self._jobs.put(job)
        try:
            result, error = self._results.get(timeout=seconds)
        except Empty:
            _interrupt(self._thread)
            raise Late(f"no answer within {seconds:g} s") from None
        if error is not None:
            raise Forfeit(f"crashed: {explain(error)}")
        return cast(_T, result)

    def close(self) -> None:
        self._jobs.put(None)


def _interrupt(thread: threading.Thread) -> None:
    """Raise `SystemExit` in a thread when it next runs Python, or a stuck bot would slow every later game.

    Only the C API can do this. A process could be killed instead, but a class that was defined in a
    notebook or a function cannot be sent to one.
    """
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
    )
