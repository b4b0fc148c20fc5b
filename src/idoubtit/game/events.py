"""What a seat can see happen. Seats count from 0; cards are `None` where the seat did not see them."""

from msgspec import Struct

from idoubtit.game.cards import Cards, Rank
from idoubtit.game.deck import SUITS


class Event(Struct, frozen=True, gc=False):
    """The base of all that a seat may be told."""


class Holds(Event, frozen=True):
    """The hand as dealt or, later at a real table, corrected."""

    seat: int
    cards: Cards


class Starter(Event, frozen=True):
    card: Rank


class Claims(Event, frozen=True):
    seat: int
    rank: Rank
    count: int
    cards: Cards | None = None


class Calls(Event, frozen=True):
    seat: int


class Shows(Event, frozen=True):
    """The last play is turned over, after a call or as a face-up last play."""

    seat: int
    cards: Cards | None
    lie: bool


class Takes(Event, frozen=True):
    seat: int
    cards: Cards | None = None


class Draws(Event, frozen=True):
    seat: int
    card: Rank | None = None


class Passes(Event, frozen=True):
    seat: int


class Discards(Event, frozen=True):
    """Four of a rank leave the game, shown to all."""

    seat: int
    rank: Rank

    @property
    def cards(self) -> Cards:
        return (self.rank,) * SUITS


class Has(Event, frozen=True):
    """A hand's true size has become public."""

    seat: int
    size: int


class Missed(Event, frozen=True):
    """Moves at a real table went unrecorded. Play resumes with `seat` and `rank`, where those are known."""

    seat: int | None = None
    rank: Rank | None = None


class Jumps(Event, frozen=True):
    """A real table has gone to another rank, or to a free choice, and no move was missed."""

    rank: Rank | None = None


class LastRound(Event, frozen=True):
    """The end is brought forward, to when `play_limit` claims are settled."""

    play_limit: int


class Stands(Event, frozen=True):
    """Nobody called the claim that `seat` made."""

    seat: int


class GoesOut(Event, frozen=True):
    seat: int


class SetAside(Event, frozen=True):
    """Everyone passed, and the pile has left the game unseen."""


class Reshuffles(Event, frozen=True):
    """The cards beneath the last play have gone into the stock."""


class Ends(Event, frozen=True):
    pass
