"""Whether a deal gives a rung's lesson its chance. Bad luck would teach the wrong thing."""

from itertools import pairwise
from typing import TypeAlias

from idoubtit.game import RANKS, Rank
from idoubtit.tables.ladder.goals import ME

Hands: TypeAlias = list[list[Rank]]

_NEXT = 1


def _due(hands: Hands, seat: int, turns: int = len(RANKS)) -> list[Rank]:
    """Under `classic`, where a call moves neither the turn nor the rank."""
    return [RANKS[(seat + turn * len(hands)) % len(RANKS)] for turn in range(turns)]


def pip_must_bluff(hands: Hands) -> bool:
    """Often, but not so often at first that calling everything would do."""
    lacks = [rank not in hands[_NEXT] for rank in _due(hands, _NEXT, 8)]
    return sum(lacks) >= 5 and sum(lacks[:4]) == 2


def no_two_bluffs_forced(hands: Hands) -> bool:
    hand = hands[ME]
    return all(one in hand or other in hand for one, other in pairwise(_due(hands, ME, 11)))


def a_plan_works(hands: Hands) -> bool:
    """Bluffing with the cards that are needed last, and only so, gets me out on a truth in seven plays."""
    due = _due(hands, ME)
    hand, bluffs = sorted(hands[ME], key=due.index), 0
    for rank in due[:7]:
        if set(hand) == {rank}:
            return bluffs >= 3
        bluffs += rank not in hand
        hand = [card for card in hand if card is not rank] if rank in hand else hand[:-1]
    return False


def rex_can_be_counted(hands: Hands) -> bool:
    mine, his = hands[ME], hands[_NEXT]
    return sum(rank not in his and mine.count(rank) >= 3 for rank in _due(hands, _NEXT, 9)) >= 2


def one_wild_card(hands: Hands) -> bool:
    return hands[ME].count(Rank.TWO) == 1


def sets_to_lead_with(hands: Hands) -> bool:
    return len(set(hands[ME])) <= 9
