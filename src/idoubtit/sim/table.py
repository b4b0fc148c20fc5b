"""The simulator's table: one NumPy record that holds a rule set and a game."""

from typing import Any, TypeAlias

import numpy as np

from idoubtit.game import Rules, RulesError
from idoubtit.game.coding import Coded, coded
from idoubtit.game.names import MAX_PLAYERS
from idoubtit.game.rules import SETTINGS, to_rules

SimTable: TypeAlias = Any

_DEAL = "players total dealt copies wild ranks"
_TURN = "turn seats_in allowed free_choice in_play skips claims_settled gone_out over"
_PILE = "claimer rank count last_count lie pile_size stock_size"


def as_coded(settings: Coded) -> Any:
    """As a record, with a field for every setting that `Rules` declares."""
    return np.array(tuple(vars(settings).values()), [(name, np.int64) for name in vars(settings)])


def _layout(wild: str) -> np.dtype[Any]:
    """Room for the largest game with these wild cards."""
    deck = Rules(decks=max(SETTINGS["decks"].numbers), wild=wild).deck_for(MAX_PLAYERS)
    kinds = len(deck.copies)
    return np.dtype(
        [
            ("random", np.uint64),
            ("coded", as_coded(coded(Rules())).dtype),
            *((name, np.int64) for name in f"{_DEAL} {_TURN} {_PILE}".split()),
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
    """For any rules. The table holds the true cards, and `events` adds what hidden extras hide."""
    dealt, deck = sum(rules.deal_sizes(players)), rules.deck_for(players)
    t = np.zeros(1, layout).view(np.recarray)[0]
    t.random = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0] | np.uint64(1)
    t.players, t.total, t.dealt = players, len(deck.cards), dealt
    t.unshuffled[: t.total] = [card - 1 for card in deck.cards]
    t.whole_deck = np.bincount(t.unshuffled[: t.total], minlength=len(t.pile))
    t.copies = deck.copies[deck.ranks[0]]
    t.wild = -1 if deck.wild is None else deck.wild - 1
    t.ranks = t.in_play = deck.rank_bits
    t["coded"] = as_coded(coded(rules))
    return t
