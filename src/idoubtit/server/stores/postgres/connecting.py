"""Opening a connection. libpq reads the URL, its variables and its files, and sees to TLS."""

import os
import re
import ssl
from typing import Any, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict

from idoubtit.live.log_store import StoreError

Connection: TypeAlias = psycopg.AsyncConnection[tuple[Any, ...]]

CANNOT_USE = (psycopg.Error, StoreError)
FIRST_SECONDS = 4

# The timeout is shorter than a link's patience, so that the database gives up first and the outcome is known.
# Every statement here goes by a key, and a plan made while the log was tiny would not.
_SETTINGS = """
    SET statement_timeout = '3s'; SET default_transaction_isolation = 'read committed';
    SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_NO_URL = "the URL is not like postgresql://USER:PASSWORD@HOST:PORT/DATABASE (percent-encode any : / @ ? #)"


def _parameters(url: str) -> dict[str, Any]:
    """A mistyped URL is refused here, since libpq's complaint could quote its password."""
    try:
        given: dict[str, Any] = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError) as error:
        unknown = re.search(r'invalid URI query parameter: "\w+"', str(error))
        raise StoreError(unknown[0] if unknown and "@" not in url.partition("?")[2] else _NO_URL) from None
    if re.search(r"[^\d,]", given.get("port", "")) or "@" in given.get("host", "")[1:] + given.get(
        "dbname", ""
    ):
        raise StoreError(_NO_URL)

    def asked(name: str) -> str | None:
        return given.get(name) or os.environ.get(f"PG{name.upper()}")

    # The libpq that comes with psycopg does not know where this system keeps its authorities.
    at_home = os.access(os.path.expanduser("~/.postgresql/root.crt"), os.F_OK)  # noqa: PTH111
    root = asked("sslrootcert") or asked("service") or at_home
    if root == "system" or (asked("sslmode") == "verify-full" and not root):
        given |= {"sslmode": "verify-full", "sslrootcert": ssl.get_default_verify_paths().cafile or "system"}
    return given | {"connect_timeout": asked("connect_timeout") or FIRST_SECONDS, "client_encoding": "UTF8"}


async def connect(url: str, name: str) -> Connection:
    parameters = _parameters(url)
    parameters["application_name"] = name
    connection = await psycopg.AsyncConnection.connect(
        autocommit=True, prepare_threshold=1, cursor_factory=psycopg.AsyncRawCursor, **parameters
    )
    try:
        await connection.execute(_SETTINGS)
    except BaseException:
        await connection.close()
        raise
    return connection


async def value_of(connection: Connection, query: str, *values: object) -> Any:
    ((value,),) = await (await connection.execute(query, values)).fetchall()
    return value


def cannot_use(error: Exception) -> StoreError:
    """For whoever runs the server, in libpq's own words."""
    cause = str(error).partition("\n")[0].rpartition(" failed: ")[2].removeprefix("FATAL:").strip()
    return StoreError(f"cannot use the PostgreSQL database: {cause}")
