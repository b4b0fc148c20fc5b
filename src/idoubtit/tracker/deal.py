"""Hand sizes at the start, when a real deal may have fallen otherwise or a hand was entered wrongly."""

from collections.abc import Iterable
from typing import NamedTuple

from idoubtit.game import View
from idoubtit.game.cards import Cards, card_count
from idoubtit.game.events import Event, Has, Holds
from idoubtit.tracker.whereabouts import Span


class Deal(NamedTuple):
    sizes: list[Span]
    hand: Cards
    """Cards that I hold for certain."""
    doubt: str | None
    """Why the number of cards in my hand looks wrong."""
    trusted: bool


def read_deal(view: View, events: Iterable[Event]) -> Deal:
    """What the events before the first move say. Sizes that do not add up are widened, never guessed."""
    dealt = view.rules.deal_sizes(len(view.players), view.first)
    stock = 52 * view.decks - sum(dealt)
    counted: dict[int, int] = {}
    hand: Cards | None = None
    for event in events:
        if isinstance(event, Has):
            counted[event.seat] = event.size
        elif isinstance(event, Holds):
            hand = event.cards
    due = counted.get(view.me, dealt[view.me])
    given = counted if hand is None else {view.me: len(hand)} | counted
    off = sum(size - dealt[seat] for seat, size in given.items())
    explained = off == 0 or (stock > 0 and bool(counted))
    blur = 0 if explained else abs(off)
    sizes = [
        (given[seat], given[seat]) if seat in given else (max(0, size - blur), size + blur)
        for seat, size in enumerate(dealt)
    ]
    doubt, trusted = None, True
    if hand is not None and len(hand) != due and (view.me in counted or not explained):
        sizes[view.me] = (len(hand), max(len(hand), due))
        if view.me in counted or len(hand) not in dealt:
            doubt = f"Your hand has {card_count(len(hand))}, and the deal gives you {due}."
            trusted = len(hand) < due
    return Deal([*sizes, (0, 52 * view.decks if stock else 0), (0, 0), (0, 0)], hand or (), doubt, trusted)
