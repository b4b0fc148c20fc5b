"""The rules again, compiled for training. The tests play it move for move against `Game`.

A table is one NumPy record. Ranks count from 0, and a set of cards is thirteen counts. The compiled
functions trust their caller to move legally, and may be called from your own Numba code.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from idoubtit.game import RANKS, Rules, RulesError
from idoubtit.game.rules import to_rules

try:
    import numba
except ImportError as error:
    raise ImportError('the simulator needs Numba: install idoubtit with the "sim" extra') from error

__all__ = [
    "call",
    "claim",
    "deal",
    "draw",
    "may_call",
    "may_skip",
    "new_table",
    "pass_turn",
    "play_randomly",
    "settle",
]

Table: TypeAlias = Any
Counts: TypeAlias = NDArray[np.int32]
_F = TypeVar("_F", bound=Callable[..., Any])

ALL_RANKS = (1 << 13) - 1
_AFTER_CALL = ("left", "caller-if-right", "winner", "loser")
_LEFT, _CALLER_IF_RIGHT, _WINNER, _LOSER = range(4)
_RULES = "players copies hand_size most ace starter next_only after_call free_after_call draws passes face_up"
_STATE = "turn allowed claimer rank count lie pile_size stock_size skips settled gone_out over"
TABLE = np.dtype(
    [
        ("random", np.uint64),
        *((name, np.int64) for name in f"{_RULES} places limit {_STATE}".split()),
        *((name, np.int32, 13) for name in ("followers", "pile", "stock", "laid")),
        ("sizes", np.int32, 10),
        ("place", np.int32, 10),
        ("hands", np.int32, (10, 13)),
        ("deck", np.int8, 208),
    ],
    align=True,
)


def compiled(function: _F) -> _F:
    return cast(_F, numba.njit(function, error_model="numpy"))


def new_table(rules: Rules | str = "classic", players: int = 4, seed: int = 0) -> Table:
    """A table ready for `deal`. Rules that the simulator lacks raise `RulesError`."""
    rules = to_rules(rules)
    rules.deal_sizes(players)
    if rules.hidden_extras:
        raise RulesError("the simulator lacks hidden-extras: use Game or idoubtit.env for those rules")
    t = np.zeros(1, TABLE).view(np.recarray)[0]
    t.random = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0] | np.uint64(1)
    t.players, t.copies = players, 4 * rules.decks_for(players)
    t.hand_size = 0 if rules.hand_size == "all" else rules.hand_size
    t.most = 208 if rules.max_cards == "any" else rules.max_cards
    t.ace, t.starter = rules.opening == "ace", rules.opening == "starter"
    t.next_only = rules.callers == "next"
    t.after_call = _AFTER_CALL.index(rules.next_after_call)
    t.free_after_call = rules.rank_after_call == "any"
    t.draws, t.passes = rules.passing == "draw", rules.passing == "free"
    t.face_up = rules.last_play == "face-up"
    t.places = min(rules.places, players - 1)
    t.limit = 0 if rules.play_limit == "none" else rules.play_limit
    t.followers = [sum(1 << each - 1 for each in rules.ranks_after(rank)) for rank in RANKS]
    return t


@compiled
def below(t: Table, bound: int) -> int:
    """A random whole number under `bound`, from the table's own xorshift generator."""
    x = t.random
    x ^= x << np.uint64(13)
    x ^= x >> np.uint64(7)
    x ^= x << np.uint64(17)
    t.random = x
    return np.int64((x >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32))  # type: ignore[return-value]


@compiled
def deal(t: Table, first: int) -> None:
    """Begin a new game."""
    total = 13 * t.copies
    for card in range(total):
        other = below(t, card + 1)
        t.deck[card] = t.deck[other]
        t.deck[other] = card % 13
    for rank in range(13):
        t.pile[rank], t.stock[rank] = 0, t.copies
        for seat in range(t.players):
            t.hands[seat, rank] = 0
    for seat in range(t.players):
        t.sizes[seat] = t.place[seat] = 0
    dealt, seat = t.hand_size * t.players if t.hand_size else total, first
    for card in range(dealt):
        t.hands[seat, t.deck[card]] += 1
        t.stock[t.deck[card]] -= 1
        t.sizes[seat] += 1
        seat = left_of(t, seat)
    t.stock_size = total - dealt
    t.pile_size = t.skips = t.settled = t.gone_out = t.over = 0
    t.turn, t.claimer = first, -1
    t.allowed = 1 if t.ace else ALL_RANKS
    if t.starter:
        t.rank = _from_stock(t)
        t.pile[t.rank] = t.pile_size = 1
        t.allowed = t.followers[t.rank]


@compiled
def left_of(t: Table, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < t.players else 0
        if not t.place[seat]:
            return seat


@compiled
def pick(t: Table, cards: Counts, size: int) -> int:
    """The rank of a random one of `size` cards."""
    index, rank = below(t, size), 0
    for each in range(12):
        index -= cards[each]
        rank += index >= 0
    return rank


@compiled
def _from_stock(t: Table) -> int:
    rank = pick(t, t.stock, t.stock_size)
    t.stock[rank] -= 1
    t.stock_size -= 1
    return rank


@compiled
def claim(t: Table, rank: int, cards: Counts) -> None:
    """The player on turn lays `cards` as `rank`. A face-up last play is settled at once."""
    seat, count = t.turn, 0
    for each in range(13):
        t.laid[each] = cards[each]
        t.hands[seat, each] -= cards[each]
        t.pile[each] += cards[each]
        count += cards[each]
    t.sizes[seat] -= count
    t.pile_size += count
    t.claimer, t.rank, t.count, t.lie = seat, rank, count, cards[rank] != count
    t.turn, t.allowed, t.skips = -1, t.followers[rank], 0
    if t.face_up and not t.sizes[seat]:
        if t.lie:
            pick_up(t, seat, left_of(t, seat))
        else:
            settle(t)


@compiled
def may_call(t: Table, seat: int) -> bool:
    if t.claimer < 0 or seat == t.claimer or t.place[seat]:
        return False
    return not t.next_only or seat == left_of(t, t.claimer)


@compiled
def call(t: Table, seat: int) -> None:
    """`seat` calls the open claim."""
    taker, winner = (t.claimer, seat) if t.lie else (seat, t.claimer)
    following = left_of(t, t.claimer)
    if t.after_call == _LOSER:
        following = taker
    elif t.after_call == _WINNER or (t.after_call == _CALLER_IF_RIGHT and t.lie):
        following = winner
    pick_up(t, taker, following)


@compiled
def settle(t: Table) -> None:
    """Let the open claim stand, if there is one."""
    seat = t.claimer
    if seat < 0:
        return
    _close(t, left_of(t, seat))
    if t.place[seat] and t.draws and not t.over:
        for rank in range(13):
            t.stock[rank] += t.pile[rank] - t.laid[rank]
            t.pile[rank] = t.laid[rank]
        t.stock_size += t.pile_size - t.count
        t.pile_size = t.count


@compiled
def pick_up(t: Table, taker: int, following: int) -> None:
    for rank in range(13):
        t.hands[taker, rank] += t.pile[rank]
        t.pile[rank] = 0
    t.sizes[taker] += t.pile_size
    t.pile_size = 0
    if t.free_after_call:
        t.allowed = ALL_RANKS
    _close(t, following)


@compiled
def _close(t: Table, following: int) -> None:
    if not t.sizes[t.claimer]:
        t.gone_out += 1
        t.place[t.claimer] = t.gone_out
    t.claimer = -1
    t.settled += 1
    t.over = t.settled == t.limit or t.gone_out == t.places
    if not t.over:
        t.turn = left_of(t, following) if t.place[following] else following


@compiled
def may_skip(t: Table) -> bool:
    """Whether the player on turn may draw or pass, whichever the rules have."""
    return bool((t.draws and t.stock_size > 0) or (t.passes and t.allowed != ALL_RANKS))


@compiled
def draw(t: Table) -> int:
    """The player on turn draws. Gives the card's rank."""
    rank = _from_stock(t)
    t.hands[t.turn, rank] += 1
    t.sizes[t.turn] += 1
    t.turn = left_of(t, t.turn)
    return rank


@compiled
def pass_turn(t: Table) -> bool:
    """The player on turn passes. True if that sets the pile aside."""
    t.skips += 1
    if t.skips < t.players - t.gone_out:
        t.turn = left_of(t, t.turn)
        return False
    for rank in range(13):
        t.pile[rank] = 0
    t.skips = t.pile_size = 0
    t.allowed = ALL_RANKS
    return True


@compiled
def pick_rank(t: Table, ranks: int) -> int:
    """A random one of the ranks whose bits are set."""
    chosen = seen = 0
    for rank in range(13):
        if ranks >> rank & 1:
            seen += 1
            if seen == 1 or not below(t, seen):
                chosen = rank
    return chosen


@compiled
def play_randomly(t: Table, claims: int) -> int:
    """Deal and play `claims` claims, of one to four random cards, each rival calling one in ten.

    Gives the number of games finished.
    """
    cards, hand = np.zeros(13, np.int32), np.zeros(13, np.int32)
    games = 0
    deal(t, 0)
    for _ in range(claims):
        seat = t.turn
        for rank in range(13):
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
