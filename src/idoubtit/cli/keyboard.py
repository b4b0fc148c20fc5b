"""Single keys from the terminal, for a program that is busy with something else."""

import asyncio
import os
import select
import signal
import sys
from contextlib import ExitStack, suppress
from typing import Any


def at_terminal() -> bool:
    """Whether somebody can both type to this process and read what it prints."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


if sys.platform == "win32":
    import msvcrt

    class Keyboard(ExitStack):
        """A console gives single keys as it is, so there is nothing to put back."""

        def read(self) -> str | None:
            typed = ""
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                if key in "\0\xe0" and msvcrt.kbhit():
                    msvcrt.getwch()  # The second half of a function key, which looks like a letter.
                else:
                    typed += key
            return typed

else:
    import termios

    _INPUT, _LOCAL, _CHARACTERS = 0, 3, 6

    class Keyboard(ExitStack):
        """Enter it in the event loop. The terminal is put back on leaving, and before a signal takes effect.

        It is asked, and not waited on: a loop would make the terminal non-blocking for the shell too.
        """

        def __enter__(self) -> "Keyboard":
            self._fd = sys.stdin.fileno()
            self._found: list[Any] | None = None
            self._ours: list[Any] | None = None
            self._unclaimed = _is_unclaimed(self._fd)
            # Or a job in the background would be stopped for touching the terminal.
            for number in (signal.SIGTTIN, signal.SIGTTOU):
                self.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
            loop = asyncio.get_running_loop()
            for number in (signal.SIGTSTP, signal.SIGHUP, signal.SIGQUIT):
                if signal.getsignal(number) == signal.SIG_DFL:
                    loop.add_signal_handler(number, self._give_way, number)
                    self.callback(loop.remove_signal_handler, number)
            self.callback(self._put_back)
            return self

        def read(self) -> str | None:
            """What has been typed since the last time, or `None` while the terminal is another job's."""
            try:
                if not self._unclaimed and os.tcgetpgrp(self._fd) != os.getpgrp():
                    return None
                self._take()
                waiting, _, _ = select.select([self._fd], [], [], 0)
                return os.read(self._fd, 4096).decode(errors="ignore") if waiting else ""
            except (OSError, termios.error):
                return None

        def _take(self) -> None:
            """Each time, since a shell sets its own modes while this job is stopped."""
            if (found := termios.tcgetattr(self._fd)) == self._ours:
                return
            wanted = termios.tcgetattr(self._fd)
            wanted[_LOCAL] &= ~(termios.ECHO | termios.ICANON)
            wanted[_INPUT] &= ~termios.IXON  # After Ctrl-S, the next line printed would freeze every game.
            wanted[_CHARACTERS][termios.VMIN], wanted[_CHARACTERS][termios.VTIME] = 1, 0
            termios.tcsetattr(self._fd, termios.TCSANOW, wanted)
            self._found, self._ours = found, termios.tcgetattr(self._fd)

        def _put_back(self) -> None:
            """Unless the shell has set modes of its own already, as when it saw `make` stop first."""
            with suppress(termios.error):
                if self._found is not None and termios.tcgetattr(self._fd) == self._ours:
                    termios.tcsetattr(self._fd, termios.TCSANOW, self._found)

        def _give_way(self, number: int) -> None:
            loop = asyncio.get_running_loop()
            self._put_back()
            loop.remove_signal_handler(number)
            signal.raise_signal(number)
            loop.add_signal_handler(number, self._give_way, number)

    def _is_unclaimed(fd: int) -> bool:
        """Whether the terminal controls no process, so that nobody else is waiting for its keys."""
        with suppress(OSError):
            os.tcgetpgrp(fd)
            return False
        import psutil

        # This process has left its shell's session, or else some program made the terminal just for it.
        name = os.ttyname(fd)
        return all(process.info["terminal"] != name for process in psutil.process_iter(["terminal"]))
