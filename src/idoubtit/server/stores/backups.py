"""Copies of a SQLite database: a backup of a live one, and a move to PostgreSQL."""

import os
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from idoubtit.live.log_store import StoreError
from idoubtit.server.stores import need_psycopg
from idoubtit.server.stores.salvage import Salvage
from idoubtit.server.stores.sqlite import claim, explained, is_empty, migrate, schema_version

ROWS_A_SYNC = 10_000


class Copied(NamedTuple):
    tables: int
    entries: int
    damaged: list[str]
    """The codes of the tables that could not be read whole."""
    complete: bool
    """False if there may have been more tables or players."""
    players: int
    damaged_players: int


def _copied(found: Salvage, entries: int) -> Copied:
    players = sum(not owner.deleted for owner in found.owners)
    return Copied(len(found.tables), entries, found.damaged, found.complete, players, found.damaged_players)


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not path.is_file():
            raise StoreError("it is a folder" if path.is_dir() else "there is no such file")
        if is_empty(path):
            raise StoreError("it is empty")
        db = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)
        try:
            # This writes nothing. Without it, SQLite reads none of a file that has been cut short.
            db.execute("PRAGMA writable_schema=ON")
            if not schema_version(db):
                raise StoreError("it is empty")
        except BaseException:
            db.close()
            raise
    except (sqlite3.Error, OSError, StoreError) as error:
        cause = error if isinstance(error, StoreError) else explained(error)
        raise StoreError(f"cannot read the database {path}: {cause}") from error
    with closing(db):
        yield db


def back_up(source: Path, target: Path) -> Copied:
    """One moment's copy, which holds up no move and appears whole or not at all."""
    with _reading(source) as db:
        try:
            if os.path.lexists(target):
                raise StoreError("it already exists, and a backup replaces nothing")
            with tempfile.TemporaryDirectory(prefix=".idoubtit-", dir=target.parent) as folder:
                draft = Path(folder, "backup")
                draft.touch(0o600)
                copied = _write(Salvage(db), draft)
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
                draft.rename(target)
        except (sqlite3.Error, OSError, StoreError) as error:
            cause = error if isinstance(error, StoreError) else explained(error)
            raise StoreError(f"cannot back up to {target}: {cause}") from error
    return copied


def _write(found: Salvage, path: Path) -> Copied:
    with closing(sqlite3.connect(path)) as db:
        migrate(db)
        written: Counter[str] = Counter()
        for table, contents in found.contents().items():
            rows = iter(contents)
            # Synced a little at a time: one large sync would keep the disk from a live server's commits.
            while some := list(islice(rows, ROWS_A_SYNC)):
                with db:
                    db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(some[0]))})", some)
                written[table] += len(some)
    return _copied(found, written["entries"])


async def copy_to_postgres(source: Path, url: str) -> Copied:
    """All of it or none."""
    need_psycopg()
    from idoubtit.server.stores.postgres.loading import load

    with _reading(source) as db:
        try:
            lock = claim(source)
        except StoreError as error:
            raise StoreError(
                f"a server is using {source}, and moves made from now on would be left behind: stop it first"
            ) from error
        except OSError:
            lock = None  # No server can be using a folder that cannot be written to.
        try:
            found = Salvage(db)
            return _copied(found, await load(url, found))
        except sqlite3.Error as error:
            raise StoreError(f"cannot read the database {source}: {explained(error)}") from error
        finally:
            if lock is not None:
                lock.release()
