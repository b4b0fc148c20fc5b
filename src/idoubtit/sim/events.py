"""The simulator's moves, told as events. The batched environment and training see games through these.

`News` holds the events of the latest move, with every card in them, and the sizes as the table sees them,
which differ from the true ones under hidden extras. A reader shows a seat only its own hidden cards.
"""

from typing import Any, TypeAlias

import numpy as np

from idoubtit.game import RANKS, turns
from idoubtit.game.deck import SUITS
from idoubtit.game.names import MAX_PLAYERS
from idoubtit.game.rules import SETTINGS
from idoubtit.game.turns import DRAW, FOURS
from idoubtit.sim import moves as sim
from idoubtit.sim.compiling import lean
from idoubtit.sim.moves import CardCounts, SimTable

News: TypeAlias = Any

KINDS = len(RANKS) + 1
"""The ranks, then the Joker."""
CLAIMS, CALLS, SHOWS, TAKES, DRAWS, PASSES, DISCARDS = range(7)
HOLDS, STARTER, STANDS, SET_ASIDE, RESHUFFLES, HAS = range(7, 13)

EVENT = np.dtype(
    [*((name, np.int32) for name in ("kind", "seat", "rank", "count", "lie")), ("cards", np.int32, KINDS)]
)
_MOST_EVENTS = 2 * MAX_PLAYERS + len(RANKS) * SETTINGS["decks"].numbers[-1]
NEWS = np.dtype(
    [
        *(
            (name, np.int64)
            for name in ("length", "first", "count", "pile_size", "stock_size", "stock_short")
        ),
        ("sizes", np.int32, MAX_PLAYERS),
        ("discarded", np.int32, KINDS),
        ("events", EVENT, _MOST_EVENTS),
    ],
    align=True,
)


@lean
def _tell(news: News, kind: int, seat: int, rank: int, count: int) -> Any:
    event = news.events[news.length]
    news.length += 1
    event.kind, event.seat, event.rank, event.count, event.lie = kind, seat, rank, count, 0
    for each in range(KINDS):
        event.cards[each] = 0
    return event


@lean
def _tell_cards(news: News, kind: int, seat: int, t: SimTable, cards: CardCounts) -> None:
    event = _tell(news, kind, seat, t.rank, news.count)
    event.lie = t.lie
    for each in range(KINDS):
        event.cards[each] = cards[each]


@lean
def _tell_discard(news: News, seat: int, rank: int) -> None:
    _tell(news, DISCARDS, seat, rank, SUITS).cards[rank] = SUITS
    news.discarded[rank] += SUITS
    news.sizes[seat] -= SUITS


@lean
def _tell_discards(t: SimTable, news: News, seat: int) -> None:
    for rank in range(len(RANKS) if t.coded.discard == FOURS else 0):
        while news.discarded[rank] < t.discarded[rank]:
            _tell_discard(news, seat, rank)


@lean
def _count_hands(t: SimTable, news: News, on_pile: int) -> None:
    news.pile_size = on_pile
    if t.coded.passing == DRAW:
        news.stock_size = t.stock_size + t.pile_size - on_pile
    for seat in range(t.players):
        news.sizes[seat] = t.sizes[seat]
        if t.coded.hidden_extras and not t.place[seat]:
            _tell(news, HAS, seat, 0, t.sizes[seat])


@lean
def deal(t: SimTable, news: News) -> None:
    """Begin a game, with anybody first. One that its discards end is dealt again."""
    first = news.first = sim.below(t, t.players)
    sim.deal(t, first)
    while t.over:
        sim.deal(t, first)
    news.length = news.stock_short = 0
    for kind in range(KINDS):
        news.discarded[kind] = 0
    for seat in range(t.players):
        holds = _tell(news, HOLDS, seat, 0, 0)
        for card in range((seat - first + t.players) % t.players, t.dealt, t.players):
            holds.cards[t.deck[card]] += 1
            holds.count += 1
        news.sizes[seat] = holds.count
    if t.coded.opening == sim.STARTER:
        _tell(news, STARTER, first, t.rank, 1).cards[t.rank] = 1
    for step in range(t.players if t.coded.discard == FOURS else 0):
        seat = (first + step) % t.players
        for rank in range(len(RANKS)):
            for _ in range((news.events[seat].cards[rank] - t.hands[seat, rank]) // SUITS):
                _tell_discard(news, seat, rank)
    news.pile_size, news.stock_size = t.pile_size, t.stock_size


@lean
def claim(t: SimTable, news: News, rank: int, cards: CardCounts, count: int) -> None:
    """The player on turn lays `cards` as `count` of `rank`. A face-up last play is settled at once."""
    seat = t.turn
    sim.lay(t, rank, cards)
    t.lie |= count != t.count
    news.length, news.count, t.last_count = 0, count, count
    _tell_cards(news, CLAIMS, seat, t, t.laid)
    news.sizes[seat] -= count
    news.pile_size += count
    if t.sizes[seat]:
        return
    news.sizes[seat] = 0
    if t.coded.hidden_extras:
        _tell(news, HAS, seat, 0, 0)
    if t.coded.last_play == sim.FACE_UP:
        _tell_cards(news, SHOWS, seat, t, t.laid)
        if t.lie:
            _tell_cards(news, TAKES, seat, t, t.pile)
            sim.pick_up(t, seat, seat + 1)
            _after_pick_up(t, news, seat)
        else:
            _leave_on_pile(t, news, 0)


@lean
def call(t: SimTable, news: News, seat: int) -> None:
    taker = t.claimer if t.lie else seat
    news.length = 0
    _tell(news, CALLS, seat, 0, 0)
    _tell_cards(news, SHOWS, t.claimer, t, t.laid)
    _tell_cards(news, TAKES, taker, t, t.pile)
    sim.call(t, seat)
    _after_pick_up(t, news, taker)


@lean
def _after_pick_up(t: SimTable, news: News, taker: int) -> None:
    _tell_discards(t, news, taker)
    _count_hands(t, news, 0)
    news.stock_short = 0


@lean
def settle(t: SimTable, news: News) -> None:
    """Let the open claim stand."""
    news.length = 0
    _tell(news, STANDS, t.claimer, 0, 0)
    _leave_on_pile(t, news, t.coded.hidden_extras)


@lean
def _leave_on_pile(t: SimTable, news: News, doubt: int) -> None:
    seat = t.claimer
    sim.settle(t)
    if t.place[seat] and t.coded.passing == DRAW and not t.over:
        _tell(news, RESHUFFLES, seat, 0, 0)
        _count_hands(t, news, news.count)
        news.stock_short = doubt


@lean
def may_skip(t: SimTable, news: News) -> bool:
    """Whether the player on turn can be sure that they may draw or pass."""
    return turns.may_pass(t) or (turns.may_draw(t) and news.stock_size > news.stock_short)


@lean
def skip(t: SimTable, news: News) -> None:
    """The player on turn draws or passes, whichever the rules have."""
    seat, news.length = t.turn, 0
    if t.coded.passing == DRAW:
        card = sim.draw(t)
        _tell(news, DRAWS, seat, card, 1).cards[card] = 1
        news.sizes[seat] += 1
        news.stock_size -= 1
        _tell_discards(t, news, seat)
        if not t.sizes[seat]:
            news.sizes[seat] = 0
        return
    _tell(news, PASSES, seat, 0, 0)
    if sim.pass_turn(t):
        _tell(news, SET_ASIDE, seat, 0, 0)
        news.pile_size = 0


@lean
def next_caller(t: SimTable, after: int) -> int:
    """Who is asked about the open claim after that seat, beginning from the claimer; -1 for nobody."""
    seat = turns.left_of(t, after)
    return seat if sim.may_call(t, seat) else -1
