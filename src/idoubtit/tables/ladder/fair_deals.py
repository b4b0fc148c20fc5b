"""Whether a deal gives a rung's lesson its chance. Bad luck would teach the wrong thing."""

from itertools import pairwise

from idoubtit.game import RANKS, Game, Rank
from idoubtit.tables.ladder.goals import ME

_NEXT = 1


def _due(game: Game, seat: int, turns: int = len(RANKS)) -> list[Rank]:
    """Under `classic`, where a call moves neither the turn nor the rank."""
    return [RANKS[(seat + turn * len(game.players)) % len(RANKS)] for turn in range(turns)]


def pip_must_bluff(game: Game) -> bool:
    """Often, but not so often at first that calling everything would do."""
    lacks = [rank not in game.hand(_NEXT) for rank in _due(game, _NEXT, 8)]
    return sum(lacks) >= 5 and sum(lacks[:4]) == 2


def no_two_bluffs_forced(game: Game) -> bool:
    hand = game.hand(ME)
    return all(one in hand or other in hand for one, other in pairwise(_due(game, ME, 11)))


def a_plan_works(game: Game) -> bool:
    """Bluffing with the cards that are needed last, and only so, gets me out on a truth in seven plays."""
    due = _due(game, ME)
    hand, bluffs = sorted(game.hand(ME), key=due.index), 0
    for rank in due[:7]:
        if set(hand) == {rank}:
            return bluffs >= 3
        bluffs += rank not in hand
        hand = [card for card in hand if card is not rank] if rank in hand else hand[:-1]
    return False


def rex_can_be_counted(game: Game) -> bool:
    mine, his = game.hand(ME), game.hand(_NEXT)
    return sum(rank not in his and mine.count(rank) >= 3 for rank in _due(game, _NEXT, 9)) >= 3


def one_wild_card(game: Game) -> bool:
    return sum(card is game.deck.wild for card in game.hand(ME)) == 1
