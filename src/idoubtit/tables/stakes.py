"""How much hangs on a claim. Only a `Position` is read, so no pause that follows from this can tell a card.

Nothing here counts a rank, not even in the open: a claim that is impossible is timed like any other.
"""

from enum import IntEnum

from idoubtit.game.events import Claims
from idoubtit.game.position import Position

GROWING_PILE = 6
BIG_PILE = 10
HEAVY_PILE = 13
HUGE_PILE = 18
BOLD_CLAIM = 3
NEARLY_OUT = 2


class Stakes(IntEnum):
    LOW = 0
    RISING = 1
    HIGH = 2
    LAST_CARDS = 3


def _boldness(position: Position, claim: Claims) -> int:
    """Its count, as if there were one deck."""
    return max(claim.count - position.decks + 1, 1)


def stakes_of(position: Position, claim: Claims) -> Stakes:
    left = position.sizes[claim.seat]
    if left <= 0:
        return Stakes.LAST_CARDS
    if position.pile_size >= BIG_PILE or _boldness(position, claim) >= BOLD_CLAIM or left == 1:
        return Stakes.HIGH
    return Stakes.RISING if position.pile_size >= GROWING_PILE or left <= NEARLY_OUT else Stakes.LOW


def worth_weighing(position: Position, claim: Claims) -> bool:
    """Whether the game should stop until a person has answered this claim."""
    boldness = _boldness(position, claim)
    return (
        boldness > BOLD_CLAIM
        or position.pile_size >= (HEAVY_PILE if boldness > 1 else HUGE_PILE)
        or position.sizes[claim.seat] < NEARLY_OUT
        or position.claims_settled + 1 == position.play_limit
    )


def match_point(position: Position) -> int | None:
    """The seat that has laid its last cards, or is about to lay its only one."""
    claim, turn = position.open_claim, position.turn
    if claim is not None:
        return claim.seat if position.sizes[claim.seat] <= 0 else None
    return turn if turn is not None and position.sizes[turn] == 1 else None
