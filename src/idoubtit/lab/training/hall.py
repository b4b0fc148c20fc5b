"""The tables and networks of a training run, laid out for compiled code."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from idoubtit.bots.expert.network import Weights
from idoubtit.game import Rules, RulesError
from idoubtit.lab.training.batches import MAX_MOVES, new_batches
from idoubtit.lab.training.compiling import MAX_DECKS, MAX_PLAYERS, MEMORY, blank_memory
from idoubtit.lab.training.rollout import GAME, WORK, play_game
from idoubtit.lab.training.scripts import STYLE, Style
from idoubtit.lab.training.thinking import WEIGHTS
from idoubtit.sim.table import set_table


class Setting(NamedTuple):
    rules: Rules
    players: int


class Outcome(NamedTuple):
    winner: int | None
    moves: int
    decisions: int
    """Those made by pupils."""


class Hall:
    def __init__(self, networks: int, seed: int, kinds_of_table: int = 1) -> None:
        self._random = Random(seed)
        self._tables: dict[Setting, tuple[np.void, np.void]] = {}
        self._networks = np.zeros(networks, WEIGHTS)
        self._styles, self._memories = np.zeros(MAX_PLAYERS, STYLE), np.zeros(MAX_PLAYERS, MEMORY)
        self._game, self._work = np.zeros(1, GAME)[0], np.zeros(1, WORK)[0]
        self.batches = new_batches(kinds_of_table)

    def seat(self, network: int, weights: Weights) -> None:
        """Give these weights the number that a `Style` knows them by."""
        for name, values in weights.items():
            self._networks[name][network] = values

    def play(
        self, setting: Setting, styles: Sequence[Style], max_moves: int = MAX_MOVES, kind_of_table: int = 0
    ) -> Outcome:
        """One game. The pupils' decisions are added to their batches."""
        if setting not in self._tables:
            if setting.rules.decks_for(setting.players) > MAX_DECKS:
                raise RulesError(f"training deals at most {MAX_DECKS} decks")
            self._tables[setting] = set_table(*setting, self._random.getrandbits(60)), blank_memory(*setting)
        (table, blank), game = self._tables[setting], self._game
        self._memories[: setting.players] = blank
        self._styles[: setting.players] = styles
        game["max_moves"], game["kind_of_table"] = max_moves, kind_of_table
        play_game(table, game, self._styles, self._memories, self._networks, self.batches, self._work)
        winner = int(game["winner"])
        return Outcome(None if winner < 0 else winner, int(game["moves"]), int(game["decisions"]))
