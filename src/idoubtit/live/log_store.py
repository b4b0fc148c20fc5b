"""What a table needs of wherever its log is kept: a server's database, or a browser's."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Protocol, TypeAlias

Row: TypeAlias = tuple[str, int, int, str]
"""A table's code, and an entry's number, time and body."""

PAGE = 1000
"""Entries read, or old tables found, in one statement, so that moves are saved in between."""


class StoreError(Exception):
    """The database cannot be used just now. The message names the cause, in one line fit for players."""


class Unsure(StoreError):
    """A write failed in such a way that it may have landed all the same."""


class Damaged(StoreError):
    """What is stored is not what was written, so trying again will not help."""

    def __init__(self, cause: str, entry: int | None = None) -> None:
        super().__init__(cause)
        self.entry = entry


class Conflict(Exception):
    """That table's code is taken, or that entry's number is not the next in its log."""


class Subscriber(Protocol):
    """Whom a store tells of what the other servers do."""

    def positions(self) -> dict[str, int]:
        """The last entry known of each table in memory."""

    def hear(self, code: str, seq: int, body: str | None) -> None:
        """An entry exists. It may be told twice, out of order, or without its body."""

    def forget(self, code: str) -> None:
        """The log is gone or has become shorter, as when a backup is restored."""

    def nodes_changed(self) -> None: ...

    def outage(self, cause: str) -> None: ...


def new_node() -> str:
    return secrets.token_hex(6)


class LogStore(ABC):
    """Append-only logs, numbered per table. A write returns only once it is durable."""

    shared = False
    """Whether other servers write to it too."""

    def __init__(self) -> None:
        self.node = new_node()
        """This server, in the presence entries of the logs. Once taken for lost, it gets a new name."""

    @abstractmethod
    async def open(self, subscriber: Subscriber) -> None: ...

    async def lost(self, nodes: Collection[str]) -> list[str]:
        """Those of these servers that are gone for good. On return, `node` is this one's true name."""
        return [node for node in nodes if node != self.node]

    def heard_lost(self, node: str) -> None:  # noqa: B027 - a server on its own hears nothing
        """A log says so. If it is of this server, arguing back under the same name would never end."""

    @abstractmethod
    async def create(self, code: str, at: int, bodies: list[str]) -> None:
        """A table and its first entries: all of it or none."""

    @abstractmethod
    async def append(self, code: str, seq: int, at: int, body: str) -> None:
        """Raises `Conflict` unless that number is the next in the log."""

    def has_room_behind(self, waiting: Row) -> bool:
        """Whether the next row could still share this one's commit."""
        return False

    def append_behind(self, row: Row) -> None:
        """Have `row` share the fate of the row before it, straight after `has_room_behind` said yes."""
        raise NotImplementedError

    async def read(self, code: str, after: int = 0) -> list[str]:
        """The entries numbered above `after`, in order. Raises `Damaged` rather than leave any out."""
        bodies: list[str] = []
        while True:
            listed, page = await self._page(code, after)
            if page and not listed:
                raise Damaged("it is missing from the list of tables")
            if listed and not page and not after:
                raise Damaged("an entry is missing", 1)
            for seq, body in page:
                after += 1
                if seq != after or body is None:
                    raise Damaged("an entry is missing" if seq != after else "an entry is not text", after)
                bodies.append(body)
            if len(page) < PAGE:
                return bodies

    @abstractmethod
    async def _page(self, code: str, after: int) -> tuple[bool, list[tuple[int, str | None]]]:
        """Whether there is such a table, and the numbers and bodies of its next `PAGE` entries."""

    @abstractmethod
    async def report(self, code: str, damage: Damaged) -> None:
        """Tell whoever could mend it."""
