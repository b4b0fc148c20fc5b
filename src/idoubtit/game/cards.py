"""Ranks and their names. Suits never matter in play, so a card here is its rank."""

from collections.abc import Iterable, Iterator
from enum import EnumType, IntEnum
from typing import Any, TypeAlias

from idoubtit.game.errors import CheatError, quoted
from idoubtit.words import Message, joined, message

_SYMBOLS = "A 2 3 4 5 6 7 8 9 10 J Q K Joker".split()  # noqa: SIM905


class _ThirteenRanks(EnumType):
    """A Joker is a card, but not a rank to count or step through."""

    def __iter__(cls) -> Iterator[Any]:
        return iter(RANKS)

    def __reversed__(cls) -> Iterator[Any]:
        return reversed(RANKS)

    def __len__(cls) -> int:
        return len(RANKS)


class Rank(IntEnum, metaclass=_ThirteenRanks):
    """Ace is 1 and King 13, and `JOKER` sorts after them. `str()` gives the index on the card."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14

    def __str__(self) -> str:
        return _SYMBOLS[self - 1]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def word(self) -> str:
        return self.name.title()

    @property
    def plural(self) -> str:
        return self.word + ("es" if self is Rank.SIX else "s")

    def step(self, by: int) -> "Rank":
        """The rank `by` above this one. King and Ace are neighbours."""
        return RANKS[(self - 1 + by) % 13]


RANKS: tuple[Rank, ...] = tuple(map(Rank, range(Rank.ACE, Rank.JOKER)))

RankLike: TypeAlias = Rank | int | str
Cards: TypeAlias = tuple[Rank, ...]
CardsLike: TypeAlias = str | Iterable[RankLike]

_KNOWN: dict[RankLike, Rank] = {
    key: rank for rank in (*RANKS, Rank.JOKER) for key in (rank, str(rank), str(rank).lower())
}
_KNOWN.update({"T": Rank.TEN, "t": Rank.TEN} | dict.fromkeys(("JK", "jk", "*", "🃏"), Rank.JOKER))


def to_rank(rank: RankLike) -> Rank:
    try:
        return _KNOWN[rank]
    except KeyError:
        raise CheatError(message("not_a_rank", given=quoted(rank))) from None


def to_cards(cards: CardsLike) -> Cards:
    """Sorted, so that the order in which cards were laid or picked up tells nothing."""
    return tuple(sorted(map(to_rank, cards.split() if isinstance(cards, str) else cards)))


def spell(cards: Iterable[Rank]) -> str:
    return " ".join(map(str, cards))


def row_of(cards: Iterable[Rank]) -> Message:
    """The cards as the reader's pack has them in its corners. A Joker has no index, so it needs a word."""
    shown = (message("rank" if card is Rank.JOKER else "card_index", rank=card) for card in cards)
    return joined(shown, "story_between_cards")


def without(cards: Iterable[Rank], removed: Iterable[Rank]) -> tuple[list[Rank], list[Rank]]:
    """What is left of `cards`, and those of `removed` that were not among them."""
    left, missing = list(cards), []
    for card in removed:
        try:
            left.remove(card)
        except ValueError:
            missing.append(card)
    return left, missing
