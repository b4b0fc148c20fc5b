"""The logs in PostgreSQL. The primary key decides every race, and NOTIFY spreads the result."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from itertools import chain

from msgspec import json
from psycopg import sql

from idoubtit.live.clock import Clock
from idoubtit.live.log_store import PAGE, StoreError, Subscriber
from idoubtit.server.stores.base import Batch, Store, T
from idoubtit.server.stores.postgres.connecting import CANNOT_USE, Connection, cannot_use, connect, value_of
from idoubtit.server.stores.postgres.link import Link
from idoubtit.server.stores.postgres.roster import BEAT_SECONDS, LISTENER, Roster
from idoubtit.server.stores.postgres.schema import migrate

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0

_CREATE = """
    WITH opened AS (INSERT INTO idoubtit.tables VALUES ($1, $2))
    INSERT INTO idoubtit.entries SELECT $1, seq, $2, body
    FROM unnest($3::text[]) WITH ORDINALITY AS new (body, seq)
"""
# The answer is one short row, since a long one to a frozen server would hold up the commit.
# A notification holds under 8,000 bytes; a longer entry is announced without its body.
_INSERT = """
    WITH new AS (
        SELECT one->>0 AS code, (one->>1)::integer AS seq, (one->>2)::bigint AS at, one->>3 AS body
        FROM jsonb_array_elements($1) AS given (one)
    ), saved AS (
        INSERT INTO idoubtit.entries SELECT * FROM new
        WHERE (SELECT true FROM idoubtit.entries old WHERE old.code = new.code AND old.seq = new.seq - 1)
        ON CONFLICT DO NOTHING
        RETURNING code, pg_notify(
            $2, concat_ws(' ', $3::text, code, seq, CASE WHEN octet_length(body) < 7800 THEN body ELSE '' END)
        )
    )
    SELECT ARRAY(SELECT code FROM new WHERE code NOT IN (SELECT code FROM saved))
"""
_PAGE = f"""
    SELECT EXISTS (SELECT FROM idoubtit.tables WHERE code = $1), ARRAY(
        SELECT (seq, body) FROM idoubtit.entries WHERE code = $1 AND seq > $2 ORDER BY seq LIMIT {PAGE}
    )
"""
_MOVED = """
    SELECT code, head FROM unnest($1::text[], $2::integer[]) AS known (code, seq),
    LATERAL (SELECT coalesce(max(seq), 0) AS head FROM idoubtit.entries WHERE code = known.code) AS log
    WHERE head <> seq
"""
_PROGRESS = """
    WITH owner AS (
        UPDATE idoubtit.progress SET seq = $3, rows = $4, size = $5, deleted = $6, written_at = $7
        WHERE key_hash = $2 AND seq = $1 RETURNING key_hash
    ), written AS (
        INSERT INTO idoubtit.progress_rows
        SELECT key_hash, new->>0, (new->>1)::bigint, (new->>2)::integer, (new->>3)::bigint, new->>4, new->>5
        FROM owner, jsonb_array_elements($8) AS new
        ON CONFLICT (key_hash, name_hash) DO UPDATE
        SET seq = excluded.seq, kept = excluded.kept, size = excluded.size, body = excluded.body
    )
    SELECT true FROM owner
"""


class PostgresStore(Store):
    shared = True
    EACH_OF_JSON = "json_array_elements_text"

    _channel: str
    _subscriber: Subscriber
    _roster: Roster

    def __init__(self, url: str, clock: Clock) -> None:
        super().__init__()
        self._url, self._clock = url, clock
        self._sender = self.node
        self.listener = Link(url, LISTENER, self._listen, self._notified)
        self.writer = Link(url, "idoubtit writer")
        self._reader = Link(url, "idoubtit reader")
        self._chores = Link(url, "idoubtit chores")
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self, subscriber: Subscriber) -> None:
        self._subscriber = subscriber
        self._roster = Roster(self.listener, self._clock, subscriber)
        try:
            async with await connect(self._url, "idoubtit migration") as connection:
                self._channel = await migrate(connection)
            await self.lost(())
        except CANNOT_USE as error:
            self.listener.close()
            raise cannot_use(error) from None
        self._tasks = [
            asyncio.create_task(_every(BEAT_SECONDS, self._roster.beat)),
            asyncio.create_task(_every(POLL_SECONDS, self._poll)),
        ]

    async def close(self) -> None:
        await super().close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._roster.leave()
        for link in (self.listener, self.writer, self._reader, self._chores):
            link.close()

    async def lost(self, nodes: Collection[str]) -> list[str]:
        lost = await self._roster.lost(nodes)
        self.node = self._roster.node
        return lost

    def heard_lost(self, node: str) -> None:
        self._roster.doubted |= node == self._roster.node

    async def _listen(self, connection: Connection) -> None:
        # Read afresh, since the database may have been made again from nothing.
        self._channel = await value_of(connection, "SELECT channel FROM idoubtit.about")
        await connection.execute(sql.SQL("LISTEN {}").format(sql.Identifier(self._channel)))

    def _notified(self, payload: str) -> None:
        sender, code, seq, body = payload.split(" ", 3)
        if sender != self._sender:
            self._subscriber.hear(code, int(seq), body or None)

    async def _poll(self) -> None:
        """Notifications are only a hint: any that were missed are made good here."""
        known = self._subscriber.positions()
        codes = list(known)
        for start in range(0, len(codes), PAGE):
            some = codes[start : start + PAGE]
            for code, head in await self._chores.fetch(_MOVED, some, [known[code] for code in some]):
                if head > known[code]:
                    self._subscriber.hear(code, head, None)
                else:
                    self._subscriber.forget(code)

    def _usable(self, link: Link) -> Link:
        """During an outage, refuse at once rather than have everyone wait out a timeout."""
        if self._roster.failure is not None:
            raise StoreError(*self._roster.failure.args)
        return link

    async def create(self, code: str, at: int, bodies: list[str]) -> None:
        await self._usable(self._chores).fetch(_CREATE, code, at, bodies)

    async def insert(self, batch: Batch) -> Collection[str]:
        # Every server takes the keys in the same order, so two batches cannot deadlock.
        rows = json.encode(sorted(chain.from_iterable(batch.values()))).decode()
        (answer,) = await self._usable(self.writer).fetch(_INSERT, rows, self._channel, self._sender)
        return set(answer[0])

    async def _page(self, code: str, after: int) -> tuple[bool, list[tuple[int, str | None]]]:
        ((listed, page),) = await self._usable(self._reader).fetch(_PAGE, code, after)
        return listed, page

    async def select(self, kind: type[T], query: str, *values: object) -> list[T]:
        return [kind(*row) for row in await self._usable(self._chores).fetch(query, *values)]

    async def change(self, statement: str, *values: object) -> int:
        return len(await self._usable(self._chores).fetch(f"{statement} RETURNING true", *values))

    async def write_progress(self, seq: int, owner: tuple[object, ...], rows: str) -> bool:
        return len(await self._usable(self._chores).fetch(_PROGRESS, seq, *owner, rows)) > 0

    async def _check(self) -> None:
        await self._roster.beat()
        await self.insert({})


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            with suppress(StoreError):
                await work()
        except Exception:
            log.exception("a regular task went wrong")
