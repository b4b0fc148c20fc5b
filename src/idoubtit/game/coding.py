"""Rules and ranks as the whole numbers that `turns` works in, and back."""

from collections.abc import Iterable
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar
from zlib import crc32

from idoubtit.game.cards import RANKS, Rank

if TYPE_CHECKING:
    from idoubtit.game.rules import Rules


def code(value: int | str) -> int:
    """A setting's value as a number. A word's is below zero, and the same in every setting."""
    return -1 - crc32(value.encode()) if isinstance(value, str) else value


class Coded(SimpleNamespace):
    """A field for each setting, with the `code` of its value. It never changes."""

    __hash__: ClassVar[Any] = object.__hash__  # For caches, which need only be quick.


@lru_cache(maxsize=256)
def coded(rules: "Rules") -> Coded:
    return Coded(**{key.replace("-", "_"): code(value) for key, value in rules.settings().items()})


def rank_bits(ranks: Iterable[Rank]) -> int:
    return sum(1 << rank - 1 for rank in ranks)


@cache
def ranks_in(bits: int) -> tuple[Rank, ...]:
    return tuple(rank for rank in RANKS if bits >> rank - 1 & 1)


@cache
def seats_from_left(seats: int, of: int) -> tuple[int, ...]:
    return tuple(seat for seat in (*range(of + 1, seats.bit_length()), *range(of)) if seats >> seat & 1)
