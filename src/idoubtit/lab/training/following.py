"""Keeping each seat's memory up to date with the simulator's events, as `Follower` does with a view's."""

from typing import Any

import numpy as np

from idoubtit.bots.reasoning import memory_updates
from idoubtit.bots.reasoning.memory import WILD, Memory, cards_in_game
from idoubtit.lab.training.compiling import lean
from idoubtit.lab.training.scripts import NETWORK, SHARP
from idoubtit.sim import events
from idoubtit.sim.events import News
from idoubtit.sim.moves import SimTable

_whole: Any = np.int64
"""Numba's `int` keeps a narrow type, and each type of argument is compiled for separately."""


@lean
def swap_wild(t: SimTable, cards: Any) -> None:
    """The simulator counts wild Twos as Twos, and a memory counts them apart. This goes either way."""
    if 0 <= t.wild < WILD:
        cards[t.wild], cards[WILD] = cards[WILD], cards[t.wild]


@lean
def copy_sizes(news: News, m: Memory) -> None:
    in_hands = 0
    for seat in range(m.players):
        m.sizes[seat] = news.sizes[seat]
        in_hands += news.sizes[seat]
    m.sizes[m.pile], m.sizes[m.stock] = news.pile_size, cards_in_game(m) - in_hands - news.pile_size


@lean
def follow_deal(t: SimTable, news: News, styles: Any, memories: Any) -> None:
    for me in range(t.players):
        m = memories[me]
        m.me, m.sizes[m.stock] = me, t.total - t.dealt
        for seat in range(t.players):
            m.sizes[seat] = news.events[seat].count
        memory_updates.see_deal(m)
    follow(t, news, styles, memories)


@lean
def follow(t: SimTable, news: News, styles: Any, memories: Any) -> None:
    """Show every seat its side of the latest move. Training stops when somebody is out, and so does this."""
    caller = _whole(news.events[0].seat) if news.events[0].kind == events.CALLS else -1
    for index in range(news.length):
        event = news.events[index]
        swap_wild(t, event.cards)
        for me in range(t.players):
            # Guessing at cards is the costly part, and most scripts never use the guess.
            guesses = styles[me].kind in (SHARP, NETWORK) or styles[me].doubt_needed < 1
            _see(t, memories[me], event, caller, guesses)


@lean
def _see(t: SimTable, m: Memory, event: Any, caller: int, guesses: bool) -> None:
    kind, seat, rank, count = event.kind, _whole(event.seat), _whole(event.rank), _whole(event.count)
    mine, card = seat == m.me, WILD if rank == t.wild else rank
    if kind == events.CLAIMS:
        if mine:
            memory_updates.see_my_claim(m, rank, count, event.cards)
        else:
            memory_updates.see_claim(m, seat, rank, count)
    elif kind == events.STANDS:
        memory_updates.see_answers(m, -1)
        memory_updates.see_stand(m, guesses and not mine)
    elif kind == events.CALLS:
        memory_updates.see_answers(m, seat)
    elif kind == events.SHOWS:
        memory_updates.see_verdict(m, caller, event.lie != 0)
        memory_updates.see_shown(m, event.cards, not mine)
    elif kind == events.TAKES:
        if mine:
            memory_updates.see_my_pile(m, event.cards)
        memory_updates.see_take(m, seat)
    elif kind == events.PASSES:
        memory_updates.see_pass(m, seat)
    elif kind == events.DRAWS:
        memory_updates.see_pass(m, seat)
        if mine:
            memory_updates.see_cards_move(m, m.stock, seat, card, count)
        else:
            memory_updates.see_hidden_move(m, m.stock, seat, count)
    elif kind == events.DISCARDS:
        memory_updates.see_cards_move(m, seat, memory_updates.DISCARDS, card, count)
    elif kind == events.SET_ASIDE:
        memory_updates.see_set_aside(m)
    elif kind == events.HAS:
        m.sizes[seat] = count
    elif kind == events.STARTER:
        memory_updates.see_cards_move(m, m.stock, m.pile, card, count)
        memory_updates.see_starter(m, card)
    elif kind == events.HOLDS and mine:
        memory_updates.see_hand(m, event.cards, True)
