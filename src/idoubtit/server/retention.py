"""Which tables are deleted: those past a host's expiry, and the longest unused once there is no room."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from idoubtit.live.clock import Clock
from idoubtit.server.config import Config
from idoubtit.server.stores import ages
from idoubtit.server.stores.base import DAY_MS, Store

log = logging.getLogger(__name__)

SAFE_DAYS = 30
"""A table used within so many days never makes room for another."""
SWEEP_MS = 3_600_000
SEARCH_MS = 60_000
"""A full server that found nothing to delete refuses at once for this long."""


class Retention:
    def __init__(
        self, config: Config, store: Store, clock: Clock, deleted: Callable[[str], Awaitable[None]]
    ) -> None:
        self.stored = 0
        self._config, self._store, self._clock, self._deleted = config, store, clock, deleted
        self._day: int | None = None
        self._sweep_at = self._search_at = clock.steady()
        self._spare: list[ages.Use] = []
        self._undeletable: set[str] = set()
        self._making_room = asyncio.Lock()

    async def note_day(self) -> None:
        now = self._clock.now()
        if self._day != now // DAY_MS:
            await ages.note_day(self._store, now)
            self._day = now // DAY_MS

    async def tidy(self) -> None:
        await self.note_day()
        if self._store.shared:
            self.stored = await self._store.count()
        if self._config.keep_days is not None and self._clock.steady() >= self._sweep_at:
            self._sweep_at = self._clock.steady() + SWEEP_MS
            await self._expire(self._config.keep_days)

    async def _expire(self, days: float) -> None:
        before, count = await ages.days_ago(self._store, self._clock.now(), days), 0
        async for page in ages.unused_since(self._store, before):
            for use in page:
                count += await self._delete(use)
        if count:
            log.info("deleted old tables", extra={"count": count})

    async def make_room(self) -> bool:
        """Whether one more table may be stored. Above a lowered limit, each new one replaces one."""
        if self.stored < self._config.max_tables:
            return True
        async with self._making_room:
            while self._spare or await self._search():
                if await self._delete(self._spare.pop(0)):
                    log.info("deleted the longest unused table to make room")
                    return True
        return False

    async def _search(self) -> bool:
        if self._clock.steady() < self._search_at:
            return False
        before = await ages.days_ago(self._store, self._clock.now(), SAFE_DAYS)
        found = await ages.longest_unused(self._store, before)
        self._spare = [use for use in found if use.code not in self._undeletable]
        if not self._spare:
            self._search_at = self._clock.steady() + SEARCH_MS
        return bool(self._spare)

    async def _delete(self, use: ages.Use) -> bool:
        if not await ages.delete_unused(self._store, use):
            if use.code in self._store.damaged:
                self._undeletable.add(use.code)
            return False
        self.stored -= 1
        await self._deleted(use.code)
        return True
