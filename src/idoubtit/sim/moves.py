"""The rules again, compiled for training. The tests play it move for move against `Game`.

A table is one NumPy record. Ranks count from 0, and a set of cards is thirteen counts, with a fourteenth
where there are Jokers. The compiled functions trust their caller to move legally, and may be called from
your own Numba code.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from idoubtit.game import RANKS
from idoubtit.game.deck import SUITS
from idoubtit.sim.table import AFTER_CALL
from idoubtit.sim.table import TABLE as TABLE
from idoubtit.sim.table import SimTable as SimTable

try:
    import numba
except ImportError as error:
    raise ImportError('the simulator needs Numba: install idoubtit with the "sim" extra') from error

Counts: TypeAlias = NDArray[np.int32]
_F = TypeVar("_F", bound=Callable[..., Any])

_RING = len(RANKS)
_CALLER_IF_RIGHT, _WINNER, _LOSER, _AFTER_LOSER = map(
    AFTER_CALL.index, ("caller-if-right", "winner", "loser", "after-loser")
)


def compiled(function: _F) -> _F:
    return cast(_F, numba.njit(function, error_model="numpy"))


def lean(function: _F) -> _F:
    """Compile a function that allocates nothing, so that Numba need count no references."""
    options: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
    return cast(_F, numba.njit(**options)(function))


@compiled
def below(t: SimTable, bound: int) -> int:
    """A random whole number under `bound`, from the table's own xorshift generator."""
    x = t.random
    x ^= x << np.uint64(13)
    x ^= x >> np.uint64(7)
    x ^= x << np.uint64(17)
    t.random = x
    return np.int64((x >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32))  # type: ignore[return-value]


@compiled
def deal(t: SimTable, first: int) -> None:
    """Begin a new game."""
    for card in range(t.total):
        other = below(t, card + 1)
        t.deck[card] = t.deck[other]
        t.deck[other] = t.unshuffled[card]
    for rank in range(len(t.pile)):
        t.pile[rank], t.discarded[rank], t.stock[rank] = 0, 0, t.whole_deck[rank]
        for seat in range(t.players):
            t.hands[seat, rank] = 0
    for seat in range(t.players):
        t.sizes[seat] = t.place[seat] = t.forgiven[seat] = 0
    seat = first
    for card in range(t.dealt):
        t.hands[seat, t.deck[card]] += 1
        t.stock[t.deck[card]] -= 1
        t.sizes[seat] += 1
        seat = left_of(t, seat)
    t.stock_size = t.total - t.dealt
    t.pile_size = t.skips = t.settled = t.gone_out = t.over = 0
    t.turn, t.claimer, t.free = first, -1, not t.ace
    if t.starter:
        t.rank = _from_stock(t)
        t.pile[t.rank] = t.pile_size = 1
        t.free = t.rank == t.wild
    if t.in_play != t.ranks:
        _set_ranks_in_play(t, t.ranks)
    _offer(t)
    for step in range(t.players if t.discards else 0):
        _discard_sets(t, (first + step) % t.players)


@compiled
def _offer(t: SimTable) -> None:
    """Work out afresh which ranks may be claimed. If none follows the last, the choice is free."""
    if not t.free:
        lowest = t.in_play & -t.in_play
        t.allowed = lowest if t.ace and not t.settled else t.followers[t.rank]
        t.free = not t.allowed
    if t.free:
        t.allowed = t.in_play


@compiled
def _set_ranks_in_play(t: SimTable, ranks: int) -> None:
    t.in_play = ranks
    for rank in range(_RING):
        higher = lower = 0
        for distance in range(_RING, 0, -1):
            higher = ranks & 1 << (rank + distance) % _RING or higher
            lower = ranks & 1 << (rank - distance) % _RING or lower
        t.followers[rank] = t.up * higher | t.down * lower | t.same * (ranks & 1 << rank)


@compiled
def _discard_sets(t: SimTable, seat: int) -> None:
    if t.over:
        return
    in_play = t.in_play
    for rank in range(_RING):
        if t.hands[seat, rank] >= SUITS and rank != t.wild:
            cards = t.hands[seat, rank] // SUITS * SUITS
            t.hands[seat, rank] -= cards
            t.sizes[seat] -= cards
            t.discarded[rank] += cards
            if t.discarded[rank] == t.copies:
                in_play ^= 1 << rank
    if in_play != t.in_play:
        _set_ranks_in_play(t, in_play)
        _offer(t)
    if not t.sizes[seat]:
        _go_out(t, seat)
    _give_turn(t, t.turn)


@compiled
def left_of(t: SimTable, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < t.players else 0
        if not t.place[seat]:
            return seat


@compiled
def pick(t: SimTable, cards: Counts, size: int) -> int:
    """The rank of a random one of `size` cards."""
    index, rank = below(t, size), 0
    for each in range(len(t.pile) - 1):
        index -= cards[each]
        rank += index >= 0
    return rank


@compiled
def _from_stock(t: SimTable) -> int:
    rank = pick(t, t.stock, t.stock_size)
    t.stock[rank] -= 1
    t.stock_size -= 1
    return rank


@compiled
def claim(t: SimTable, rank: int, cards: Counts) -> None:
    """The player on turn lays `cards` as `rank`. A face-up last play is settled at once."""
    seat = t.turn
    lay(t, rank, cards)
    if t.face_up and not t.sizes[seat]:
        if t.lie:
            pick_up(t, seat, left_of(t, seat))
        else:
            settle(t)


@compiled
def lay(t: SimTable, rank: int, cards: Counts) -> None:
    """As `claim`, but even a face-up last play is left open."""
    seat, count = t.turn, 0
    for each in range(len(t.pile)):
        # Thirteen counts will do at any table: they lay no Jokers.
        laid = t.laid[each] = cards[each] if each < _RING or each < len(cards) else 0
        t.hands[seat, each] -= laid
        t.pile[each] += laid
        count += laid
    t.sizes[seat] -= count
    t.pile_size += count
    matching = cards[rank] + (t.laid[t.wild] if t.wild >= 0 else 0)
    t.claimer, t.rank, t.count, t.lie = seat, rank, count, matching != count
    t.turn, t.allowed, t.free, t.skips = -1, t.followers[rank], 0, 0


@compiled
def may_call(t: SimTable, seat: int) -> bool:
    if t.claimer < 0 or seat == t.claimer or t.place[seat]:
        return False
    return not t.next_only or seat == left_of(t, t.claimer)


@compiled
def call(t: SimTable, seat: int) -> None:
    """`seat` calls the open claim."""
    taker, winner = (t.claimer, seat) if t.lie else (seat, t.claimer)
    following = left_of(t, t.claimer)
    if t.after_call == _LOSER:
        following = taker
    elif t.after_call == _AFTER_LOSER:
        following = left_of(t, taker)
    elif t.after_call == _WINNER or (t.after_call == _CALLER_IF_RIGHT and t.lie):
        following = winner
    pick_up(t, taker, following)


@compiled
def settle(t: SimTable) -> None:
    """Let the open claim stand, if there is one."""
    seat = t.claimer
    if seat < 0:
        return
    _close(t, left_of(t, seat))
    if t.place[seat] and t.draws and not t.over:
        for rank in range(len(t.pile)):
            t.stock[rank] += t.pile[rank] - t.laid[rank]
            t.pile[rank] = t.laid[rank]
        t.stock_size += t.pile_size - t.count
        t.pile_size = t.count


@compiled
def pick_up(t: SimTable, taker: int, following: int) -> None:
    for rank in range(len(t.pile)):
        t.hands[taker, rank] += t.pile[rank]
        t.pile[rank] = 0
    taken, t.pile_size = t.pile_size, 0
    t.sizes[taker] += taken
    if t.free_after_call:
        t.allowed, t.free = t.in_play, 1
    _close(t, following)
    if t.over and t.free_last_call and not t.lie:
        t.forgiven[taker] = taken
    if t.discards:
        _discard_sets(t, taker)


@compiled
def _close(t: SimTable, following: int) -> None:
    if not t.sizes[t.claimer]:
        _go_out(t, t.claimer)
    t.claimer = -1
    t.settled += 1
    _give_turn(t, following)


@compiled
def _go_out(t: SimTable, seat: int) -> None:
    t.gone_out += 1
    t.place[seat] = t.gone_out


@compiled
def _give_turn(t: SimTable, following: int) -> None:
    """To the first seat still in from `following` on, or end the game."""
    t.over = 0 < t.limit == t.settled or t.gone_out == t.places or not t.in_play
    t.turn = -1 if t.over else left_of(t, following) if t.place[following] else following


@compiled
def may_skip(t: SimTable) -> bool:
    """Whether the player on turn may draw or pass, whichever the rules have."""
    return bool((t.draws and t.stock_size > 0) or (t.passes and not t.free))


@compiled
def draw(t: SimTable) -> int:
    """The player on turn draws. Gives the card's rank."""
    seat, rank = t.turn, _from_stock(t)
    t.hands[seat, rank] += 1
    t.sizes[seat] += 1
    t.turn = left_of(t, seat)
    if t.discards:
        _discard_sets(t, seat)
    return rank


@compiled
def pass_turn(t: SimTable) -> bool:
    """The player on turn passes. True if that sets the pile aside."""
    t.skips += 1
    if t.skips < t.players - t.gone_out:
        t.turn = left_of(t, t.turn)
        return False
    for rank in range(len(t.pile)):
        t.pile[rank] = 0
    t.skips = t.pile_size = 0
    t.allowed, t.free = t.in_play, 1
    return True


@compiled
def pick_rank(t: SimTable, ranks: int) -> int:
    """A random one of the ranks whose bits are set."""
    chosen = seen = 0
    for rank in range(_RING):
        if ranks >> rank & 1:
            seen += 1
            if seen == 1 or not below(t, seen):
                chosen = rank
    return chosen


@compiled
def play_randomly(t: SimTable, claims: int) -> int:
    """Deal and play `claims` claims, of one to four random cards, each rival calling one in ten.

    Gives the number of games finished.
    """
    cards, hand = np.zeros(len(t.pile), np.int32), np.zeros(len(t.pile), np.int32)
    games = 0
    deal(t, 0)
    for _ in range(claims):
        # Discards can end a game as it is dealt.
        while t.over:
            games += 1
            deal(t, games % t.players)
        seat = t.turn
        for rank in range(len(t.pile)):
            cards[rank], hand[rank] = 0, t.hands[seat, rank]
        for laid in range(1 + below(t, min(t.sizes[seat], t.most, 4))):
            rank = pick(t, hand, t.sizes[seat] - laid)
            hand[rank] -= 1
            cards[rank] += 1
        claim(t, pick_rank(t, t.allowed), cards)
        for _ in range(t.players - t.gone_out - 1):
            seat = left_of(t, seat)
            if may_call(t, seat) and not below(t, 10):
                call(t, seat)
                break
        settle(t)
        if t.over:
            games += 1
            deal(t, games % t.players)
    return games
