"""Saying no."""

from idoubtit.game import CheatError


class Refusal(CheatError):
    """A request that changes nothing. Programs read the `code`, people the message."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
