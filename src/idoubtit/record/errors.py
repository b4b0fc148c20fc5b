"""A record that cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from idoubtit.game import CheatError, IllegalMove, RulesError
from idoubtit.game.errors import words_of
from idoubtit.words import Message


class Unreadable(CheatError):
    """Words that are not the notation."""


class Ambiguous(CheatError):
    """Words that could mean two things."""


class RecordError(CheatError):
    """A fault in a record: its `line` (from 1), its `kind` and its `cause`."""

    def __init__(
        self, line: int, cause: str | Message, kind: Literal["unreadable", "ambiguous", "illegal"]
    ) -> None:
        super().__init__(line, cause, kind)
        self.line = line
        self.cause = str(cause)
        self.kind = kind

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class NotFull(RecordError):
    """A seat's record where a full one is wanted. The cause names a command, so a page says it otherwise."""


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Give a line number to any error inside that lacks one."""
    try:
        yield
    except RecordError:
        raise
    except (IllegalMove, RulesError) as error:
        raise RecordError(number, words_of(error), "illegal") from error
    except Ambiguous as error:
        raise RecordError(number, words_of(error), "ambiguous") from error
    except CheatError as error:
        raise RecordError(number, words_of(error), "unreadable") from error
