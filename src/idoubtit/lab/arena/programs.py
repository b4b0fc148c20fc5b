"""An entrant that is a process of its own: the arena's end of the line protocol."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from idoubtit.bots.playing import Forfeit
from idoubtit.game import CheatError, Move, View
from idoubtit.game.errors import quoted
from idoubtit.lab.arena import host
from idoubtit.lab.arena.timing import TimedThread
from idoubtit.record.header import write_header
from idoubtit.record.lines import read_move, write_line

START_SECONDS = 10.0
"""Allowed on top of the timeout for a program's first answer."""
MAX_ANSWER = 4_000
WINDOWS = sys.platform == "win32"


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
        self._thread, self._complaint = TimedThread(), b""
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

        if answer := self._thread.run(exchange, seconds):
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
            self._thread.run(part, 1)
            self._listener.join(1)

    def kill(self) -> None:
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
        self._child.wait()
        with suppress(Forfeit):
            self._thread.run(self._close_pipes, 1)
        self._thread.close()

    def _close_pipes(self) -> None:
        for stream in (self._child.stdin, self._child.stdout):
            with suppress(OSError):
                stream.close()


class Program:
    def __init__(self, command: list[str], timeout: float, hosted: bool) -> None:
        self._command, self._timeout, self.hosted = command, timeout, hosted
        self._process: _Process | None = None
        self._view: View | None = None
        self._unsent: list[str] = []
        self._read = 0
        self._grace = 0.0

    def start(self, seed: int) -> _Process:
        if self._process is None:
            self._process = _Process([word.replace("{seed}", str(seed)) for word in self._command])
            self._grace = 0.0 if self.hosted else START_SECONDS
            if self.hosted:
                self._process.ask([], self._timeout + 6 * START_SECONDS)
        return self._process

    def begin(self, view: View, seed: int) -> None:
        self.start(seed)
        self._unsent = [*self._news(), *[f"{host.SEED}{seed}"] * self.hosted, *write_header(view, view.me)]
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


def split_command(text: str) -> list[str]:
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
