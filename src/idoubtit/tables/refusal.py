"""Saying no."""

from idoubtit.game import CheatError
from idoubtit.game.errors import words_of
from idoubtit.words import Message


class Refusal(CheatError):
    """A request that changes nothing. Programs read the `code`, people the message."""

    def __init__(self, code: str, message: Message, retry_seconds: int | None = None) -> None:
        super().__init__(message)
        self.code, self.retry_seconds = code, retry_seconds

    @property
    def words(self) -> Message:
        return words_of(self)

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process may raise one."""
        return Refusal, (self.code, self.words, self.retry_seconds)
