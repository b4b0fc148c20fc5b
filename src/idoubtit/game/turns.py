"""Who is next, and what they may do. The referee, the simulator and the bots' memory all ask here.

Numba compiles this module for the simulator, so it keeps to whole numbers. Ranks and seats count from 0,
and a set of either is a number with a bit for each.
"""

from typing import Protocol

from idoubtit.game.coding import Coded, code
from idoubtit.game.deck import SUITS

ANY, NEXT, DRAW, FREE, FOURS = map(code, ("any", "next", "draw", "free", "fours"))
UP, DOWN, UP_DOWN, UP_DOWN_SAME, SAME = map(code, ("up", "down", "up-down", "up-down-same", "same"))
CALLER_IF_RIGHT, WINNER, LOSER, AFTER_LOSER = map(code, ("caller-if-right", "winner", "loser", "after-loser"))
_KING = 12


class Seated(Protocol):
    seats_in: int
    """Those that have not gone out."""


class Public(Seated, Protocol):
    """What a rule may go by. A `Position` and the simulator's table each keep all of it."""

    coded: Coded
    pile_size: int
    stock_size: int
    claims_settled: int
    last_count: int
    """Of the last claim on the pile; 0 where it has none."""
    free_choice: bool
    """Whether no earlier claim sets the rank."""


def next_up(among: int, start: int) -> int:
    """The first of a set that comes after `start`, going round."""
    while among:
        start = start + 1 if among >> start + 1 else 0
        if among >> start & 1:
            break
    return start


def _rank_below(in_play: int, rank: int) -> int:
    while in_play:
        rank = rank - 1 if rank else _KING
        if in_play >> rank & 1:
            break
    return rank


def left_of(t: Seated, seat: int) -> int:
    """The next seat that is still in."""
    return next_up(t.seats_in, seat)


def callers(t: Public, claimer: int) -> int:
    """The seats that may call a claim."""
    return 1 << left_of(t, claimer) if t.coded.callers == NEXT else t.seats_in & ~(1 << claimer)


def after_call(rules: Coded, claimer: int, caller: int, lie: bool) -> int:
    """The turn goes to the first seat that is still in from this one on."""
    loser, winner = (claimer, caller) if lie else (caller, claimer)
    if rules.next_after_call == LOSER:
        return loser
    if rules.next_after_call == AFTER_LOSER:
        return loser + 1
    if rules.next_after_call == WINNER or (rules.next_after_call == CALLER_IF_RIGHT and lie):
        return winner
    return claimer + 1


def followers(rules: Coded, in_play: int, rank: int) -> int:
    """The ranks that may follow `rank`, which may itself have left. None at all makes the choice free."""
    order, ranks = rules.order, 0
    if order in (SAME, UP_DOWN_SAME):
        ranks |= 1 << rank
    if order in (UP, UP_DOWN, UP_DOWN_SAME):
        ranks |= 1 << next_up(in_play, rank)
    if order in (DOWN, UP_DOWN, UP_DOWN_SAME):
        ranks |= 1 << _rank_below(in_play, rank)
    return ranks & in_play


def from_here(in_play: int, rank: int) -> int:
    """As for the opening Aces: the rank itself or, if that has left the game, the next above."""
    return in_play & 1 << rank or in_play & 1 << next_up(in_play, rank)


def most_cards(rules: Coded, held: int) -> int:
    """The largest claim that these rules ever allow from so many cards."""
    return held if rules.max_cards == ANY or rules.max_cards > held else int(rules.max_cards)


def claim_counts(t: Public, held: int) -> tuple[int, int]:
    """The fewest and the most cards that the next claim may name, from a hand of `held`."""
    return 1, most_cards(t.coded, held)


def most_true(rules: Coded, real: int, wild: int) -> int:
    """The largest true claim by a player who could have so many real cards of its rank, and wild ones."""
    return max(min(real, SUITS - 1) if rules.discard == FOURS else real, 0) + max(wild, 0)


def places_to_fill(rules: Coded, players: int) -> int:
    """The game ends when so many have gone out."""
    return int(min(rules.places, players - 1))


def may_draw(t: Public) -> bool:
    return bool(t.coded.passing == DRAW and t.stock_size > 0)


def may_pass(t: Public) -> bool:
    return bool(t.coded.passing == FREE and not t.free_choice)
