"""Seating each kind of entrant: a built-in, trained weights, a class, a user's file or a program."""

import os
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, TypeAlias, TypeVar

from idoubtit.bots import Bot
from idoubtit.bots.playing import Forfeit, Player
from idoubtit.bots.registry import BUILT_IN, built_in
from idoubtit.game import CheatError, Move, View
from idoubtit.game.errors import quoted
from idoubtit.lab.arena import host
from idoubtit.lab.arena.programs import Program, split_command
from idoubtit.lab.arena.timing import TimedThread
from idoubtit.words import one_of

Entrant: TypeAlias = str | type[Bot]
_T = TypeVar("_T")


class Seat(Player, Protocol):
    """An entrant, for one game after another."""

    def begin(self, view: View, seed: int) -> None: ...

    def close(self, gently: bool) -> None:
        """Free whatever is held. The seat can still begin another game."""


class _BuiltIn:
    """Never timed, so that a busy machine cannot change a result."""

    def __init__(self, new_bot: Callable[[int], Bot]) -> None:
        self._new_bot = new_bot

    def begin(self, view: View, seed: int) -> None:
        self._bot = self._new_bot(seed)

    def play(self, view: View) -> Move:
        return self._bot.play(view)

    def call(self, view: View) -> bool:
        return self._bot.call(view)

    def close(self, gently: bool) -> None:
        pass


class _Class:
    def __init__(self, kind: type[Bot], timeout: float) -> None:
        self._kind, self._timeout = kind, timeout
        self._thread: TimedThread | None = None

    def _run(self, job: Callable[[], _T]) -> _T:
        self._thread = self._thread or TimedThread()
        return self._thread.run(job, self._timeout)

    def begin(self, view: View, seed: int) -> None:
        self._bot = self._run(lambda: host.construct(self._kind, seed))

    def play(self, view: View) -> Move:
        return self._run(lambda: self._bot.play(view))

    def call(self, view: View) -> bool:
        return self._run(lambda: bool(self._bot.call(view)))

    def close(self, gently: bool) -> None:
        if self._thread is not None:
            self._thread.close()
            self._thread = None


def open_seat(entrant: Entrant, timeout: float) -> Seat:
    """Nothing is started until the first game. An entrant that is none of the kinds raises `CheatError`."""
    if not isinstance(entrant, str):
        if not (isinstance(entrant, type) and hasattr(entrant, "play") and hasattr(entrant, "call")):
            raise CheatError(f"an entrant is a name or a class with play and call, not {quoted(entrant)}")
        return _Class(entrant, timeout)
    if entrant in BUILT_IN:
        return _BuiltIn(partial(built_in, entrant))
    if entrant.endswith(".npz") and not _is_command(entrant):
        from idoubtit.bots.expert.network import load
        from idoubtit.bots.expert.player import Expert

        weights = load(Path(entrant))
        return _BuiltIn(lambda seed: Expert(seed, weights))
    file, name = entrant.rsplit(":", 1) if ".py:" in entrant else (entrant, "")
    if file.endswith(".py") and os.path.isfile(file):  # noqa: PTH113 - Path raises on a long command
        command = [sys.executable, "-P", "-m", host.__name__, str(Path(file).resolve()), name]
        return Program(command, timeout, hosted=True)
    if (command := split_command(entrant)) and shutil.which(command[0]):
        return Program(command, timeout, hosted=False)
    if command and os.path.isfile(command[0]):  # noqa: PTH113
        raise CheatError(
            f"{quoted(Path(command[0]).name)} cannot be run: make it executable, or name its interpreter too"
        )
    if file.endswith(".py"):
        raise CheatError(f"there is no file {quoted(file)}")
    raise CheatError(
        f"{quoted(entrant)} is not a bot: use FILE.py, FILE.py:CLASS, FILE.npz, a command (with quotes "
        f"round a path that holds a space), or one of {one_of(BUILT_IN)}"
    )


def _is_command(entrant: str) -> bool:
    """Such as `python mine.py weights.npz`, which ends as a file of weights does."""
    return not os.path.isfile(entrant) and len(split_command(entrant)) > 1  # noqa: PTH113


def check(entrant: Entrant) -> None:
    """Raise `CheatError` now for an entrant that could never play."""
    seat = open_seat(entrant, 0)
    try:
        if isinstance(seat, Program) and seat.hosted:
            seat.start(0)
    except Forfeit as error:
        raise CheatError(f"{entrant} cannot be loaded: {str(error).removeprefix('crashed: ')}") from None
    finally:
        seat.close(gently=False)
