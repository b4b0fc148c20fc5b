"""How long tables have gone unused. Only days on which a server ran count, so a wrong clock ages nothing."""

import heapq
from collections.abc import AsyncIterator
from typing import NamedTuple

from idoubtit.live.log_store import PAGE, Damaged
from idoubtit.server.stores.base import DAY_MS, Store

_LAST_USED = """
    coalesce((SELECT at FROM idoubtit.entries WHERE code = tables.code ORDER BY seq DESC LIMIT 1), opened_at)
"""
_OPENED_BEFORE = """
    SELECT opened_at, code FROM idoubtit.tables WHERE opened_at < $1 AND code > $2 ORDER BY code LIMIT $3
"""
_NOTE_DAY = """
    INSERT INTO idoubtit.days VALUES ($1, (SELECT coalesce(max(turn), 0) + 1 FROM idoubtit.days))
    ON CONFLICT (day) DO UPDATE SET turn = excluded.turn
"""


class Use(NamedTuple):
    at: int
    code: str


class _Day(NamedTuple):
    turn: int
    day: int


async def note_day(store: Store, now: int) -> None:
    """A server is running today. A day that comes again, as under a slow clock, is the latest once more."""
    await store.change(_NOTE_DAY, now // DAY_MS)


async def days_ago(store: Store, now: int, days: float) -> int:
    """A time before anything done in the last `days` days of running, whatever the clock then said."""
    whole, (today, time_of_day) = int(days), divmod(now, DAY_MS)
    query = "SELECT turn, day FROM idoubtit.days WHERE day <> $1 ORDER BY turn DESC LIMIT $2"
    latest = [today, *(day for _, day in sorted(await store.select(_Day, query, today, whole), reverse=True))]
    # Before the first day that was noted, there is only the calendar to go by.
    first = latest.pop() if len(latest) > whole else min(latest) - (whole + 1 - len(latest))
    return min([first * DAY_MS + time_of_day, *(day * DAY_MS for day in latest)]) - round(days % 1 * DAY_MS)


async def unused_since(store: Store, before: int) -> AsyncIterator[list[Use]]:
    """The tables whose last entry is older than `before`, a page at a time."""
    after = ""
    while codes := sorted(code for _, code in await store.select(Use, _OPENED_BEFORE, before, after, PAGE)):
        yield await _unused_among(store, codes, before)
        after = codes[-1]


async def _unused_among(store: Store, codes: list[str], before: int) -> list[Use]:
    query = f"SELECT {_LAST_USED}, code FROM idoubtit.tables WHERE code BETWEEN $1 AND $2 AND opened_at < $3"
    try:
        return [use for use in await store.select(Use, query, codes[0], codes[-1], before) if use.at < before]
    except Damaged as damage:
        if len(codes) == 1:
            await store.report(codes[0], damage)
            return []
    half = len(codes) // 2
    return await _unused_among(store, codes[:half], before) + await _unused_among(store, codes[half:], before)


async def longest_unused(store: Store, before: int) -> list[Use]:
    """Up to a page of those, the longest unused first."""
    found: list[Use] = []
    async for page in unused_since(store, before):
        found = heapq.nsmallest(PAGE, found + page)
    return found


async def delete_unused(store: Store, use: Use) -> bool:
    """Delete a table, unless it has been used again."""
    statement = f"DELETE FROM idoubtit.tables WHERE code = $1 AND {_LAST_USED} = $2"
    try:
        deleted = await store.change(statement, use.code, use.at)
    except Damaged as damage:
        await store.report(use.code, damage)
        return False
    if deleted:
        store.damaged.discard(use.code)
    return bool(deleted)
