"""One process on one SQLite file, written to off the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from operator import itemgetter
from pathlib import Path
from typing import TypeVar

from filelock import BaseFileLock, FileLock, Timeout
from msgspec import DecodeError, json

from idoubtit.live.log_store import PAGE, Conflict, Damaged, StoreError, Subscriber, Unsure
from idoubtit.server.stores.base import Batch, Store, newer_schema

log = logging.getLogger(__name__)

T = TypeVar("T")

APPLICATION_ID = 0x69646F75
BUSY_MS = 1000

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
    """
    CREATE TABLE days (day INTEGER PRIMARY KEY, turn INTEGER NOT NULL);
    INSERT INTO days SELECT opened_at / 86400000, 0 FROM tables ORDER BY opened_at DESC LIMIT 1;
    CREATE TABLE progress (
        key_hash TEXT PRIMARY KEY,
        seq INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        size INTEGER NOT NULL,
        deleted INTEGER NOT NULL,
        written_at INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE progress_rows (
        key_hash TEXT NOT NULL REFERENCES progress ON DELETE CASCADE,
        name_hash TEXT NOT NULL,
        seq INTEGER NOT NULL,
        kept INTEGER NOT NULL,
        size INTEGER NOT NULL,
        shelf TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (key_hash, name_hash)
    );
    CREATE INDEX progress_in_order ON progress_rows (key_hash, shelf, seq);
    """,
)

# Each table in play rewrites one page, and the cache holds them all. Every move waits for a checkpoint, so
# those are kept small. One on a second connection could corrupt the file: sqlite.org/wal.html#walresetbug.
_SETTINGS = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON;
    PRAGMA journal_size_limit=67108864; PRAGMA cache_size=-24000; PRAGMA wal_autocheckpoint=1000;
"""
# One statement for a whole batch: each step of a statement must win the GIL back from the event loop.
# A row that would leave a gap gets no number, and so is refused like one whose number is taken.
_INSERT = """
    INSERT INTO entries SELECT log.key,
        (SELECT seq + 1 + new.key FROM entries
            WHERE code = log.key AND seq = json_extract(new.value, '$[1]') - 1 - new.key),
        json_extract(new.value, '$[2]'), json_extract(new.value, '$[3]')
    FROM json_each(?) AS log, json_each(log.value) AS new
"""
_PAGE = f"""
    SELECT json_array(
        EXISTS (SELECT 1 FROM tables WHERE code = ?1),
        json_group_array(json_array(seq, CASE typeof(body) WHEN 'text' THEN body END))
    ) FROM (SELECT seq, body FROM entries WHERE code = ?1 AND seq > ?2 ORDER BY seq LIMIT {PAGE})
"""
_PROGRESS = """
    UPDATE progress SET seq = ?3, rows = ?4, size = ?5, deleted = ?6, written_at = ?7
    WHERE key_hash = ?2 AND seq = ?1
"""
_PROGRESS_ROWS = f"""
    INSERT OR REPLACE INTO progress_rows
    SELECT ?, {", ".join(f"json_extract(value, '$[{column}]')" for column in range(6))} FROM json_each(?)
"""
# After any other failure of the disk, a commit may yet be found in the write-ahead log.
_SURELY_UNSAVED = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR_WRITE")
_CAUSES = {
    "SQLITE_BUSY": "the database is locked by another program",
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR_WRITE": "the disk is full or failing",
}


def explained(error: sqlite3.Error | OSError) -> StoreError:
    if isinstance(error, OSError):
        return StoreError((error.strerror or str(error)).lower())
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_NOTADB":
        return Damaged("the file is not a database, or its beginning is damaged")
    # Our statements never vary, so a plain error too means that the file is not as we left it.
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_ERROR")):
        return Damaged("the file is damaged")
    return (StoreError if name.startswith(_SURELY_UNSAVED) else Unsure)(_CAUSES.get(name, str(error)))


def schema_version(db: sqlite3.Connection) -> int:
    """Refuses a file that is somebody else's, or from a newer release."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    try:
        empty = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] == 0
    except UnicodeDecodeError:  # SQLite's complaint quotes the schema.
        raise Damaged("the file is damaged") from None
    if not empty and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    if version > len(MIGRATIONS):
        raise newer_schema(version, len(MIGRATIONS))
    return version


def migrate(db: sqlite3.Connection) -> None:
    version = schema_version(db)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA user_version={number}; PRAGMA application_id={APPLICATION_ID};"
        db.executescript(f"BEGIN IMMEDIATE; {script} {marks} COMMIT;")


def is_empty(path: Path) -> bool:
    """Ask before connecting: SQLite takes such a file for a new one, and deletes its write-ahead log."""
    return path.stat().st_size <= 1


def claim(path: Path) -> BaseFileLock:
    """The lock that a server holds on its file. The system lets it go when the process ends."""
    lock = FileLock(f"{path}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise StoreError("another idoubtit server is using it") from None
    return lock


def _ours(statement: str) -> str:
    return statement.replace("idoubtit.", "").replace("$", "?")


class SqliteStore(Store):
    EACH_OF_JSON = "json_each"

    _db: sqlite3.Connection
    _lock: BaseFileLock

    def __init__(self, path: str) -> None:
        super().__init__()
        self._path = Path(path).expanduser().resolve()
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._patient = True

    async def open(self, subscriber: Subscriber) -> None:
        try:
            await self._run(self._open)
        except StoreError as error:
            self._thread.shutdown()
            remedy = ": restore a backup, or save what can be read with idoubtit backup"
            cause = f"{error}{remedy if isinstance(error, Damaged) else ''}"
            raise StoreError(f"cannot use the database {self._path}: {cause}") from error

    def _open(self) -> None:
        if self._path.is_dir():
            raise StoreError("it is a folder")
        if self._path.parent.is_file():
            raise StoreError(f"{self._path.parent} is not a folder")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        used = any(Path(f"{self._path}{ending}").exists() for ending in (".used", ".lock", "-wal"))
        self._lock = claim(self._path)
        try:
            if not self._path.exists():
                self._path.touch(0o600)  # Hands are in it, so it is for its owner alone.
            elif is_empty(self._path):
                if used:
                    raise StoreError(
                        "the file is empty, though a server has used it: "
                        "restore a backup, or delete the file to start with no tables"
                    )
                log.warning("the database file was empty, so the site starts with no tables")
            self._db = sqlite3.connect(self._path, timeout=BUSY_MS / 1000, isolation_level=None)
            try:
                self._prepare()
                # The lock's file would do, but Windows deletes it with the lock.
                Path(f"{self._path}.used").touch()
            except BaseException:
                self._db.close()
                raise
        except BaseException:
            self._lock.release()
            raise

    def _prepare(self) -> None:
        schema_version(self._db)  # Before the settings, which write to the file.
        self._db.executescript(_SETTINGS)
        migrate(self._db)
        self._db.execute("SELECT * FROM tables, entries LIMIT 0")
        self._touch()

    async def close(self) -> None:
        await super().close()
        with suppress(StoreError):
            await self._run(self._db.close)
        self._thread.shutdown()
        self._lock.release()

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except (sqlite3.Error, OSError) as error:
            raise explained(error) from error

    def _write(self, statement: str, *values: object) -> int:
        """Waits for another program's lock only once: from then on, refusals come at once until it goes."""
        try:
            changed = self._db.execute(statement, values).rowcount
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                self._be_patient(False)
            raise
        self._be_patient(True)
        return changed

    def _be_patient(self, patient: bool) -> None:
        if patient != self._patient:
            self._patient = patient
            self._db.execute(f"PRAGMA busy_timeout={BUSY_MS if patient else 0}")

    async def create(self, code: str, at: int, bodies: list[str]) -> None:
        def write() -> None:
            self._write("BEGIN IMMEDIATE")
            with self._db:
                self._db.execute("INSERT INTO tables VALUES (?, ?)", (code, at))
                self._db.execute(
                    "INSERT INTO entries SELECT ?, key + 1, ?, value FROM json_each(?)",
                    (code, at, json.encode(bodies).decode()),
                )

        await self._run(write)

    async def insert(self, batch: Batch) -> Collection[str]:
        await self._run(self._write, _INSERT, json.encode(batch).decode())
        return ()

    async def _page(self, code: str, after: int) -> tuple[bool, list[tuple[int, str | None]]]:
        listed, page = await self._value(tuple[int, list[tuple[int, str | None]]], _PAGE, code, after)
        return bool(listed), sorted(page, key=itemgetter(0))

    async def _value(self, kind: type[T], query: str, *values: object) -> T:
        """Many rows come back as one JSON value, for the same reason that they go in as one."""
        statement = f"SELECT CAST(({query}) AS BLOB)"
        value = await self._run(lambda: self._db.execute(statement, values).fetchall()[0][0])
        try:
            return json.decode(value, type=kind)
        except (DecodeError, UnicodeError):
            raise Damaged("a row holds what was never written") from None

    async def select(self, kind: type[T], query: str, *values: object) -> list[T]:
        columns = ", ".join(f"c{number}" for number, _ in enumerate(kind.__annotations__))
        whole = (
            f"WITH q ({columns}) AS ({_ours(query)}) SELECT json_group_array(json_array({columns})) FROM q"
        )
        return await self._value(list[kind], whole, *values)  # type: ignore[valid-type]

    async def change(self, statement: str, *values: object) -> int:
        return await self._run(self._write, _ours(statement), *values)

    async def write_progress(self, seq: int, owner: tuple[object, ...], rows: str) -> bool:
        def write() -> bool:
            self._write("BEGIN IMMEDIATE")
            with self._db:
                if current := self._db.execute(_PROGRESS, (seq, *owner)).rowcount:
                    self._db.execute(_PROGRESS_ROWS, (owner[0], rows))
            return bool(current)

        return await self._run(write)

    async def _check(self) -> None:
        await self._run(self._touch)

    def _touch(self) -> None:
        # A real write, since a full disk refuses nothing less.
        self._write(f"PRAGMA application_id={APPLICATION_ID}")
