"""Players' progress, as sealed rows under the hash of each player's key."""

from typing import NamedTuple

from msgspec import json

from idoubtit.live.log_store import PAGE
from idoubtit.server.stores.base import Number, Store

PAGE_BYTES = 500_000


class Owner(NamedTuple):
    key_hash: str
    seq: int = 0
    """The number of the last row written. A write that was planned for another is refused."""
    rows: int = 0
    size: int = 0
    deleted: int = 0
    """Its key stays known, so that the player's other devices do not send it all again."""
    written_at: int = 0


class Mark(NamedTuple):
    """All of a row but its body."""

    name_hash: str
    seq: int
    kept: int
    """0 if the row only says that something was deleted."""
    size: int


class Sealed(NamedTuple):
    name_hash: str
    seq: int
    kept: int
    size: int
    shelf: str
    body: str


_OWNERS = f"SELECT {', '.join(Owner._fields)} FROM idoubtit.progress"
_MARKS = f"SELECT {', '.join(Mark._fields)} FROM idoubtit.progress_rows WHERE key_hash = $1"
_ROWS = f"SELECT {', '.join(Sealed._fields)} FROM idoubtit.progress_rows WHERE key_hash = $1"
_ADD = "INSERT INTO idoubtit.progress VALUES ($1, 0, 0, 0, 0, $2) ON CONFLICT DO NOTHING"
_DELETE = "UPDATE idoubtit.progress SET deleted = 1, seq = seq + 1 WHERE key_hash = $1"
_DELETE_SOME = f"""
    DELETE FROM idoubtit.progress_rows WHERE key_hash = $1
    AND name_hash IN (SELECT name_hash FROM idoubtit.progress_rows WHERE key_hash = $1 LIMIT {PAGE})
"""
_EMPTIED = "UPDATE idoubtit.progress SET rows = 0, size = 0 WHERE key_hash = $1"


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def owner(self, key_hash: str) -> Owner | None:
        return next(iter(await self._store.select(Owner, f"{_OWNERS} WHERE key_hash = $1", key_hash)), None)

    async def add(self, key_hash: str, now: int) -> None:
        await self._store.change(_ADD, key_hash, now)

    async def marks(self, key_hash: str, name_hashes: list[str]) -> dict[str, Mark]:
        query = f"{_MARKS} AND name_hash IN (SELECT value FROM {self._store.EACH_OF_JSON}($2))"
        found = await self._store.select(Mark, query, key_hash, json.encode(name_hashes).decode())
        return {mark.name_hash: mark for mark in found}

    async def row(self, key_hash: str, name_hash: str) -> Sealed | None:
        found = await self._store.select(Sealed, f"{_ROWS} AND name_hash = $2", key_hash, name_hash)
        return next(iter(found), None)

    async def after(self, key_hash: str, shelf: str, seq: int) -> tuple[list[Sealed], bool]:
        """A page of the shelf's rows in the order of their writing, and whether there are more."""
        later = "AND shelf = $2 AND seq > $3"
        marks = await self._store.select(
            Mark, f"{_MARKS} {later} ORDER BY seq LIMIT {PAGE}", key_hash, shelf, seq
        )
        if not marks:
            return [], False
        size = 0
        for last in (marks := sorted(marks, key=lambda mark: mark.seq)):
            if (size := size + last.size) >= PAGE_BYTES:
                break
        rows = await self._store.select(
            Sealed, f"{_ROWS} {later} AND seq <= $4", key_hash, shelf, seq, last.seq
        )
        # A row that was written again meanwhile has moved to a later page.
        more = last is not marks[-1] or len(marks) == PAGE or len(rows) < len(marks)
        return sorted(rows, key=lambda row: row.seq), more

    async def write(self, before: Owner, after: Owner, rows: list[Sealed]) -> bool:
        """All of it or, if somebody has written since `before` was read, none."""
        return await self._store.write_progress(before.seq, after, json.encode(rows).decode())

    async def delete(self, key_hash: str) -> None:
        await self._store.change(_DELETE, key_hash)
        while await self._store.change(_DELETE_SOME, key_hash):
            pass
        await self._store.change(_EMPTIED, key_hash)

    async def finish_deleting(self) -> None:
        """A server may have been killed part of the way through."""
        for owner in await self._store.select(Owner, f"{_OWNERS} WHERE deleted = 1 AND rows > 0"):
            await self.delete(owner.key_hash)

    async def size(self) -> int:
        query = "SELECT CAST(coalesce(sum(size), 0) AS bigint) FROM idoubtit.progress"
        return (await self._store.select(Number, query))[0].value
