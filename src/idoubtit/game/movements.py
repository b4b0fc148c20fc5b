"""The one account of cards going from place to place. Whatever keeps track of cards follows it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from idoubtit.game import events
from idoubtit.game.cards import Cards, Rank

Card = TypeVar("Card")


class Place(Enum):
    STOCK = "stock"
    LAST_PLAY = "last play"
    BENEATH = "beneath"
    """The rest of the pile."""
    ASIDE = "aside"
    DISCARDS = "discards"

    __hash__ = object.__hash__  # An enum's own is slow, and these are keys at every move.


Where: TypeAlias = Place | int
"""A number is that seat's hand."""


class Movement(NamedTuple):
    source: Where
    target: Where
    size: int | None = None
    """How many cards are said to go; `None` for all that are there."""
    cards: Cards | None = None
    """Which, where they were seen."""


_COVERING = Movement(Place.LAST_PLAY, Place.BENEATH)


def movements(event: events.Event) -> tuple[Movement, ...]:
    """What the event moves, in order. `Holds` is taken as the deal."""
    match event:
        case events.Claims(seat, _, count, cards):
            return _COVERING, Movement(seat, Place.LAST_PLAY, count, cards)
        case events.Stands() | events.Calls() | events.Shows():
            pass  # These are half of a game, so they are let out early.
        case events.Takes(seat):
            return Movement(Place.LAST_PLAY, seat), Movement(Place.BENEATH, seat)
        case events.Draws(seat, card):
            return (Movement(Place.STOCK, seat, 1, None if card is None else (card,)),)
        case events.Discards(seat):
            return (Movement(seat, Place.DISCARDS, len(event.cards), event.cards),)
        case events.Holds(seat, cards):
            return (Movement(Place.STOCK, seat, len(cards), cards),)
        case events.Starter(card):
            return (Movement(Place.STOCK, Place.BENEATH, 1, (card,)),)
        case events.SetAside():
            return Movement(Place.LAST_PLAY, Place.ASIDE), Movement(Place.BENEATH, Place.ASIDE)
        case events.Reshuffles():
            return (Movement(Place.BENEATH, Place.STOCK),)
    return ()


class Layout(Generic[Card]):
    """Where every card lies, in a game that is followed face up. Each place is kept in `order`."""

    def __init__(
        self, deck: Iterable[Card], rank_of: Callable[[Card], Rank], order: Callable[[Card], int]
    ) -> None:
        self._rank_of, self._order = rank_of, order
        self._places: defaultdict[Where, list[Card]] = defaultdict(list)
        self._places[Place.STOCK] = sorted(deck, key=order)

    def __getitem__(self, where: Where) -> list[Card]:
        """The list is never changed afterwards, so it can be kept."""
        return self._places[where]

    def follow(self, event: events.Event, named: Sequence[Card] = ()) -> list[Card]:
        """Returns the cards that reach the event's last target. `named` picks among cards of one rank."""
        places, target = self._places, None
        arrived: list[Card] = []
        for movement in movements(event):
            if movement.target != target:
                arrived, target = [], movement.target
            moved, places[movement.source] = self._split(places[movement.source], movement, named)
            if moved:
                places[target] = sorted(places[target] + moved, key=self._order)
                arrived += moved
        return sorted(arrived, key=self._order) if len(arrived) > 1 else arrived

    def _split(
        self, there: list[Card], movement: Movement, named: Sequence[Card]
    ) -> tuple[list[Card], list[Card]]:
        if movement.cards is None:
            return there, []
        left, preferred = list(there), list(named)
        moved = []
        for rank in movement.cards:
            if preferred and self._rank_of(preferred[0]) is rank:
                card = preferred[0]
            else:
                card = next(card for card in (*preferred, *left) if self._rank_of(card) is rank)
            if card in preferred:
                preferred.remove(card)
            moved.append(left.pop(left.index(card)))
        return moved, left
