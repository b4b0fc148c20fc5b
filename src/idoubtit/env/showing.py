"""What the environment shows: observations, masks and rewards. Numba compiles this for the batched one.

Ranks count from 0, a set of ranks has a bit for each, and a set of cards is a count of each kind.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from idoubtit.game import CheatError
from idoubtit.game.deck import SUITS

# A version never changes, so its numbers are written out.
VERSION = 1
RANKS, KINDS = 13, 14
"""Every kind of card has its place whatever the pack, so that one network can play all the rules."""
HISTORY = 16
CLAIMS, CALLS, SHOWS, TAKES, DRAWS, PASSES, DISCARDS = range(7)
BELIEVE, CALL, SKIP, DONE, LAY, CLAIM = 0, 1, 2, 3, 4, 18
"""`LAY + kind` picks a card, and `claim_action` names a claim."""
_BY_CARD = 4
_BY_RANK = _BY_CARD + 4 * KINDS
_BY_SEAT = _BY_RANK + 4 * RANKS


class Seen(NamedTuple):
    """What one seat knows. A seat or a kind that there is not is -1."""

    me: int
    players: int
    turn: int
    may_call: bool
    claimer: int
    claimed: int
    pile_size: int
    stock_size: int
    wild: int
    allowed: int
    in_play: int
    discarded: Any
    sizes: Any
    out: Any
    said: Any
    """The cards that each seat has claimed in this pile, by rank."""
    history: Any
    """The latest of so many `events`, in a ring."""
    events: int
    hand: Any
    laid: Any
    """My own cards in the pile."""
    rank: int
    count: int  # type: ignore[assignment]
    picked: Any
    """These three are the claim that I am putting together, if `count` is not 0."""


def check_version(version: int) -> None:
    if version != VERSION:
        raise CheatError(
            f"this release has no version {version!r} of the environment: use version 1, cheat_v1"
        )


def claim_action(rank: int, count: int) -> int:
    return CLAIM + RANKS * (count - 1) + rank


def claim_of(action: int) -> tuple[int, int]:
    return (action - CLAIM) % RANKS, (action - CLAIM) // RANKS + 1


def observation_size(players: int) -> int:
    return _BY_SEAT + players * (4 + RANKS) + HISTORY * _event_size(players)


def _event_size(players: int) -> int:
    return DISCARDS + 1 + players + KINDS + 2


def fill_observation(s: Seen, x: Any) -> None:
    """`x` holds zeros."""
    x[0], x[1], x[2], x[3] = s.turn == s.me, s.may_call, s.pile_size, s.stock_size
    for kind in range(KINDS):
        x[_BY_CARD + kind] = s.hand[kind] - s.picked[kind]
        x[_BY_CARD + KINDS + kind] = s.picked[kind]
        x[_BY_CARD + 2 * KINDS + kind] = s.laid[kind]
    if s.wild >= 0:
        x[_BY_CARD + 3 * KINDS + s.wild] = 1
    x[_BY_RANK + RANKS + s.rank] = s.count
    for rank in range(RANKS):
        x[_BY_RANK + rank] = s.allowed >> rank & 1
        x[_BY_RANK + 2 * RANKS + rank] = s.in_play >> rank & 1
        x[_BY_RANK + 3 * RANKS + rank] = s.discarded[rank] // SUITS
    players = s.players
    for seat in range(players):
        offset = seat - s.me + players * (seat < s.me)
        x[_BY_SEAT + offset] = s.sizes[seat]
        x[_BY_SEAT + players + offset] = s.out[seat] > 0
        x[_BY_SEAT + 2 * players + offset] = seat == s.turn
        x[_BY_SEAT + 3 * players + offset] = s.claimed * (seat == s.claimer)
        for rank in range(RANKS):
            x[_BY_SEAT + 4 * players + offset * RANKS + rank] = s.said[seat, rank]
    for age in range(min(s.events, HISTORY)):
        event = s.history[(s.events - 1 - age) % HISTORY]
        at = _BY_SEAT + players * (4 + RANKS) + age * _event_size(players)
        seats, cards = at + DISCARDS + 1, at + DISCARDS + 1 + players
        x[at + event.kind] = x[seats + event.seat - s.me + players * (event.seat < s.me)] = 1
        if event.kind == CLAIMS:
            x[cards + event.rank], x[cards + KINDS] = 1, event.count
        elif event.kind == SHOWS or event.kind == DISCARDS:
            for kind in range(KINDS):
                x[cards + kind] = event.cards[kind]
            x[cards + KINDS + 1] = event.lie


def fill_mask(s: Seen, ranks: int, counts: Iterable[int], may_skip: bool, mask: Any) -> None:
    """For the seat that is to act, given its legal moves. `mask` holds zeros."""
    if s.may_call:
        mask[BELIEVE] = mask[CALL] = 1
    elif s.count:
        picked = 0
        for kind in range(KINDS):
            mask[LAY + kind] = s.hand[kind] > s.picked[kind]
            picked += s.picked[kind]
        mask[DONE] = picked >= s.count
    else:
        mask[SKIP] = may_skip
        for count in counts:
            for rank in range(RANKS):
                mask[claim_action(rank, count)] = ranks >> rank & 1


def reward(places: Any, players: int, seat: int) -> float:
    """Each rival beaten is worth 1/(n-1), and each rival lost to costs as much."""
    total = 0
    for other in range(players):
        total += (places[seat] < places[other]) - (places[seat] > places[other])
    return total / (players - 1)
