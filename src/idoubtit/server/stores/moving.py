"""Copies of a SQLite database: a backup of a live one, and a move to PostgreSQL."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from idoubtit.server.stores import need_asyncpg
from idoubtit.server.stores.base import StoreError
from idoubtit.server.stores.sqlite import claim, explained, schema_version


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not path.is_file():
            raise StoreError("it is a folder" if path.is_dir() else "there is no such file")
        db = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)
        try:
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


def back_up(source: Path, target: Path) -> int:
    """One moment's copy, which holds up no move and appears whole or not at all. Returns its tables."""
    with _reading(source) as db:
        try:
            if os.path.lexists(target):
                raise StoreError("it already exists, and a backup replaces nothing")
            with tempfile.TemporaryDirectory(prefix=".idoubtit-", dir=target.parent) as folder:
                draft = Path(folder, "backup")
                draft.touch(0o600)
                db.execute("VACUUM INTO ?", (str(draft.resolve()),))
                with closing(sqlite3.connect(draft)) as copy:
                    tables: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
                draft.rename(target)
        except (sqlite3.Error, OSError, StoreError) as error:
            cause = error if isinstance(error, StoreError) else explained(error)
            raise StoreError(f"cannot back up to {target}: {cause}") from error
    return tables


async def copy_to_postgres(source: Path, url: str) -> tuple[int, int]:
    """Every table or none. Returns how many tables and entries there were."""
    need_asyncpg()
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
            db.execute("BEGIN")
            tables = db.execute("SELECT code, opened_at FROM tables").fetchall()
            return len(tables), await load(url, tables, db.execute("SELECT code, seq, at, body FROM entries"))
        except sqlite3.Error as error:
            raise StoreError(f"cannot read the database {source}: {explained(error)}") from error
        finally:
            if lock is not None:
                lock.release()
