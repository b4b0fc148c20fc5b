"""What a player can choose to do on their turn."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from idoubtit.game.cards import Cards, CardsLike, Rank, RankLike, to_cards, to_rank


@dataclass(frozen=True, init=False, slots=True)
class Claim:
    """Lay `cards` and call them `rank`. A `count` below the number laid slips in hidden extras."""

    rank: Rank
    cards: Cards
    count: int

    def __init__(self, rank: RankLike, cards: CardsLike, count: int | None = None) -> None:
        object.__setattr__(self, "rank", to_rank(rank))
        object.__setattr__(self, "cards", to_cards(cards))
        object.__setattr__(self, "count", len(self.cards) if count is None else count)

    @property
    def lie(self) -> bool:
        """A claim cannot know whether Twos are wild. `Deck.is_lie` does."""
        return not len(self.cards) == self.count == self.cards.count(self.rank) + self.cards.count(Rank.JOKER)


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the stock's top card, under `passing: draw`."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Let the turn go by, under `passing: free`."""


Move: TypeAlias = Claim | Draw | Pass


class Legal(NamedTuple):
    """What one seat may do now. A claim may name any of `ranks` with any of `counts`."""

    ranks: tuple[Rank, ...] = ()
    counts: tuple[int, ...] = ()
    may_draw: bool = False
    may_pass: bool = False
    may_call: bool = False

    @property
    def skip(self) -> Draw | Pass | None:
        """The move that may be made in place of a claim."""
        return Draw() if self.may_draw else Pass() if self.may_pass else None
