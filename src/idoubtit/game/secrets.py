"""The referee's own events, and the one door through which anything reaches a seat."""

from typing import TypeAlias

from msgspec import Struct

from idoubtit.game import events
from idoubtit.game.cards import Cards, Rank


class Secret(Struct, frozen=True, gc=False):
    """Holds cards that only `seat` saw. Deliberately not an `Event`."""

    seat: int


class Dealt(Secret, frozen=True):
    cards: Cards


class Laid(Secret, frozen=True):
    rank: Rank
    count: int
    cards: Cards


class Drawn(Secret, frozen=True):
    card: Rank


class PickedUp(Secret, frozen=True):
    cards: Cards


Fact: TypeAlias = Secret | events.Event

_SEEN_BY_ALL = (
    events.Stands,  # The commonest come first.
    events.Calls,
    events.Shows,
    events.Starter,
    events.Passes,
    events.Discards,
    events.Has,
    events.GoesOut,
    events.SetAside,
    events.Reshuffles,
    events.LastRound,
    events.Ends,
)


def sight(fact: Fact, seat: int | None) -> events.Event | None:
    """What `seat` (`None` for a watcher) sees of a fact. What is not listed here is never seen."""
    if isinstance(fact, Laid):
        return events.Claims(fact.seat, fact.rank, fact.count, fact.cards if fact.seat == seat else None)
    if isinstance(fact, _SEEN_BY_ALL):
        return fact
    if isinstance(fact, PickedUp):
        return events.Takes(fact.seat, fact.cards if fact.seat == seat else None)
    if isinstance(fact, Drawn):
        return events.Draws(fact.seat, fact.card if fact.seat == seat else None)
    if isinstance(fact, Dealt) and fact.seat == seat:
        return events.Holds(fact.seat, fact.cards)
    return None


def face_up(fact: Fact) -> events.Event | None:
    """The fact with every card showing, for a full record."""
    return sight(fact, fact.seat if isinstance(fact, Secret) else None)
