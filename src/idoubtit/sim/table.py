"""The simulator's table: one NumPy record that holds a rule set and a game."""

from typing import Any, TypeAlias

import numpy as np

from idoubtit.game import RANKS, Rank, Rules, RulesError
from idoubtit.game.names import MAX_PLAYERS
from idoubtit.game.order import followers
from idoubtit.game.rules import SETTINGS, to_rules

SimTable: TypeAlias = Any

AFTER_CALL = SETTINGS["next-after-call"].words
_CARDS = "total dealt copies wild ranks discards extras"
_RULES = "players most ace starter up down same next_only after_call free_after_call draws passes face_up"
_ENDING = "places limit free_last_call"
_STATE = "turn allowed free in_play claimer rank count lie pile_size stock_size skips settled gone_out over"


def _layout(wild: str) -> np.dtype[Any]:
    """Room for the largest game with these wild cards."""
    deck = Rules(decks=max(SETTINGS["decks"].numbers), wild=wild).deck_for(MAX_PLAYERS)
    kinds = len(deck.copies)
    return np.dtype(
        [
            ("random", np.uint64),
            *((name, np.int64) for name in f"{_CARDS} {_RULES} {_ENDING} {_STATE}".split()),
            ("followers", np.int32, len(RANKS)),
            *((name, np.int32, kinds) for name in ("pile", "stock", "laid", "discarded", "whole_deck")),
            *((name, np.int32, MAX_PLAYERS) for name in ("sizes", "place", "forgiven")),
            ("hands", np.int32, (MAX_PLAYERS, kinds)),
            *((name, np.int8, len(deck.cards)) for name in ("deck", "unshuffled")),
        ],
        align=True,
    )


TABLE = _layout("none")
# Numba compiles each function for the layout that it is given, so other games pay nothing for Jokers.
WIDE_TABLE = _layout("jokers")
"""With room for Jokers, and so for any rules."""


def new_table(rules: Rules | str = "classic", players: int = 4, seed: int = 0) -> SimTable:
    """A table ready for `deal`. Rules that the simulator lacks raise `RulesError`."""
    rules = to_rules(rules)
    if rules.hidden_extras:
        raise RulesError("the simulator lacks hidden-extras: use Game or idoubtit.env for those rules")
    return set_table(rules, players, seed, WIDE_TABLE if rules.wild == "jokers" else TABLE)


def set_table(rules: Rules, players: int, seed: int, layout: np.dtype[Any] = WIDE_TABLE) -> SimTable:
    """For any rules. The table holds the true cards, and `sim_events` adds what hidden extras hide."""
    dealt, deck = sum(rules.deal_sizes(players)), rules.deck_for(players)
    t = np.zeros(1, layout).view(np.recarray)[0]
    t.random = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0] | np.uint64(1)
    t.players, t.total, t.dealt = players, len(deck.cards), dealt
    t.unshuffled[: t.total] = [card - 1 for card in deck.cards]
    t.whole_deck = np.bincount(t.unshuffled[: t.total], minlength=len(t.pile))
    t.copies = deck.copies[deck.ranks[0]]
    t.wild = -1 if deck.wild is None else deck.wild - 1
    t.ranks = t.in_play = _bits(deck.ranks)
    t.discards = rules.discard == "fours"
    t.most = t.total if rules.max_cards == "any" else rules.max_cards
    t.extras = rules.hidden_extras
    t.ace, t.starter = rules.opening == "ace", rules.opening == "starter"
    after_seven = followers(rules.order, RANKS)[Rank.SEVEN]
    t.down, t.same, t.up = (rank in after_seven for rank in (Rank.SIX, Rank.SEVEN, Rank.EIGHT))
    t.followers = [_bits(followers(rules.order, deck.ranks)[rank]) for rank in RANKS]
    t.next_only = rules.callers == "next"
    t.after_call = AFTER_CALL.index(rules.next_after_call)
    t.free_after_call = rules.rank_after_call == "any"
    t.draws, t.passes = rules.passing == "draw", rules.passing == "free"
    t.face_up = rules.last_play == "face-up"
    t.places = min(rules.places, players - 1)
    t.limit = 0 if rules.play_limit == "none" else rules.play_limit
    t.free_last_call = rules.last_call == "free"
    return t


def _bits(ranks: tuple[Rank, ...]) -> int:
    return sum(1 << rank - 1 for rank in ranks)
