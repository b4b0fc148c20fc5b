"""Tables' logs in the browser's IndexedDB. Each worker is a node, as each server on one PostgreSQL is."""

import logging
from collections.abc import Awaitable, Collection
from typing import Protocol

from msgspec import json

from idoubtit.live.log_store import PAGE, Conflict, Damaged, LogStore, StoreError, Subscriber, Unsure

log = logging.getLogger(__name__)


class Storage(Protocol):
    """`js/device/log-store.js`. Only text crosses, and a failure is the key of the page's words for it."""

    node: str

    def write(self, code: str, seq: int, at: int, bodies: str) -> Awaitable[str]: ...

    def read(self, code: str, after: int, count: int) -> Awaitable[str]: ...

    def living(self) -> Awaitable[str]: ...


class BrowserLogs(LogStore):
    shared = True

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage, self.node = storage, storage.node

    async def open(self, subscriber: Subscriber) -> None:
        """The worker passes on what the others write."""

    async def lost(self, nodes: Collection[str]) -> list[str]:
        others = await super().lost(nodes)
        # Where a browser cannot say, a dead worker's player is left present, which holds nobody up.
        living = json.decode(await self._storage.living(), type=list[str] | None) if others else None
        return [] if living is None else [node for node in others if node not in living]

    async def create(self, code: str, at: int, bodies: list[str]) -> None:
        await self._write(code, 1, at, bodies)

    async def append(self, code: str, seq: int, at: int, body: str) -> None:
        await self._write(code, seq, at, [body])

    async def _write(self, code: str, seq: int, at: int, bodies: list[str]) -> None:
        outcome = await self._storage.write(code, seq, at, json.encode(bodies).decode())
        if outcome == "conflict":
            raise Conflict
        if outcome != "saved":
            raise (Unsure if outcome == "storage_refused" else StoreError)(outcome)

    async def _page(self, code: str, after: int) -> tuple[bool, list[tuple[int, str | None]]]:
        found = json.decode(await self._storage.read(code, after, PAGE))
        if isinstance(found, str):
            raise StoreError(found)
        return bool(found), [(seq, body if isinstance(body, str) else None) for seq, body in found]

    async def report(self, code: str, damage: Damaged) -> None:
        log.error("%s is damaged at entry %s: %s", code, damage.entry, damage)
