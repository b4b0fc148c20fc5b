"""One connection to PostgreSQL, made again whenever it has broken."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import psycopg

from idoubtit.live.log_store import Conflict, Damaged, StoreError, Unsure
from idoubtit.server.stores.postgres.connecting import Connection, connect

TIMEOUT_SECONDS = 4.0
UNREACHABLE = "the database cannot be reached"

_HARMLESS = (psycopg.IntegrityError, psycopg.errors.QueryCanceled)
_CORRUPT = ("XX001", "XX002", "22021")
_CAUSES = {
    "53100": "the database's disk is full",
    "25006": "the database is read-only",
    "57014": "the database is locked or overloaded",
}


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


def _cut(connection: Connection) -> None:
    """Cancelling would make psycopg wait for the database again, and that may be frozen."""
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


class Link:
    """Runs one statement at a time, each its own transaction, so that a frozen server holds no lock.

    Between statements it watches the connection, which psycopg does not, for notifications and for its end.
    """

    def __init__(
        self,
        url: str,
        name: str,
        greet: Callable[[Connection], Awaitable[None]] | None = None,
        hear: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._url, self._name, self._greet, self._hear = url, name, greet, hear
        self._connection: Connection | None = None
        self._watched: int | None = None
        self._turn = asyncio.Lock()

    @property
    def connected(self) -> bool:
        return self._connection is not None

    async def fetch(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        loop, sent = asyncio.get_running_loop(), False
        deadline = loop.time() + TIMEOUT_SECONDS
        try:
            async with asyncio.timeout_at(deadline) as waiting, self._turn:
                self._unwatch()
                try:
                    connection = self._connection or await self._connect()
                    waiting.reschedule(None)
                    alarm, sent = loop.call_at(deadline, _cut, connection), True
                    try:
                        cursor = await connection.execute(statement, values, binary=True)
                    finally:
                        alarm.cancel()
                    return [] if cursor.rownumber is None else await cursor.fetchall()
                except BaseException as error:
                    # Mostly start afresh: after a failover, this one may lead to what is now a replica.
                    if not (sent and isinstance(error, _HARMLESS)):
                        self.close()
                    raise
                finally:
                    self._watch()
        except (psycopg.Error, OSError, UnicodeDecodeError) as error:
            raise (_explained(error) if sent else StoreError(UNREACHABLE)) from None

    async def _connect(self) -> Connection:
        connection = self._connection = await connect(self._url, self._name)
        connection.add_notify_handler(lambda note: self._hear(note.payload))
        if self._greet is not None:
            await self._greet(connection)
        return connection

    def _watch(self) -> None:
        if self._connection is not None:
            self._watched = self._connection.fileno()
            asyncio.get_running_loop().add_reader(self._watched, self._read, self._connection)

    def _unwatch(self) -> None:
        if self._watched is not None:
            asyncio.get_running_loop().remove_reader(self._watched)
            self._watched = None

    def _read(self, connection: Connection) -> None:
        try:
            connection.pgconn.consume_input()
        except psycopg.Error:
            self.close()
            return
        while note := connection.pgconn.notifies():
            self._hear(note.extra.decode())

    def close(self) -> None:
        self._unwatch()
        if self._connection is not None:
            self._connection.pgconn.finish()
            self._connection = None
