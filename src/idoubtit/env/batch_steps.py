"""The batched environment's steps, compiled. The tests hold them to the PettingZoo ones."""

from typing import Any

import numpy as np

from idoubtit.env import cheat_v0, cheat_v1
from idoubtit.env.cheat_v0 import BELIEVE, CALL, DONE, LAY, SKIP
from idoubtit.env.observation_v0 import HISTORY
from idoubtit.game import RANKS
from idoubtit.game.deck import SUITS
from idoubtit.game.names import MAX_PLAYERS
from idoubtit.sim import events
from idoubtit.sim.events import EVENT, KINDS, News
from idoubtit.sim.moves import SimTable, lean

DEAL = -1
_RANKS = len(RANKS)
_CLAIMS = cheat_v0.CLAIM, cheat_v1.CLAIM
TURN = np.dtype(
    [
        *((name, np.int64) for name in ("version", "max_moves", "moves", "acting", "events")),
        # The claim that is being put together, if `count` is not 0.
        *((name, np.int64) for name in ("rank", "count", "size")),
        ("picked", np.int32, KINDS),
        ("said", np.int32, (MAX_PLAYERS, _RANKS)),
        ("laid", np.int32, (MAX_PLAYERS, KINDS)),
        ("history", EVENT, HISTORY),
    ],
    align=True,
)
"""What the environment knows of a table, beyond what the simulator does."""


@lean
def first_illegal(masks: Any, actions: Any) -> int:
    for table in range(len(actions)):
        if not 0 <= actions[table] < masks.shape[1] or not masks[table, actions[table]]:
            return table
    return -1


@lean
def advance(
    tables: Any,
    news: Any,
    turns: Any,
    actions: Any,
    seats: Any,
    observations: Any,
    masks: Any,
    rewards: Any,
    terminated: Any,
    truncated: Any,
) -> None:
    """Take each table's action, and fill the last six, which hold zeros."""
    for index in range(len(tables)):
        t, told, turn, deals = tables[index], news[index], turns[index], actions[index] == DEAL
        if not deals:
            _act(t, told, turn, actions[index])
            deals = t.over or (turn.moves >= turn.max_moves and t.claimer < 0)
            if deals:
                terminated[index], truncated[index] = t.over, not t.over
                _reward(t, turn, rewards[index])
        if deals:
            events.deal(t, told)
            turn.moves = turn.events = turn.count = 0
            _clear_pile(t, turn)
            _follow(t, told, turn)
        seats[index] = turn.acting
        _observe(t, told, turn, observations[index])
        _mask(t, told, turn, masks[index])


@lean
def _act(t: SimTable, news: News, turn: Any, action: int) -> None:
    first_claim = _CLAIMS[turn.version]
    if action == CALL:
        events.call(t, news, turn.acting)
    elif action == BELIEVE:
        turn.acting = events.next_caller(t, turn.acting)
        if turn.acting >= 0:
            return
        events.settle(t, news)
    elif action == SKIP:
        events.skip(t, news)
        turn.moves += 1
    elif action >= first_claim:
        turn.rank, turn.count = (action - first_claim) % _RANKS, (action - first_claim) // _RANKS + 1
        return
    else:
        if action != DONE:
            turn.picked[action - LAY] += 1
            turn.size += 1
            if turn.size < min(turn.count + t.extras, t.sizes[t.turn]):
                return
        events.claim(t, news, turn.rank, turn.picked, turn.count)
        turn.moves += 1
    _follow(t, news, turn)


@lean
def _follow(t: SimTable, news: News, turn: Any) -> None:
    turn.count = turn.size = 0
    for kind in range(KINDS):
        turn.picked[kind] = 0
    turn.acting = t.turn if t.claimer < 0 else events.next_caller(t, t.claimer)
    for index in range(news.length):
        event = news.events[index]
        if event.kind <= events.DISCARDS:
            turn.history[turn.events % HISTORY] = event
            turn.events += 1
        if event.kind == events.TAKES or event.kind == events.SET_ASIDE or event.kind == events.RESHUFFLES:
            _clear_pile(t, turn)
        # A reshuffle leaves the last play as the pile.
        if event.kind == events.CLAIMS or event.kind == events.RESHUFFLES:
            turn.said[event.seat, t.rank] += news.count
            for kind in range(KINDS):
                turn.laid[event.seat, kind] += t.laid[kind]


@lean
def _clear_pile(t: SimTable, turn: Any) -> None:
    for seat in range(t.players):
        for rank in range(_RANKS):
            turn.said[seat, rank] = 0
        for kind in range(KINDS):
            turn.laid[seat, kind] = 0


@lean
def _reward(t: SimTable, turn: Any, rewards: Any) -> None:
    by_cards = t.over if turn.version else 0 < t.limit == t.settled
    for seat in range(t.players):
        mine, total = _standing(t, seat, by_cards), 0
        for other in range(t.players):
            theirs = _standing(t, other, by_cards)
            total += (mine < theirs) - (mine > theirs)
        rewards[seat] = total / (t.players - 1)


@lean
def _standing(t: SimTable, seat: int, by_cards: bool) -> int:
    """Lower is better."""
    return int(t.place[seat] or MAX_PLAYERS + by_cards * (t.sizes[seat] - t.forgiven[seat]))


@lean
def _mask(t: SimTable, news: News, turn: Any, mask: Any) -> None:
    me = turn.acting
    if t.claimer >= 0:
        mask[BELIEVE] = mask[CALL] = 1
    elif turn.count:
        mask[DONE] = turn.size >= turn.count
        for kind in range(_RANKS + turn.version):
            mask[LAY + kind] = t.hands[me, kind] > turn.picked[kind]
    else:
        mask[SKIP] = events.may_skip(t, news)
        for count in range(min(t.most, t.sizes[me])):
            for rank in range(_RANKS):
                mask[_CLAIMS[turn.version] + _RANKS * count + rank] = t.allowed >> rank & 1


@lean
def _observe(t: SimTable, news: News, turn: Any, x: Any) -> None:
    """The two versions have the same blocks in different orders, and version 1 has three more."""
    me, players, kinds = turn.acting, t.players, _RANKS + turn.version
    x[0], x[1], x[2], x[3] = t.claimer < 0, t.claimer >= 0, news.pile_size, news.stock_size
    hand = 4
    if turn.version:
        picked, mine, wild, allowed = hand + kinds, hand + 2 * kinds, hand + 3 * kinds, hand + 4 * kinds
        by_seat = allowed + 4 * _RANKS
        history = by_seat + players * (4 + _RANKS)
        if t.wild >= 0:
            x[wild + t.wild] = 1
        for rank in range(_RANKS):
            x[allowed + 2 * _RANKS + rank] = t.in_play >> rank & 1
            x[allowed + 3 * _RANKS + rank] = t.discarded[rank] // SUITS
    else:
        allowed, picked, by_seat = hand + _RANKS, hand + 3 * _RANKS, hand + 4 * _RANKS
        mine = by_seat + players * (4 + _RANKS)
        history = mine + _RANKS
    for kind in range(kinds):
        x[hand + kind] = t.hands[me, kind] - turn.picked[kind]
        x[picked + kind], x[mine + kind] = turn.picked[kind], turn.laid[me, kind]
    for rank in range(_RANKS):
        x[allowed + rank] = t.allowed >> rank & 1
    if turn.count:
        x[allowed + _RANKS + turn.rank] = turn.count
    for offset in range(players):
        seat = me + offset - players * (me + offset >= players)
        x[by_seat + offset] = news.sizes[seat]
        x[by_seat + players + offset] = t.place[seat] > 0
        x[by_seat + 2 * players + offset] = seat == t.turn
        x[by_seat + 3 * players + offset] = news.count * (seat == t.claimer)
        for rank in range(_RANKS):
            x[by_seat + 4 * players + offset * _RANKS + rank] = turn.said[seat, rank]
    _observe_history(turn, players, x[history:])


@lean
def _observe_history(turn: Any, players: int, x: Any) -> None:
    seats, kinds = events.DISCARDS + turn.version, _RANKS + turn.version
    cards = seats + players
    for age in range(min(turn.events, HISTORY)):
        event, at = turn.history[(turn.events - 1 - age) % HISTORY], age * (cards + kinds + 2)
        x[at + event.kind] = 1
        x[at + seats + event.seat - turn.acting + players * (event.seat < turn.acting)] = 1
        if event.kind == events.CLAIMS:
            x[at + cards + event.rank], x[at + cards + kinds] = 1, event.count
        elif event.kind == events.SHOWS or event.kind == events.DISCARDS:
            for kind in range(kinds):
                x[at + cards + kind] = event.cards[kind]
            x[at + cards + kinds + 1] = event.lie
