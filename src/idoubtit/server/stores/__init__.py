"""Where tables' logs are kept."""

import re
from importlib.util import find_spec

from idoubtit.live.clock import Clock
from idoubtit.live.log_store import StoreError
from idoubtit.server.stores.base import Store
from idoubtit.server.stores.sqlite import SqliteStore


def is_postgres(db: str) -> bool:
    """Refuses what is neither that nor a file's name, so that a mistyped URL never becomes a folder."""
    if db.startswith(("postgresql://", "postgres://")):
        return True
    if re.match(r"\s*[\w+]{2,}:/|:memory:$|.*\b(host|dbname|password)=", db):
        raise StoreError("the database must be the path of a SQLite file, or a postgresql:// URL")
    return False


def need_psycopg() -> None:
    if find_spec("psycopg") is None:
        raise StoreError("PostgreSQL needs the postgres extra: pip install '.[postgres]'")


def store_for(db: str, clock: Clock) -> Store:
    if not is_postgres(db):
        return SqliteStore(db)
    need_psycopg()
    from idoubtit.server.stores.postgres import PostgresStore

    return PostgresStore(db, clock)
