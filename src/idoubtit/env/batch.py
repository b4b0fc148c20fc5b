"""Many games at once on the simulator, with the PettingZoo environment's observations and rewards."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from idoubtit.env import batch_steps
from idoubtit.env.cheat_v1 import CheatEnv
from idoubtit.game import CheatError, IllegalMove, Rules
from idoubtit.sim.events import NEWS
from idoubtit.sim.table import WIDE_TABLE, set_table

MAX_TABLES = 1_000_000


class BatchStep(NamedTuple):
    """A row for each table. Where a game has just ended, the first three are of the next game."""

    seat: NDArray[np.int64]
    """Who acts next, and so whose observation and mask these are."""
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """For every seat. They are zero until a game ends."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class BatchEnv:
    """Made by `batch_env`. The spaces are those of one seat at one table. `tables` and `news` are the
    simulator's, with every card showing.
    """

    def __init__(self, rules: Rules, players: int, tables: int, max_moves: int) -> None:
        if not 1 <= tables <= MAX_TABLES:
            raise CheatError(f"tables is a number from 1 to {MAX_TABLES:,}, not {tables}")
        one = CheatEnv(rules, players, max_moves, None)
        self.observation_space: Any = one.observation_spaces["player_0"]["observation"]
        self.action_space = one.action_spaces["player_0"]
        blank = np.array([set_table(rules, players, 0)]).view(np.ndarray).astype(WIDE_TABLE)
        self.tables = np.repeat(blank, tables)
        self.news, self._turns = np.zeros(tables, NEWS), np.zeros(tables, batch_steps.TURN)
        self._turns["max_moves"] = min(max_moves, 2**62)
        self._players, self._random = players, np.random.default_rng()
        self._masks: NDArray[np.int8] | None = None

    def reset(self, seed: int | None = None) -> BatchStep:
        """Deal a new game at every table."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.tables["random"] = self._random.integers(1, 2**64, len(self.tables), np.uint64)
        return self._advance(np.full(len(self.tables), batch_steps.DEAL))

    def step(self, actions: ArrayLike) -> BatchStep:
        """An action for each table. One outside its mask raises `IllegalMove`, and no table changes."""
        if self._masks is None:
            raise CheatError("call reset before step")
        chosen, tables = np.asarray(actions), len(self.tables)
        if chosen.shape != (tables,) or chosen.dtype.kind not in "iu":
            raise CheatError(f"step takes {tables} whole numbers, not {chosen.dtype} of shape {chosen.shape}")
        chosen = chosen.astype(np.int64)
        if (table := batch_steps.first_illegal(self._masks, chosen)) >= 0:
            raise IllegalMove("turn", f"action {chosen[table]} is not in the action mask of table {table}")
        return self._advance(chosen)

    def _advance(self, actions: Any) -> BatchStep:
        tables = len(self.tables)
        step = BatchStep(
            np.zeros(tables, np.int64),
            np.zeros((tables, *self.observation_space.shape), np.float32),
            np.zeros((tables, self.action_space.n), np.int8),
            np.zeros((tables, self._players), np.float32),
            np.zeros(tables, np.bool_),
            np.zeros(tables, np.bool_),
        )
        batch_steps.advance(self.tables, self.news, self._turns, actions, *step)
        self._masks = step.action_mask.copy()
        return step
