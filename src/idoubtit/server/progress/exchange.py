"""One exchange with a device: it gets the rows that it lacks and, once it lacks none, leaves its own.

No clock decides anything. A write says what it may replace, and a deletion stays as a row of its own.
"""

import asyncio
import logging
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Raw, Struct, json

from idoubtit import words
from idoubtit.live.log_store import PAGE
from idoubtit.server.progress.keys import Key
from idoubtit.server.stores.progress import Mark, Owner, Progress, Sealed
from idoubtit.tables.refusal import Refusal

log = logging.getLogger(__name__)

MOST_ROWS, MOST_MB = 200_000, 200
ROW_BYTES = 200
"""What a row is counted as beside its text, for its hashes and indexes."""
BEGINNING = "0."
_NULL = Raw(b"null")

Shelf: TypeAlias = Literal["belongings", "results"]


class Row(Struct):
    """This is what is sealed, so it is a stored format."""

    name: Annotated[str, Meta(max_length=2000)]
    value: Raw = _NULL
    """Null once it is deleted. The server does not look inside."""


class Write(Row):
    over: frozenset[Literal["kept", "deleted"]] = frozenset()
    """What it may replace, if there is a row of that name already."""


class Asked(Struct):
    shelf: Shelf
    cursor: Annotated[str, Meta(pattern=r"\A[0-9]{1,15}\.[\w+/.]{0,33}\Z")] | None = None
    """The number and the name's hash of the last row that the device has had, and the key's tag."""
    writes: Annotated[list[Write], Meta(max_length=PAGE)] = []


class Reply(Struct):
    cursor: str = BEGINNING
    rows: list[Raw] = []
    afresh: bool = False
    """This is not the copy that the device knew, so it should offer all that it has."""
    older: bool = False
    """It is the same player's, from a backup, so what the device has is the newer."""
    more: bool = False
    taken: bool = False
    """Each write was made, or has given way to a row that the device now has."""
    deleted: bool = False


class Copies:
    """Everybody's, within the room that the host allows."""

    def __init__(self, progress: Progress, most_mb: int) -> None:
        self.progress, self.size = progress, 0
        self._most_bytes = most_mb * 1_000_000

    async def tidy(self) -> None:
        await self.progress.finish_deleting()
        self.size = await self.progress.size()
        if self.size > 0.9 * self._most_bytes:
            log.warning("players' progress is near its limit: raise --max-progress-mb")

    async def exchange(self, key: Key, owner: Owner, asked: Asked, now: int) -> Reply:
        """`owner` must have been read first, so that any write since then makes this one give way."""
        if owner.deleted:
            return Reply(deleted=True)
        known = asked.cursor if await self._knows(key, asked.cursor) else None
        cursor = known or BEGINNING
        rows, more = await self.progress.after(key.hash, asked.shelf, int(cursor.partition(".")[0]))
        written = await self._write(key, owner, asked, now) if known and not more else None
        if latest := written or rows:
            cursor = f"{latest[-1].seq}.{latest[-1].name_hash}.{key.tag}"
        replaced = {row.name_hash for row in written or ()}
        news = [row for row in rows if row.name_hash not in replaced]
        opened = await asyncio.to_thread(_opened, key, news) if news else []
        older = not known and (asked.cursor or "").endswith(f".{key.tag}")
        return Reply(cursor, opened, afresh=not known, older=older, more=more, taken=written is not None)

    async def _knows(self, key: Key, cursor: str | None) -> bool:
        """Rows never go and their numbers only rise, unless this is another key, or an older backup."""
        if cursor is None or cursor == BEGINNING:
            return cursor is not None
        seq, name_hash, *_ = cursor.split(".")
        mark = (await self.progress.marks(key.hash, [name_hash])).get(name_hash)
        return mark is not None and mark.seq >= int(seq)

    async def _write(self, key: Key, owner: Owner, asked: Asked, now: int) -> list[Sealed] | None:
        if not asked.writes:
            return []
        writes = {key.name_hash(asked.shelf, write.name): write for write in asked.writes}
        marks = await self.progress.marks(key.hash, list(writes))
        allowed = {name: write for name, write in writes.items() if _may_replace(write, marks.get(name))}
        rows = await asyncio.to_thread(_sealed, key, asked.shelf, allowed, owner.seq)
        replaced = [marks[name] for name in allowed if name in marks]
        growth = sum(row.size for row in rows) - sum(mark.size for mark in replaced)
        after = owner._replace(
            seq=owner.seq + len(rows),
            rows=owner.rows + len(rows) - len(replaced),
            size=owner.size + growth,
            written_at=now,
        )
        if growth > 0:
            self._check_room(after, growth)
        if not await self.progress.write(owner, after, rows):
            return None
        self.size += growth
        return rows

    def _check_room(self, after: Owner, growth: int) -> None:
        if after.rows > MOST_ROWS or after.size > MOST_MB * 1_000_000:
            raise Refusal("too-large", words.message("copy_full", size=MOST_MB, count=MOST_ROWS))
        if self.size + growth > self._most_bytes:
            raise Refusal("full", words.message("copy_server_full"))

    async def delete(self, owner: Owner) -> None:
        await self.progress.delete(owner.key_hash)
        self.size -= owner.size

    async def identity(self, key: Key) -> Raw:
        """The player's name and animal, so that they can see whose code they hold."""
        row = await self.progress.row(key.hash, key.name_hash("belongings", "identity/"))
        plain = row and key.open(row.body)
        return json.decode(plain, type=Row).value if plain else _NULL


def _may_replace(write: Write, mark: Mark | None) -> bool:
    return mark is None or ("kept" if mark.kept else "deleted") in write.over


def _sealed(key: Key, shelf: str, writes: dict[str, Write], after: int) -> list[Sealed]:
    rows = []
    for seq, (name_hash, write) in enumerate(writes.items(), after + 1):
        plain, kept = json.encode(Row(write.name, write.value)), int(write.value != _NULL)
        rows.append(Sealed(name_hash, seq, kept, len(plain) + ROW_BYTES, shelf, key.seal(plain)))
    return rows


def _opened(key: Key, rows: list[Sealed]) -> list[Raw]:
    opened = [Raw(plain) for row in rows if (plain := key.open(row.body))]
    if len(opened) < len(rows):
        log.error("rows of a player's progress are damaged", extra={"count": len(rows) - len(opened)})
    return opened
