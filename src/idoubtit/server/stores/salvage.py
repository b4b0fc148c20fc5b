"""Reading a SQLite file one table at a time, so that damage costs only the tables that it touches."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from idoubtit.live.log_store import Damaged, Row
from idoubtit.server.stores.base import DAY_MS
from idoubtit.server.stores.progress import Owner, Sealed
from idoubtit.server.stores.sqlite import explained, schema_version

_CODE = re.compile(rb"[!-~]+")
_LOST = "damaged"
"""Begins the body of an entry that could not be read. It is not JSON, so its table stays shut."""


class Salvage:
    """One moment's contents, as values that any store will take."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.text_factory = bytes
        db.execute("BEGIN")
        # Each of the two lists makes up for what the other has lost.
        logged, all_logged = self._readable("SELECT code, min(at) FROM entries GROUP BY code ORDER BY code")
        listed, all_listed = self._readable("SELECT code, opened_at FROM tables ORDER BY code")
        self.tables = {
            code.decode(): _number(opened_at)
            for code, opened_at in logged + listed
            if isinstance(code, bytes) and _CODE.fullmatch(code)
        }
        """When each was opened, by its code."""
        self.complete = all_logged or (all_listed and 0 < len(listed) == len(self.tables))
        """False if there may have been more tables."""
        if not (self.complete or self.tables):
            raise sqlite3.DatabaseError("the file is damaged, and no table in it can be read")
        self.damaged: list[str] = []
        """The codes of those with entries missing or unreadable, once `rows` has run."""
        self.damaged_players = 0
        """How many have lost some of their progress, once `progress_rows` has run."""
        newest = [(max(self.tables.values()) // DAY_MS, 0)] if self.tables else []
        days = newest
        owners: list[Any] = []
        if schema_version(db) > 1:
            days = self._readable("SELECT day, turn FROM days ORDER BY day")[0] or newest
            owners, all_owners = self._readable("SELECT * FROM progress ORDER BY key_hash")
            self.complete &= all_owners
        self.days = list({_number(day): _number(turn) for day, turn in days}.items())
        self.owners = list(
            {_text(key): Owner(_text(key), *map(_number, rest)) for key, *rest in owners}.values()
        )

    def contents(self) -> dict[str, Iterable[tuple[Any, ...]]]:
        """The rows for each of the schema's tables, in an order in which they can be written."""
        return {
            "tables": self.tables.items(),
            "entries": self.rows(),
            "days": self.days,
            "progress": self.owners,
            "progress_rows": self.progress_rows(),
        }

    def progress_rows(self) -> Iterator[tuple[str, str, int, int, int, str, str]]:
        query = f"SELECT {', '.join(Sealed._fields)} FROM progress_rows WHERE key_hash = ? ORDER BY name_hash"
        for owner in self.owners:
            if owner.deleted:
                continue
            found, whole = self._readable(query, owner.key_hash)
            self.damaged_players += not whole
            for name, (_, seq, kept, size, shelf, body) in {_text(row[0]): row for row in found}.items():
                yield (
                    owner.key_hash,
                    name,
                    _number(seq),
                    _number(kept),
                    _number(size),
                    _text(shelf),
                    _text(body),
                )

    def rows(self) -> Iterator[Row]:
        for code, opened_at in self.tables.items():
            found, whole = self._readable(
                "SELECT seq, at, body FROM entries WHERE code = ? ORDER BY seq", code
            )
            log = {seq: (_number(at), _text(body)) for seq, at, body in found if 0 < _number(seq) < 2**31}
            gap = next(seq for seq in count(1) if seq not in log)
            if not (whole and log and gap == len(found) + 1):
                # Without this, a log that has lost its end would pass for a shorter game.
                log[gap] = max((at for at, _ in log.values()), default=opened_at), _LOST
            if any(body.startswith(_LOST) for _, body in log.values()):
                self.damaged.append(code)
            yield from ((code, seq, at, body) for seq, (at, body) in log.items())

    def _readable(self, query: str, *values: object) -> tuple[list[Any], bool]:
        """The rows that can be reached from either end, and whether those are all."""
        rows: list[Any] = []
        for direction in ("ASC", "DESC"):
            try:
                rows.extend(self._db.execute(f"{query} {direction}", values))
            except sqlite3.Error as error:
                if not isinstance(explained(error), Damaged):
                    raise
            else:
                return rows, direction == "ASC"
        return rows, False


def _number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _text(body: object) -> str:
    try:
        if isinstance(body, bytes) and b"\0" not in body:
            return body.decode()
    except UnicodeDecodeError:
        pass
    return f"{_LOST} {body!r}"
