"""Sizes to start from: at a real deal, which may have fallen otherwise, and after a gap."""

from collections.abc import Iterable
from typing import NamedTuple

from idoubtit.game import View
from idoubtit.game.cards import Cards
from idoubtit.game.events import Discards, Has, Holds
from idoubtit.tracker.beliefs import Belief
from idoubtit.tracker.whereabouts import Span
from idoubtit.words import Message, message


class DealtSizes(NamedTuple):
    sizes: list[Span]
    hand: Cards
    """Cards that I was dealt for certain."""
    doubt: Message | None
    """Why the number of cards in my hand looks wrong."""
    trusted: bool


def read_deal(view: View, beliefs: Iterable[Belief]) -> DealtSizes:
    """What the events before the first move say. Sizes that do not add up are widened, never guessed."""
    dealt = view.rules.deal_sizes(len(view.players), view.first)
    left_over = len(view.deck.cards) - sum(dealt)
    any_stock = left_over > 0 and isinstance(view.rules.hand_size, int)
    discarded: list[Cards] = [() for _ in dealt]
    counted: dict[int, int] = {}
    hand: Cards = ()
    held: int | None = None
    gone = 0
    for belief in beliefs:
        # A hand that is entered or counted after its discards was dealt with them.
        if isinstance(event := belief.event, Discards):
            discarded[event.seat] += event.cards
        elif isinstance(event, Has):
            counted[event.seat] = event.size + len(discarded[event.seat])
        elif isinstance(event, Holds):
            hand, gone = event.cards + discarded[view.me], len(discarded[view.me])
            held = len(hand) + belief.unsure
    due = counted.get(view.me, dealt[view.me])
    given = counted if held is None else {view.me: held} | counted
    off = sum(size - dealt[seat] for seat, size in given.items())
    explained = off == 0 or (any_stock and bool(counted))
    blur = 0 if explained else abs(off)
    sizes = [
        (given[seat], given[seat]) if seat in given else (max(0, size - blur), size + blur)
        for seat, size in enumerate(dealt)
    ]
    doubt, trusted = None, True
    if held is not None and held != due and (view.me in counted or not explained):
        sizes[view.me] = (held, max(held, due))
        if view.me in counted or held not in dealt:
            doubt = message("misfit_dealt", count=held - gone, due=due - gone)
            trusted = held < due
    stock = (0, len(view.deck.cards)) if any_stock else (left_over, left_over)
    return DealtSizes([*sizes, stock, (0, 0), (0, 0)], hand, doubt, trusted)


def unknown_sizes(view: View) -> list[Span]:
    """All that the rules alone say. Discards that nobody entered are among the cards set aside."""
    rules, total = view.rules, len(view.deck.cards)
    left_over = total - sum(rules.deal_sizes(len(view.players)))
    stock = total if isinstance(rules.hand_size, int) or rules.passing == "draw" else left_over
    aside = total if rules.passing == "free" or rules.discard != "none" else 0
    return [*[(0, total)] * len(view.players), (0, stock), (0, aside), (0, total)]
