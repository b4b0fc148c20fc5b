"""One connection to PostgreSQL, made again whenever it has broken."""

import asyncio
import os
import re
import socket
import ssl
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from idoubtit.server.stores.base import Conflict, Damaged, StoreError, Unsure

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

TIMEOUT_SECONDS = 4.0
UNREACHABLE = "the database cannot be reached"
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
# asyncpg meets a bad URL with any of the last three.
CANNOT_USE = (*_FAILURES, StoreError, ValueError, IndexError, OverflowError)

_HARMLESS = (asyncpg.IntegrityConstraintViolationError, asyncpg.QueryCanceledError)
_SETTINGS = {
    # Shorter than our own patience, so that the database gives up first and the outcome is known.
    "statement_timeout": "3s",
    "default_transaction_isolation": "read committed",
    # Every statement here goes by the primary key, and a plan made while the log was tiny would not.
    "enable_seqscan": "off",
    "plan_cache_mode": "force_generic_plan",
    "jit": "off",
}
_DURABLE = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)
# asyncpg's other complaints may quote the URL.
_OF_A_PARAMETER = re.compile(r"^(`ssl|target_session_attrs|gsslib|direct TLS|root certificate)|TLS version:")
_CORRUPT = ("XX001", "XX002", "22021")
_CAUSES = {
    "53100": "the database's disk is full",
    "25006": "the database is read-only",
    "57014": "the database is locked or overloaded",
}


async def connect(url: str, name: str, patience: float | None = None) -> Connection:
    settings = _SETTINGS | {"application_name": name}
    connection = await asyncpg.connect(
        url, timeout=patience or TIMEOUT_SECONDS, server_settings=settings, max_cached_statement_lifetime=0
    )
    try:
        await connection.execute(_DURABLE)
    except BaseException:
        connection.terminate()
        raise
    return connection


def cannot_use(error: Exception) -> StoreError:
    """For whoever runs the server, so in full; but nothing of the URL, which may hold a password."""
    if isinstance(error, StoreError | asyncpg.PostgresError):
        cause = str(error).partition("\n")[0]
    elif isinstance(error, TimeoutError):
        cause = "it did not answer in time"
    elif isinstance(error, ssl.SSLCertVerificationError):
        cause = (
            f"its certificate is not trusted ({error.verify_message.rstrip('.')}): "
            "use the host that it names, and give its authority with sslrootcert=FILE"
        )
    elif isinstance(error, ssl.SSLError):
        cause = f"TLS failed ({error.reason or 'no reason given'}): check each certificate or key file"
    elif isinstance(error, ConnectionError) and "rejected SSL" in str(error):
        cause = "it does not offer TLS, which the URL asks for"
    elif isinstance(error, asyncpg.TargetServerAttributeNotMatched):
        cause = "no host is of the kind that target_session_attrs asks for"
    elif isinstance(error, socket.gaierror):
        cause = "its host's name is not known"
    elif isinstance(error, asyncpg.ClientConfigurationError) and _OF_A_PARAMETER.search(str(error)):
        cause = str(error).partition("\n")[0]
    elif isinstance(error, ValueError | IndexError | OverflowError):
        cause = (
            "the URL is not like postgresql://USER:PASSWORD@HOST:PORT/DATABASE (percent-encode any : / @ ? #)"
        )
    elif isinstance(error, OSError) and (error.errno or 0) > 0 and type(error).__module__ == "builtins":
        cause = os.strerror(error.errno or 0).lower()
    else:
        cause = "no connection could be made: check its host, port and sslmode"
    return StoreError(f"cannot use the PostgreSQL database: {cause}")


def _explained(error: Exception) -> Exception:
    """For players. PostgreSQL's own words may quote a row, so they go no further."""
    state = getattr(error, "sqlstate", None)
    if state in _CORRUPT or isinstance(error, UnicodeDecodeError):
        return Damaged("the database is damaged")
    if state is None or state.startswith(("08", "57P", "58", "XX")):
        return Unsure(UNREACHABLE)
    if state.startswith("23"):
        return Conflict()
    return StoreError(_CAUSES.get(state, f"the database gave error {state}"))


class Link:
    """Runs one statement at a time, each its own transaction, so that a frozen server holds no lock."""

    def __init__(self, url: str, name: str, greet: Callable[[Connection], Awaitable[None]] | None = None):
        self._url, self._name, self._greet = url, name, greet
        self._connection: Connection | None = None
        self._turn = asyncio.Lock()

    @property
    def connected(self) -> bool:
        return self._connection is not None and not self._connection.is_closed()

    async def fetch(self, statement: str, *values: object) -> list[asyncpg.Record]:
        sent = False
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), self._turn:
                try:
                    connection = await self._connect()
                    sent = True
                    return await connection.fetch(statement, *values)
                except BaseException as error:
                    # Mostly start afresh: after a failover, this one may lead to what is now a replica.
                    if not (sent and isinstance(error, _HARMLESS)):
                        self.close()
                    raise
        except (*_FAILURES, UnicodeDecodeError) as error:
            raise (_explained(error) if sent else StoreError(UNREACHABLE)) from None

    async def _connect(self) -> Connection:
        if self._connection is None or self._connection.is_closed():
            self._connection = await connect(self._url, self._name)
            if self._greet is not None:
                await self._greet(self._connection)
        return self._connection

    def close(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None
