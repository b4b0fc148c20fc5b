"""The cards of a game, moved in compiled code as `game.turns` directs. The tests play it against `Game`.

A table is one NumPy record. Ranks count from 0, and a set of cards is thirteen counts, with a fourteenth
where there are Jokers. The compiled functions trust their caller to move legally, and may be called from
your own Numba code.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from idoubtit.game import RANKS, turns
from idoubtit.game.coding import code
from idoubtit.game.deck import SUITS
from idoubtit.game.turns import ANY, DRAW, FOURS, FREE, left_of
from idoubtit.sim.compiling import compiled, make_callable
from idoubtit.sim.table import SimTable as SimTable

CardCounts: TypeAlias = NDArray[np.int32]

_RING = len(RANKS)
ACE, STARTER, FACE_UP = map(code, ("ace", "starter", "face-up"))

make_callable(turns)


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
        seat = seat + 1 if seat + 1 < t.players else 0
    t.stock_size = t.total - t.dealt
    t.pile_size = t.last_count = t.skips = t.claims_settled = t.gone_out = t.over = 0
    t.turn, t.claimer, t.seats_in, t.in_play = first, -1, (1 << t.players) - 1, t.ranks
    t.free_choice = t.coded.opening == ANY
    if t.coded.opening == STARTER:
        t.rank = _from_stock(t)
        t.pile[t.rank] = t.pile_size = 1
        t.free_choice = t.rank == t.wild
    _offer_again(t)
    for step in range(t.players):
        _discard_sets(t, (first + step) % t.players)


@compiled
def _offer(t: SimTable, ranks: int) -> None:
    """With none, the choice is free."""
    t.allowed, t.free_choice = ranks or t.in_play, not ranks


@compiled
def _offer_again(t: SimTable) -> None:
    """For when the ranks in play have changed."""
    if t.free_choice:
        _offer(t, 0)
    elif t.coded.opening == ACE and not t.claims_settled:
        _offer(t, turns.from_here(t.in_play, 0))
    else:
        _offer(t, turns.followers(t.coded, t.in_play, t.rank))


@compiled
def _discard_sets(t: SimTable, seat: int) -> None:
    if t.over or t.coded.discard != FOURS:
        return
    for rank in range(_RING):
        if t.hands[seat, rank] >= SUITS and rank != t.wild:
            cards = t.hands[seat, rank] // SUITS * SUITS
            t.hands[seat, rank] -= cards
            t.sizes[seat] -= cards
            t.discarded[rank] += cards
            if t.discarded[rank] == t.copies:
                t.in_play ^= 1 << rank
                _offer_again(t)
    if not t.sizes[seat]:
        _go_out(t, seat)
    _give_turn(t, t.turn)


@compiled
def pick(t: SimTable, cards: CardCounts, size: int) -> int:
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
def claim(t: SimTable, rank: int, cards: CardCounts) -> None:
    """The player on turn lays `cards` as `rank`. A face-up last play is settled at once."""
    seat = t.turn
    lay(t, rank, cards)
    if t.coded.last_play == FACE_UP and not t.sizes[seat]:
        if t.lie:
            pick_up(t, seat, seat + 1)
        else:
            settle(t)


@compiled
def lay(t: SimTable, rank: int, cards: CardCounts) -> None:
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
    t.turn, t.last_count, t.skips = -1, count, 0
    _offer(t, turns.followers(t.coded, t.in_play, rank))


@compiled
def may_call(t: SimTable, seat: int) -> bool:
    return bool(t.claimer >= 0 and turns.callers(t, t.claimer) >> seat & 1)


@compiled
def call(t: SimTable, seat: int) -> None:
    """`seat` calls the open claim."""
    pick_up(t, t.claimer if t.lie else seat, turns.after_call(t.coded, t.claimer, seat, t.lie))


@compiled
def settle(t: SimTable) -> None:
    """Let the open claim stand, if there is one."""
    seat = t.claimer
    if seat < 0:
        return
    _close(t, seat + 1)
    if t.place[seat] and t.coded.passing == DRAW and not t.over:
        for rank in range(len(t.pile)):
            t.stock[rank] += t.pile[rank] - t.laid[rank]
            t.pile[rank] = t.laid[rank]
        t.stock_size += t.pile_size - t.count
        t.pile_size = t.count


@compiled
def pick_up(t: SimTable, taker: int, following: int) -> None:
    taken = t.pile_size
    for rank in range(len(t.pile)):
        t.hands[taker, rank] += t.pile[rank]
    t.sizes[taker] += taken
    _clear_pile(t, t.coded.rank_after_call == ANY)
    _close(t, following)
    if t.over and t.coded.last_call == FREE and not t.lie:
        t.forgiven[taker] = taken
    _discard_sets(t, taker)


@compiled
def _clear_pile(t: SimTable, free_choice: bool) -> None:
    for rank in range(len(t.pile)):
        t.pile[rank] = 0
    t.pile_size = t.last_count = 0
    if free_choice:
        _offer(t, 0)


@compiled
def _close(t: SimTable, following: int) -> None:
    if not t.sizes[t.claimer]:
        _go_out(t, t.claimer)
    t.claimer = -1
    t.claims_settled += 1
    _give_turn(t, following)


@compiled
def _go_out(t: SimTable, seat: int) -> None:
    t.gone_out += 1
    t.place[seat] = t.gone_out
    t.seats_in ^= 1 << seat


@compiled
def _give_turn(t: SimTable, following: int) -> None:
    """To the first seat still in from `following` on, or end the game."""
    placed = t.gone_out == turns.places_to_fill(t.coded, t.players)
    t.over = placed or t.claims_settled == t.coded.play_limit or not t.in_play
    t.turn = -1 if t.over else left_of(t, following - 1)


@compiled
def may_skip(t: SimTable) -> bool:
    """Whether the player on turn may draw or pass, whichever the rules have."""
    return turns.may_draw(t) or turns.may_pass(t)


@compiled
def draw(t: SimTable) -> int:
    """The player on turn draws. Gives the card's rank."""
    seat, rank = t.turn, _from_stock(t)
    t.hands[seat, rank] += 1
    t.sizes[seat] += 1
    t.turn = left_of(t, seat)
    _discard_sets(t, seat)
    return rank


@compiled
def pass_turn(t: SimTable) -> bool:
    """The player on turn passes. True if that sets the pile aside."""
    t.skips += 1
    if t.skips < t.players - t.gone_out:
        t.turn = left_of(t, t.turn)
        return False
    t.skips = 0
    _clear_pile(t, True)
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
        fewest, most = turns.claim_counts(t, t.sizes[seat])
        for laid in range(fewest + below(t, min(most - fewest + 1, 4))):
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
