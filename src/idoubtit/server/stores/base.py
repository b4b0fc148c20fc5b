"""What the server needs of a database."""

import secrets
from abc import ABC, abstractmethod


class StoreError(Exception):
    """The database cannot be used just now. The message names the cause, in one line."""


class Conflict(Exception):
    """That entry's number, or that table's code, is taken; or the table has been deleted."""


class Store(ABC):
    """Append-only logs, numbered per table. A write returns only once it is durable."""

    def __init__(self) -> None:
        self.node = secrets.token_hex(4)
        """This process, in the presence entries of the logs."""

    def alive(self, node: str) -> bool:
        return node == self.node

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def create(self, code: str, at: int, bodies: list[str]) -> None:
        """A table and its first entries: all of it or none."""

    @abstractmethod
    async def append(self, code: str, seq: int, at: int, body: str) -> None: ...

    @abstractmethod
    async def read(self, code: str, after: int = 0) -> list[str]:
        """The entries numbered above `after`, in order."""

    @abstractmethod
    async def count(self) -> int:
        """How many tables there are."""

    @abstractmethod
    async def sweep(self, before: int) -> int:
        """Delete the tables whose last entry is older than `before`, and say how many."""

    @abstractmethod
    async def check(self) -> None:
        """Raise `StoreError` unless the database can be written to."""
