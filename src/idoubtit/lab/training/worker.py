"""The rollout worker: it lays out tables and networks for compiled code, and plays the games."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from idoubtit.bots.expert.network import Weights
from idoubtit.game import Rules, RulesError
from idoubtit.lab.training.batches import MAX_MOVES, new_batches
from idoubtit.lab.training.compiling import MAX_DECKS, MAX_PLAYERS, MEMORY, blank_memory
from idoubtit.lab.training.hyperparameters import Hyperparameters
from idoubtit.lab.training.rollout import GAME, WORK, play_game
from idoubtit.lab.training.scripts import STYLE, Style
from idoubtit.lab.training.thinking import WEIGHTS
from idoubtit.sim.table import set_table


class Scenario(NamedTuple):
    rules: Rules
    players: int


class Episode(NamedTuple):
    winner: int | None
    moves: int
    decisions: int
    """Those made by learners."""


class RolloutWorker:
    def __init__(self, networks: int, seed: int, hyper: Hyperparameters, kinds_of_table: int = 1) -> None:
        self._random = Random(seed)
        self.tables: dict[Scenario, tuple[np.void, np.void]] = {}
        self.networks = np.zeros(networks, WEIGHTS)
        self.styles, self.memories = np.zeros(MAX_PLAYERS, STYLE), np.zeros(MAX_PLAYERS, MEMORY)
        self._game, self.work = np.zeros(1, GAME)[0], np.zeros(1, WORK)[0]
        self.batches = new_batches(hyper, kinds_of_table)

    def load(self, network: int, weights: Weights) -> None:
        """Give these weights the number that a `Style` knows them by."""
        for name, values in weights.items():
            self.networks[name][network] = values

    def reseed(self, seed: int) -> None:
        """The same seed brings the same deals and the same luck."""
        self._random.seed(seed)
        self.tables.clear()

    def play(
        self, scenario: Scenario, styles: Sequence[Style], max_moves: int = MAX_MOVES, kind_of_table: int = 0
    ) -> Episode:
        """One game. The learners' decisions are added to their batches."""
        if scenario not in self.tables:
            if scenario.rules.decks_for(scenario.players) > MAX_DECKS:
                raise RulesError(f"training deals at most {MAX_DECKS} decks")
            self.tables[scenario] = (
                set_table(*scenario, self._random.getrandbits(60)),
                blank_memory(*scenario),
            )
        (table, blank), game = self.tables[scenario], self._game
        self.memories[: scenario.players] = blank
        self.styles[: scenario.players] = styles
        game["max_moves"], game["kind_of_table"] = max_moves, kind_of_table
        play_game(table, game, self.styles, self.memories, self.networks, self.batches, self.work)
        winner = int(game["winner"])
        return Episode(None if winner < 0 else winner, int(game["moves"]), int(game["decisions"]))
