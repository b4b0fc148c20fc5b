"""The tables in PostgreSQL, all in a schema of their own."""

from idoubtit.server.stores.base import newer_schema
from idoubtit.server.stores.postgres.connecting import Connection, value_of

MIGRATION_LOCK = 0x69646F7562746974

# The schema's version is the number of these that have run. Append; never edit.
MIGRATIONS = (
    """
    IF to_regnamespace('idoubtit') IS NULL THEN CREATE SCHEMA idoubtit; END IF;
    CREATE TABLE idoubtit.about (version integer NOT NULL, channel text NOT NULL);
    INSERT INTO idoubtit.about VALUES (0, replace(gen_random_uuid()::text, '-', ''));
    CREATE TABLE idoubtit.tables (code text COLLATE "C" PRIMARY KEY, opened_at bigint NOT NULL);
    CREATE TABLE idoubtit.entries (
        code text COLLATE "C" NOT NULL REFERENCES idoubtit.tables ON DELETE CASCADE,
        seq integer NOT NULL,
        at bigint NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (code, seq)
    );
    CREATE TABLE idoubtit.nodes (node text PRIMARY KEY, pid integer NOT NULL, seen_at timestamptz NOT NULL);
    """,
    """
    CREATE TABLE idoubtit.days (day bigint PRIMARY KEY, turn bigint NOT NULL);
    INSERT INTO idoubtit.days
        SELECT opened_at / 86400000, 0 FROM idoubtit.tables ORDER BY opened_at DESC LIMIT 1;
    CREATE TABLE idoubtit.progress (
        key_hash text COLLATE "C" PRIMARY KEY,
        seq bigint NOT NULL,
        rows bigint NOT NULL,
        size bigint NOT NULL,
        deleted integer NOT NULL,
        written_at bigint NOT NULL
    );
    CREATE TABLE idoubtit.progress_rows (
        key_hash text COLLATE "C" NOT NULL REFERENCES idoubtit.progress ON DELETE CASCADE,
        name_hash text COLLATE "C" NOT NULL,
        seq bigint NOT NULL,
        kept integer NOT NULL,
        size bigint NOT NULL,
        shelf text COLLATE "C" NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (key_hash, name_hash)
    );
    CREATE INDEX progress_in_order ON idoubtit.progress_rows (key_hash, shelf, seq);
    """,
)

_EXISTS = "EXISTS (SELECT FROM pg_tables WHERE schemaname = 'idoubtit' AND tablename = 'about')"
# One statement, which the database sees through by itself even if this server freezes meanwhile.
_STEP = f"""
    DO $step$ DECLARE reached integer := 0; BEGIN
        PERFORM pg_advisory_xact_lock({MIGRATION_LOCK});
        IF {_EXISTS} THEN SELECT version INTO reached FROM idoubtit.about; END IF;
        IF reached = {{number}} - 1 THEN {{script}} UPDATE idoubtit.about SET version = {{number}}; END IF;
    END $step$
"""


async def migrate(connection: Connection) -> str:
    """Bring the schema up to date, however many servers do so at once. Returns the channel for news.

    Any role may listen on any channel, and news holds cards, so the channel's name is a secret.
    """
    await connection.execute("SET statement_timeout = 0; SET enable_seqscan = on")
    version = await _version(connection)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        await connection.execute(_STEP.format(number=number, script=script))
    await _version(connection)
    return str(await value_of(connection, "SELECT channel FROM idoubtit.about"))


async def _version(connection: Connection) -> int:
    if not await value_of(connection, f"SELECT {_EXISTS}"):
        return 0
    version: int = await value_of(connection, "SELECT version FROM idoubtit.about")
    check_version(version)
    return version


def check_version(version: int) -> None:
    if version > len(MIGRATIONS):
        raise newer_schema(version, len(MIGRATIONS))
