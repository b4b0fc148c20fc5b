"""Hand sizes at the start, when a real deal may have fallen otherwise or a hand was entered wrongly."""

from collections.abc import Iterable
from typing import NamedTuple

from idoubtit.game import View
from idoubtit.game.cards import Cards
from idoubtit.game.events import Has, Holds
from idoubtit.tracker.facts import Fact
from idoubtit.tracker.whereabouts import Span
from idoubtit.words import Message, message


class Deal(NamedTuple):
    sizes: list[Span]
    hand: Cards
    """Cards that I hold for certain."""
    doubt: Message | None
    """Why the number of cards in my hand looks wrong."""
    trusted: bool


def read_deal(view: View, facts: Iterable[Fact]) -> Deal:
    """What the events before the first move say. Sizes that do not add up are widened, never guessed."""
    dealt = view.rules.deal_sizes(len(view.players), view.first)
    stock = 52 * view.decks - sum(dealt)
    counted: dict[int, int] = {}
    hand: Cards = ()
    held: int | None = None
    for fact in facts:
        if isinstance(event := fact.event, Has):
            counted[event.seat] = event.size
        elif isinstance(event, Holds):
            hand, held = event.cards, len(event.cards) + fact.unsure
    due = counted.get(view.me, dealt[view.me])
    given = counted if held is None else {view.me: held} | counted
    off = sum(size - dealt[seat] for seat, size in given.items())
    explained = off == 0 or (stock > 0 and bool(counted))
    blur = 0 if explained else abs(off)
    sizes = [
        (given[seat], given[seat]) if seat in given else (max(0, size - blur), size + blur)
        for seat, size in enumerate(dealt)
    ]
    doubt, trusted = None, True
    if held is not None and held != due and (view.me in counted or not explained):
        sizes[view.me] = (held, max(held, due))
        if view.me in counted or held not in dealt:
            doubt = message("misfit_dealt", count=held, due=due)
            trusted = held < due
    return Deal([*sizes, (0, 52 * view.decks if stock else 0), (0, 0), (0, 0)], hand, doubt, trusted)
