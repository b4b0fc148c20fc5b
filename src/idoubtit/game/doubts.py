"""What a seat cannot be sure of: sizes that hidden extras blur, and all that a real table left unrecorded."""

from dataclasses import dataclass, field, replace

from idoubtit.game.deck import SUITS

_UNKNOWN = 1_000_000
"""The spare cards of a hand that nobody has counted since a gap."""


@dataclass(slots=True)
class Doubts:
    """A `View` plays the exact game, and asks here how far the real one may differ."""

    spare: list[int]
    """How many more cards each hand may hold than its size says."""
    stock_short: int = 0
    """How many fewer the stock may hold."""
    counted: set[int] = field(default_factory=set)
    """The hands whose true size has been given: during the deal, and then since it."""
    counting: bool = False
    """True sizes are being given, from which the stock's follows."""
    gap: bool = False
    """Some moves went unrecorded, so sizes are mere estimates."""
    pile_unknown: bool = False
    """The pile dates from before a gap, and so may its rank."""
    anyone_next: bool = False
    miscounted: bool = False
    """A count has shown that the entries had a hand's size wrong, and so perhaps the pile's."""

    def copy(self) -> "Doubts":
        return replace(self, spare=list(self.spare), counted=set(self.counted))

    def end_deal(self, missing: int) -> None:
        """A deal that fell otherwise leaves `missing` cards with players who were not counted."""
        for seat in range(len(self.spare)):
            if missing > 0 and seat not in self.counted:
                self.spare[seat] = missing
        self.counted.clear()

    def miss_moves(self, anyone_next: bool) -> None:
        self.spare = [_UNKNOWN] * len(self.spare)
        self.gap = self.pile_unknown = True
        self.counting, self.anyone_next = False, anyone_next

    def begin_move(self) -> None:
        self.counting = self.anyone_next = False

    def count(self, seat: int) -> None:
        self.spare[seat] = 0
        self.counted.add(seat)

    def most_before_discard(self, seat: int, size: int, late: bool) -> int:
        """A discard that is entered late may have been made before the hand was counted."""
        return size + self.spare[seat] + SUITS * (late and seat in self.counted)

    def take_pile(self, seat: int, extras: int) -> None:
        self.spare[seat] += _UNKNOWN if self.pile_unknown else extras
        self.pile_unknown = False
        self.await_counts(stock_short=0)

    def await_counts(self, stock_short: int) -> None:
        self.counting, self.stock_short = True, stock_short
