"""Several servers on one PostgreSQL, which does all the coordinating."""

from idoubtit.server.stores.postgres.store import PostgresStore

__all__ = ["PostgresStore"]
