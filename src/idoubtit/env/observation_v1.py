"""A seat's `View` as the numbers of version 1. Nothing else is read, so nothing else can leak."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from idoubtit.env.observation_v0 import my_cards_in_pile
from idoubtit.game import RANKS, Rank, View, events

CARDS = (*RANKS, Rank.JOKER)
"""Every kind of card, whatever the pack, so that one network can play all the rules."""
HISTORY = 16
_KINDS = (
    events.Claims,
    events.Calls,
    events.Shows,
    events.Takes,
    events.Draws,
    events.Passes,
    events.Discards,
)


def size(players: int) -> int:
    by_seat = players * (4 + len(RANKS))
    return 4 + 4 * len(CARDS) + 4 * len(RANKS) + by_seat + HISTORY * _event_size(players)


def _event_size(players: int) -> int:
    return len(_KINDS) + players + len(CARDS) + 2


def _by_card(cards: Iterable[Rank]) -> NDArray[np.intp]:
    return np.bincount([card - 1 for card in cards], minlength=len(CARDS))


def _by_rank(ranks: Iterable[Rank]) -> NDArray[np.intp]:
    return _by_card(ranks)[: len(RANKS)]


def observe(view: View, claim: tuple[Rank, int] | None, picked: list[Rank]) -> NDArray[np.float32]:
    """`claim` and `picked` are the play that this seat is putting together, if it is."""
    seats = [(view.me + offset) % len(view.players) for offset in range(len(view.players))]
    opened = view.open_claim
    said = np.zeros((len(seats), len(RANKS)))
    for each in view.pile_claims:
        said[seats.index(each.seat), each.rank - 1] += each.count
    parts = [
        [view.turn == view.me, view.me in view.callers, view.pile_size, view.stock_size],
        _by_card(view.hand) - _by_card(picked),
        _by_card(picked),
        _by_card(my_cards_in_pile(view)),
        [card is view.deck.wild for card in CARDS],
        _by_rank(view.may_claim),
        _by_rank([claim[0]] * claim[1] if claim else []),
        _by_rank(view.ranks_in_play),
        _by_rank(view.discarded),
        [view.sizes[seat] for seat in seats],
        [seat in view.out for seat in seats],
        [seat == view.turn for seat in seats],
        [opened.count if opened and opened.seat == seat else 0 for seat in seats],
        said.ravel(),
        _history(view, seats).ravel(),
    ]
    return np.concatenate([np.asarray(part, np.float32) for part in parts])


def _history(view: View, seats: list[int]) -> NDArray[np.float32]:
    history = np.zeros((HISTORY, _event_size(len(seats))), np.float32)
    latest = islice((event for event in reversed(view.events) if isinstance(event, _KINDS)), HISTORY)
    cards, count, lie = slice(len(_KINDS) + len(seats), -2), -2, -1
    for row, event in zip(history, latest, strict=False):
        row[_KINDS.index(type(event))] = row[len(_KINDS) + seats.index(event.seat)] = 1
        if isinstance(event, events.Claims):
            row[cards], row[count] = _by_card([event.rank]), event.count
        elif isinstance(event, events.Shows):
            row[cards], row[lie] = _by_card(event.cards or ()), event.lie
        elif isinstance(event, events.Discards):
            row[cards] = _by_card(event.cards)
    return history
