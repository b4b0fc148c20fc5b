"""The batched environment's steps, compiled. The tests hold them to the PettingZoo ones."""

from typing import Any

import numpy as np

from idoubtit.env import showing
from idoubtit.env.showing import BELIEVE, CALL, CLAIM, DONE, HISTORY, KINDS, LAY, RANKS, SKIP, Seen
from idoubtit.game import turns
from idoubtit.game.names import MAX_PLAYERS
from idoubtit.sim import events
from idoubtit.sim.compiling import lean, make_callable
from idoubtit.sim.events import EVENT, News
from idoubtit.sim.moves import SimTable

make_callable(showing)

DEAL = -1
TURN = np.dtype(
    [
        *((name, np.int64) for name in ("max_moves", "moves", "acting", "events")),
        # The claim that is being put together, if `count` is not 0.
        *((name, np.int64) for name in ("rank", "count", "size")),
        ("picked", np.int32, KINDS),
        ("places", np.int32, MAX_PLAYERS),
        ("said", np.int32, (MAX_PLAYERS, RANKS)),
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
    turn_of: Any,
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
        t, told, turn, deals = tables[index], news[index], turn_of[index], actions[index] == DEAL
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
        seen = _seen(t, told, turn)
        showing.fill_observation(seen, observations[index])
        fewest, most = turns.claim_counts(t, t.sizes[turn.acting])
        showing.fill_mask(seen, t.allowed, range(fewest, most + 1), events.may_skip(t, told), masks[index])


@lean
def _act(t: SimTable, news: News, turn: Any, action: int) -> None:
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
    elif action >= CLAIM:
        turn.rank, turn.count = showing.claim_of(action)
        return
    else:
        if action != DONE:
            turn.picked[action - LAY] += 1
            turn.size += 1
            if turn.size < min(turn.count + t.coded.hidden_extras, t.sizes[t.turn]):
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
        for rank in range(RANKS):
            turn.said[seat, rank] = 0
        for kind in range(KINDS):
            turn.laid[seat, kind] = 0


@lean
def _reward(t: SimTable, turn: Any, rewards: Any) -> None:
    for seat in range(t.players):
        # Those still in come after all who are out. In a game that was cut short, they tie.
        turn.places[seat] = t.place[seat] or MAX_PLAYERS + t.over * (t.sizes[seat] - t.forgiven[seat])
    for seat in range(t.players):
        rewards[seat] = showing.reward(turn.places, t.players, seat)


@lean
def _seen(t: SimTable, news: News, turn: Any) -> Seen:
    return Seen(
        me=turn.acting,
        players=t.players,
        turn=t.turn,
        may_call=t.claimer >= 0,
        claimer=t.claimer,
        claimed=news.count,
        pile_size=news.pile_size,
        stock_size=news.stock_size,
        wild=t.wild,
        allowed=t.allowed,
        in_play=t.in_play,
        discarded=t.discarded,
        sizes=news.sizes,
        out=t.place,
        said=turn.said,
        history=turn.history,
        events=turn.events,
        hand=t.hands[turn.acting],
        laid=turn.laid[turn.acting],
        rank=turn.rank,
        count=turn.count,
        picked=turn.picked,
    )
