"""A seat's `View` as the numbers of version 0. Nothing else is read, so nothing else can leak."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from idoubtit.game import Rank, View, events

HISTORY = 16
_KINDS = (events.Claims, events.Calls, events.Shows, events.Takes, events.Draws, events.Passes)


def size(players: int) -> int:
    return 4 + 4 * 13 + players * (4 + 13) + 13 + HISTORY * _event_size(players)


def _event_size(players: int) -> int:
    return len(_KINDS) + players + 13 + 2


def _counts(cards: Iterable[Rank]) -> NDArray[np.float32]:
    return np.bincount([card - 1 for card in cards], minlength=13).astype(np.float32)


def observe(view: View, claim: tuple[Rank, int] | None, picked: list[Rank]) -> NDArray[np.float32]:
    """`claim` and `picked` are the play that this seat is putting together, if it is."""
    players = len(view.players)
    seats = [(view.me + offset) % players for offset in range(players)]
    opened = view.open_claim
    said = np.zeros((players, 13), np.float32)
    for each in view.pile_claims:
        said[seats.index(each.seat), each.rank - 1] += each.count
    history = np.zeros((HISTORY, _event_size(players)), np.float32)
    latest = islice((event for event in reversed(view.events) if isinstance(event, _KINDS)), HISTORY)
    for row, event in zip(history, latest, strict=False):
        row[_KINDS.index(type(event))] = row[len(_KINDS) + seats.index(event.seat)] = 1
        if isinstance(event, events.Claims):
            row[-15:-2], row[-2] = _counts([event.rank]), event.count
        elif isinstance(event, events.Shows):
            row[-15:-2], row[-1] = _counts(event.cards or ()), event.lie
    parts = [
        [view.turn == view.me, view.me in view.callers, view.pile_size, view.stock_size],
        _counts(view.hand) - _counts(picked),
        _counts(view.may_claim),
        _counts([claim[0]] * claim[1] if claim else []),
        _counts(picked),
        [view.sizes[seat] for seat in seats],
        [seat in view.out for seat in seats],
        [seat == view.turn for seat in seats],
        [opened.count if opened and opened.seat == seat else 0 for seat in seats],
        said.ravel(),
        _counts(my_cards_in_pile(view)),
        history.ravel(),
    ]
    return np.concatenate([np.asarray(part, np.float32) for part in parts])


def my_cards_in_pile(view: View) -> list[Rank]:
    claims = (event for event in reversed(view.events) if isinstance(event, events.Claims))
    return [card for claim in islice(claims, len(view.pile_claims)) for card in claim.cards or ()]
