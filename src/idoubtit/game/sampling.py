"""Filling in the cards that a seat has not seen, at random, so that they fit all that it has.

The game is followed with unseen cards moving at random. Whenever that disagrees with something seen, the
unseen movements are put right. At the end they are stirred, since putting right favours small changes.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from idoubtit.game import events
from idoubtit.game.cards import Cards, Rank
from idoubtit.game.deck import SUITS
from idoubtit.game.errors import CheatError
from idoubtit.game.extras import cards_laid
from idoubtit.game.flow import KINDS, Bundle, Flow
from idoubtit.game.movements import Place, Where, movements
from idoubtit.game.rerouting import even_out
from idoubtit.game.view import View

_FRESH_STARTS, _STIRS = 12, 2
NO_FIT = "no deal fits this view: it needs a whole game, with all of its seat's cards and no gaps"


def _exactly(cards: Cards | None) -> list[int] | None:
    return None if cards is None else [cards.count(rank) for rank in range(KINDS)]


def _cards(bundle: Bundle) -> Cards:
    return tuple(map(Rank, bundle.cards))


def fill_in(view: View, random: Random) -> tuple[list[Cards], list[events.Event]]:
    """Every hand as it was dealt, and the view's events with the cards of every claim and draw."""
    for _ in range(_FRESH_STARTS if view.hand_known else 0):
        with suppress(CheatError):
            return _fill_in(view, random)
    raise CheatError(NO_FIT)


def _fill_in(view: View, random: Random) -> tuple[list[Cards], list[events.Event]]:
    log, flow = view.events, Flow(view.deck.cards, random)
    if not isinstance(log[0], events.Holds) or (laid := cards_laid(view, random)) is None:
        raise CheatError(NO_FIT)

    def move(source: Where, target: Where, size: int | None, most: Sequence[int] | None) -> Bundle:
        there = flow.size(source)
        size = there if size is None else size
        if not 0 <= size <= there or (most is not None and sum(most) < size):
            raise CheatError(NO_FIT)
        moved = flow.move(source, target, size, most)
        if not even_out(moved.start, random):
            raise CheatError(NO_FIT)
        return moved

    sizes = view.rules.deal_sizes(len(view.players), view.first)
    dealt = {view.me: move(Place.STOCK, view.me, sizes[view.me], _exactly(log[0].cards))}
    dealt |= {seat: move(Place.STOCK, seat, size, None) for seat, size in enumerate(sizes) if seat != view.me}
    no_four = [len(view.deck.cards) if rank == view.deck.wild else SUITS - 1 for rank in range(KINDS)]
    unchecked, hidden = set(dealt) if view.rules.discard == "fours" else set(), {}

    def check_discards() -> None:
        for seat in sorted(unchecked):
            move(seat, seat, None, no_four)
        unchecked.clear()

    for number, event in enumerate(log[1:], 1):
        if isinstance(event, events.Claims | events.Draws | events.Passes):
            check_discards()
        if isinstance(event, events.Takes) and event.cards is not None:
            flow.move_all(Place.LAST_PLAY, Place.BENEATH)
            move(Place.BENEATH, event.seat, None, _exactly(event.cards))
        else:
            for source, target, size, cards in movements(event):
                if target is Place.LAST_PLAY:
                    size, cards = laid[number]
                if size is None:
                    flow.move_all(source, target)
                else:
                    hidden[number] = move(source, target, size, _exactly(cards))
        if isinstance(event, events.Takes | events.Draws) and view.rules.discard == "fours":
            unchecked.add(event.seat)
    if not view.over:
        check_discards()
    flow.stir(_STIRS)

    filled = list(log)
    for number, bundle in hidden.items():
        if isinstance(event := log[number], events.Claims):
            filled[number] = replace(event, cards=_cards(bundle))
        elif isinstance(event, events.Draws):
            filled[number] = replace(event, card=_cards(bundle)[0])
    return [_cards(dealt[seat]) for seat in range(len(sizes))], filled
