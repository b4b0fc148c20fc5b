"""The arena's end of each kind of entrant: a built-in, a class, a user's file or a program."""

import ctypes
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from idoubtit.bots import LEVELS, Bot, make_bot
from idoubtit.game import CheatError, Move, View
from idoubtit.game.cards import listing
from idoubtit.game.errors import quoted
from idoubtit.lab import host
from idoubtit.lab.rivals import RIVALS
from idoubtit.record.header import write_header
from idoubtit.record.lines import read_move, write_line

Entrant: TypeAlias = str | type[Bot]
_T = TypeVar("_T")

START_SECONDS = 10.0
"""Allowed on top of the timeout for a program's first answer."""
MAX_ANSWER = 4_000
WINDOWS = sys.platform == "win32"


class Forfeit(Exception):
    """The entrant loses this game, for the reason given."""


class Late(Forfeit):
    pass


class Seat(Protocol):
    def begin(self, view: View, seed: int) -> None: ...

    def play(self, view: View) -> Move: ...

    def call(self, view: View) -> bool: ...

    def close(self, gently: bool) -> None:
        """Free whatever is held. The seat can still begin another game."""


class _Errands:
    """Runs errands on a thread of its own, so that one that never ends can be given up."""

    def __init__(self) -> None:
        self._errands: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._results: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def _work(self) -> None:
        while errand := self._errands.get():
            try:
                self._results.put((errand(), None))
            except BaseException as error:
                self._results.put((None, error))

    def run(self, errand: Callable[[], _T], seconds: float) -> _T:
        self._errands.put(errand)
        try:
            result, error = self._results.get(timeout=seconds)
        except Empty:
            # This ends a loop in Python; nothing can end a thread that is stuck outside it.
            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
            raise Late(f"no answer within {seconds:g} s") from None
        if error is not None:
            raise Forfeit(f"crashed: {host.explain(error)}")
        return cast(_T, result)

    def close(self) -> None:
        self._errands.put(None)


class _BuiltIn:
    """Never timed, so that a busy machine cannot change a result."""

    def __init__(self, name: str) -> None:
        self._name = name

    def begin(self, view: View, seed: int) -> None:
        self._bot = RIVALS[self._name](seed) if self._name in RIVALS else make_bot(self._name, seed)

    def play(self, view: View) -> Move:
        return self._bot.play(view)

    def call(self, view: View) -> bool:
        return self._bot.call(view)

    def close(self, gently: bool) -> None:
        pass


class _Class:
    def __init__(self, kind: type[Bot], timeout: float) -> None:
        self._kind, self._timeout = kind, timeout
        self._errands: _Errands | None = None

    def _run(self, errand: Callable[[], _T]) -> _T:
        self._errands = self._errands or _Errands()
        return self._errands.run(errand, self._timeout)

    def begin(self, view: View, seed: int) -> None:
        self._bot = self._run(lambda: host.construct(self._kind, seed))

    def play(self, view: View) -> Move:
        return self._run(lambda: self._bot.play(view))

    def call(self, view: View) -> bool:
        return self._run(lambda: bool(self._bot.call(view)))

    def close(self, gently: bool) -> None:
        if self._errands is not None:
            self._errands.close()
            self._errands = None


class _Process:
    """A running program, with the end of what it has written to standard error."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        try:
            self._child: Any = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None
        self._errands, self._complaint = _Errands(), b""
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        with self._child.stderr as stream:
            while chunk := stream.read1():
                self._complaint = (self._complaint + chunk)[-1000:]

    def _send(self, lines: list[str]) -> None:
        with suppress(OSError):
            self._child.stdin.write("".join(f"{line}\n" for line in lines).encode())
            self._child.stdin.flush()

    def ask(self, lines: list[str], seconds: float) -> str:
        def exchange() -> bytes:
            self._send(lines)
            return bytes(self._child.stdout.readline(MAX_ANSWER))

        if answer := self._errands.run(exchange, seconds):
            return answer.decode(errors="replace").strip()
        self._listener.join(1)
        last = self._complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise Forfeit(f"crashed: {last[:300]}" if last else "ended without answering")

    def finish(self, lines: list[str]) -> None:
        """Send the last lines and the end of input, and give the program a moment to end by itself."""

        def part() -> None:
            self._send(lines)
            self._child.stdin.close()

        with suppress(Forfeit):
            self._errands.run(part, 1)
            self._listener.join(1)

    def kill(self) -> None:
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
        self._child.wait()
        with suppress(Forfeit):
            self._errands.run(self._close_pipes, 1)
        self._errands.close()

    def _close_pipes(self) -> None:
        for stream in (self._child.stdin, self._child.stdout):
            with suppress(OSError):
                stream.close()


class _Program:
    def __init__(self, command: list[str], timeout: float, hosted: bool) -> None:
        self._command, self._timeout, self._hosted = command, timeout, hosted
        self._process: _Process | None = None
        self._view: View | None = None
        self._unsent: list[str] = []
        self._read = 0
        self._grace = 0.0

    def start(self, seed: int) -> _Process:
        if self._process is None:
            self._process = _Process([word.replace("{seed}", str(seed)) for word in self._command])
            self._grace = 0.0 if self._hosted else START_SECONDS
            if self._hosted:
                self._process.ask([], self._timeout + 6 * START_SECONDS)
        return self._process

    def begin(self, view: View, seed: int) -> None:
        self.start(seed)
        self._unsent = [*self._news(), *[f"{host.SEED}{seed}"] * self._hosted, *write_header(view, view.me)]
        self._view, self._read = view, 0

    def _news(self) -> list[str]:
        lines, self._unsent = self._unsent, []
        if (view := self._view) is not None:
            lines += filter(None, (write_line(event, view.players) for event in view.events[self._read :]))
            self._read = len(view.events)
        return lines

    def _ask(self, prompt: str) -> str:
        grace, self._grace = self._grace, 0.0
        return self.start(0).ask([*self._news(), prompt], self._timeout + grace)

    def play(self, view: View) -> Move:
        return read_move(self._ask("play?"))

    def call(self, view: View) -> bool:
        answer = self._ask("call?")
        if answer.lower() not in ("calls", "believes"):
            raise CheatError(f"{quoted(answer)} does not answer call?: use calls or believes")
        return answer.lower() == "calls"

    def close(self, gently: bool) -> None:
        lines, process, self._process, self._view = self._news(), self._process, None, None
        if process is not None:
            try:
                if gently:
                    process.finish(lines)
            finally:
                process.kill()


def open_seat(entrant: Entrant, timeout: float) -> Seat:
    """Nothing is started until the first game. An entrant that is none of the kinds raises `CheatError`."""
    if not isinstance(entrant, str):
        if not (isinstance(entrant, type) and hasattr(entrant, "play") and hasattr(entrant, "call")):
            raise CheatError(f"an entrant is a name or a class with play and call, not {quoted(entrant)}")
        return _Class(entrant, timeout)
    if entrant in LEVELS or entrant in RIVALS:
        return _BuiltIn(entrant)
    file, name = entrant.rsplit(":", 1) if ".py:" in entrant else (entrant, "")
    if file.endswith(".py") and os.path.isfile(file):  # noqa: PTH113 - Path raises on a long command
        command = [sys.executable, "-P", "-m", host.__name__, str(Path(file).resolve()), name]
        return _Program(command, timeout, hosted=True)
    if (command := _command(entrant)) and shutil.which(command[0]):
        return _Program(command, timeout, hosted=False)
    if command and os.path.isfile(command[0]):  # noqa: PTH113
        raise CheatError(
            f"{quoted(Path(command[0]).name)} cannot be run: make it executable, or name its interpreter too"
        )
    if file.endswith(".py"):
        raise CheatError(f"there is no file {quoted(file)}")
    raise CheatError(
        f"{quoted(entrant)} is not a bot: use FILE.py, FILE.py:CLASS, a command (with quotes round a path "
        f"that holds a space), or one of {listing([*LEVELS, *RIVALS], 'or')}"
    )


def _command(text: str) -> list[str]:
    """A program and its arguments. The name of a file is never split, whatever it holds."""
    if shutil.which(text) or os.path.isfile(text):  # noqa: PTH113
        words = [text]
    else:
        reader = shlex.shlex(text, posix=True)
        reader.whitespace_split, reader.commenters = True, ""
        if WINDOWS:  # There a backslash and an apostrophe are part of a path.
            reader.escape, reader.quotes = "", '"'
        try:
            words = list(reader)
        except ValueError:
            raise CheatError(
                f"{quoted(text)} is not a file, and as a command it has an unclosed quote"
            ) from None
    if words and not shutil.which(words[0]) and os.path.isfile(words[0]):  # noqa: PTH113
        words[0] = str(Path(words[0]).absolute())  # Without a folder, it would be looked for on PATH alone.
    return words


def check(entrant: Entrant) -> None:
    """Raise `CheatError` now for an entrant that could never play."""
    seat = open_seat(entrant, 0)
    try:
        if isinstance(seat, _Program) and seat._hosted:
            seat.start(0)
    except Forfeit as error:
        raise CheatError(f"{entrant} cannot be loaded: {str(error).removeprefix('crashed: ')}") from None
    finally:
        seat.close(gently=False)
