"""One open socket, as a table's room sees it."""

from abc import ABC, abstractmethod

from idoubtit.tables.refusal import Refusal


class Client(ABC):
    __slots__ = ("member", "token_hash")

    def __init__(self) -> None:
        self.token_hash: str | None = None
        self.member: int | None = None

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Never waits."""

    @abstractmethod
    def dismiss(self, why: Refusal) -> None:
        """Say why, and close without waiting for the other end."""
