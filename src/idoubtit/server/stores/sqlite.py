"""One process on one SQLite file, with group commit off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from filelock import FileLock, Timeout
from msgspec import json

from idoubtit.server.stores.base import Conflict, Store, StoreError

T = TypeVar("T")
Row: TypeAlias = tuple[str, int, int, str]

APPLICATION_ID = 0x69646F75
BUSY_SECONDS = 1.0
SWEEP_BATCH = 20

# The schema's version is the number of these that have run. Append; never edit.
MIGRATIONS = (
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, opened_at INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE entries (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    """,
)

_IDLE = """
    SELECT code FROM tables WHERE opened_at < ?1
    AND (SELECT at FROM entries WHERE entries.code = tables.code ORDER BY seq DESC LIMIT 1) < ?1
"""
# One statement for a whole batch: each step of a statement must win the GIL back from the event loop.
_INSERT = """
    INSERT INTO entries SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2]'), json_extract(value, '$[3]') FROM json_each(?)
"""


def schema_version(db: sqlite3.Connection) -> int:
    """Refuses a file that is somebody else's, or from a newer release."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    empty = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] == 0
    if not empty and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"it is from a newer release (schema {version}; this one reads up to {len(MIGRATIONS)})"
        )
    return version


class SqliteStore(Store):
    _db: sqlite3.Connection

    def __init__(self, path: str) -> None:
        super().__init__()
        self._path = Path(path).expanduser().resolve()
        self._lock = FileLock(f"{self._path}.lock", timeout=0, thread_local=False)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._batch: list[tuple[Row, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            await self._run(self._open)
        except StoreError as error:
            self._lock.release()
            raise StoreError(f"cannot use the database {self._path}: {error}") from error

    def _open(self) -> None:
        if self._path.is_dir():
            raise StoreError("it is a folder")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise StoreError("another idoubtit server is using it") from None
        # Hands are in it, so it is for its owner alone.
        if not self._path.exists():
            self._path.touch(0o600)
        db = self._db = sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            version = schema_version(db)
            db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                marks = f"PRAGMA user_version={number}; PRAGMA application_id={APPLICATION_ID};"
                db.executescript(f"BEGIN IMMEDIATE; {script} {marks} COMMIT;")
            self._check()
        except BaseException:
            db.close()
            raise

    async def close(self) -> None:
        if self._committer is not None:
            await self._committer
        with suppress(StoreError):
            await self._run(self._db.close)
        self._thread.shutdown()
        self._lock.release()

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from error

    async def create(self, code: str, at: int, bodies: list[str]) -> None:
        def write() -> None:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                self._db.execute("INSERT INTO tables VALUES (?, ?)", (code, at))
                self._insert([(code, seq, at, body) for seq, body in enumerate(bodies, 1)])

        await self._run(write)

    async def append(self, code: str, seq: int, at: int, body: str) -> None:
        saved: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._batch.append(((code, seq, at, body), saved))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_batches())
        await saved

    async def _commit_batches(self) -> None:
        while self._batch:
            batch, self._batch = self._batch, []
            await self._commit(batch)
        self._committer = None

    async def _commit(self, batch: list[tuple[Row, asyncio.Future[None]]]) -> None:
        failure: Exception | None = None
        try:
            await self._run(self._insert, [row for row, _ in batch])
        except (Conflict, StoreError) as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for one in batch:
                    await self._commit([one])
                return
            failure = error
        for _, saved in batch:
            if saved.done():
                continue
            if failure is None:
                saved.set_result(None)
            else:
                saved.set_exception(type(failure)(*failure.args))

    def _insert(self, rows: list[Row]) -> None:
        self._db.execute(_INSERT, (json.encode(rows).decode(),))

    async def read(self, code: str, after: int = 0) -> list[str]:
        query = "SELECT body FROM entries WHERE code = ? AND seq > ? ORDER BY seq"
        return await self._run(lambda: [body for (body,) in self._db.execute(query, (code, after))])

    async def count(self) -> int:
        return await self._run(lambda: int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0]))

    async def sweep(self, before: int) -> int:
        # A few at a time, so that moves are saved in between.
        statement = f"DELETE FROM tables WHERE code IN ({_IDLE} LIMIT {SWEEP_BATCH})"
        swept = 0
        while deleted := await self._run(lambda: self._db.execute(statement, (before,)).rowcount):
            swept += deleted
        return swept

    async def check(self) -> None:
        await self._run(self._check)

    def _check(self) -> None:
        # A real write, since a full disk refuses nothing less.
        self._db.execute(f"PRAGMA application_id={APPLICATION_ID}")
