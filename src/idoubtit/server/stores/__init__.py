"""Where tables' logs are kept."""

from idoubtit.server.stores.base import Store
from idoubtit.server.stores.sqlite import SqliteStore


def store_for(db: str) -> Store:
    return SqliteStore(db)
