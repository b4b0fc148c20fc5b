"""Something to be said, in no language yet."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

Value: TypeAlias = "str | int | Message | Sequence[Value]"
"""A rank is its number, and a name or anything else that a person typed is a string."""


class Message(Struct, frozen=True, omit_defaults=True):
    """A key of the catalogue, or `key.attribute`, and its values. `str()` gives it in English."""

    key: str
    values: dict[str, Value] = {}

    def __str__(self) -> str:
        # Only those who ask for words pay for reading a catalogue.
        from idoubtit.words.catalogue import language

        return language().say(self)

    def __hash__(self) -> int:
        return hash(self.key)


def message(key: str, /, **values: Value) -> Message:
    return Message(key, values)


def all_of(items: Iterable[Value]) -> Message:
    """A, B and C."""
    return Message("and", {"items": list(items)})


def one_of(items: Iterable[Value]) -> Message:
    """A, B or C."""
    return Message("or", {"items": list(items)})


def joined(items: Iterable[Value], by: str = "between_sentences") -> Message:
    """With the catalogue's word `by` between them."""
    return Message("joined", {"items": list(items), "by": Message(by)})


def verbatim(text: str) -> Message:
    """For what only programs and operators are meant to read, which stays English."""
    return message("verbatim", text=text)
