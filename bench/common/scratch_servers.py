"""Real servers and a real PostgreSQL on loopback, for the benchmarks and the tests. Linux only."""

import os
import pwd
import random
import secrets
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

PATIENCE = 60


def free_port() -> int:
    """Below the range given to outgoing connections, so that it stays free across a restart."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def cpu_seconds(pid: int) -> float:
    """Of a process and all that it started."""
    parent, total = psutil.Process(pid), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def chromium_program() -> str:
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None) or sys.exit("This needs Chromium.")


def postgres_programs() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Postgres:
    """With its default settings, and so as durable as any, unless given others."""

    process: subprocess.Popen[bytes]

    def __init__(self, *settings: str) -> None:
        self._settings = settings
        programs = postgres_programs()
        if programs is None:
            sys.exit("This needs PostgreSQL's server programs (Debian: apt-get install postgresql).")
        self.programs, self.port, self.password = programs, free_port(), secrets.token_hex(12)
        self._folder = Path(tempfile.mkdtemp(prefix="idoubtit-postgres-"))
        self._as: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def url(self, database: str = "postgres", user: str = "postgres") -> str:
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{database}"

    def psql(self, script: str, url: str | None = None) -> None:
        command = [str(self.programs / "psql"), "-Xq", "-v", "ON_ERROR_STOP=1", url or self.url()]
        subprocess.run(command, input=script.encode(), check=True, stdout=subprocess.DEVNULL)

    def __enter__(self) -> "Postgres":
        try:
            (self._folder / "password").write_text(self.password)
            (self._folder / "password").chmod(0o644)
            how = "-D data -U postgres -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync"
            subprocess.run(
                [self.programs / "initdb", *how.split()], check=True, capture_output=True, **self._as
            )
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if hasattr(self, "process"):
            self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        how = f"-D data -h 127.0.0.1 -p {self.port} --unix_socket_directories="
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [self.programs / "postgres", *how.split(), *self._settings],
                stdout=log,
                stderr=log,
                **self._as,
            )
        status, deadline = self._folder / "data" / "postmaster.pid", time.monotonic() + PATIENCE
        while not (status.exists() and "ready" in status.read_text()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")
            time.sleep(0.02)

    def stop(self) -> None:
        """As in a crash: with no checkpoint and no goodbyes."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)


class Node:
    """One `idoubtit serve`, on a port that it keeps when started again."""

    PROGRAM: tuple[str, ...] = (sys.executable, "-m", "idoubtit", "serve")
    process: subprocess.Popen[bytes]

    def __init__(self, db: str, log: Path, *flags: str) -> None:
        self.db, self.log, self.port, self._flags = db, log, free_port(), flags
        self.url = f"http://127.0.0.1:{self.port}"
        self.ready_seconds = 0.0

    def __enter__(self) -> "Node":
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [*self.PROGRAM, "--port", str(self.port), *self._flags]
        env = {name: value for name, value in os.environ.items() if not name.startswith("IDOUBTIT_")}
        began = time.monotonic()
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, env=env | {"IDOUBTIT_DB": self.db}, stdout=subprocess.PIPE, stderr=log
            )
        out = self.process.stdout
        assert out is not None
        waiting = select.poll()
        waiting.register(out)
        if not waiting.poll(PATIENCE * 1000) or b"ready" not in out.readline():
            raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
        self.ready_seconds = time.monotonic() - began

    def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def rss_mb(self) -> float:
        """With its workers."""
        server, total = psutil.Process(self.process.pid), 0
        for process in (server, *server.children()):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6

    def errors_logged(self) -> int:
        lines = self.log.read_text().splitlines()
        return sum('"level":"error"' in line or not line.startswith("{") for line in lines)


@contextmanager
def site(
    count: int, fill: Callable[[str], None] | None = None
) -> Iterator[tuple[list[Node], Postgres | None]]:
    """One server on SQLite, or several on PostgreSQL. Nothing outlives it."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="idoubtit-bench-")))
        postgres = stack.enter_context(Postgres()) if count > 1 else None
        db = postgres.url() if postgres else str(folder / "tables.db")
        if fill:
            fill(db)
        yield [stack.enter_context(Node(db, folder / f"{number}.log")) for number in range(count)], postgres
