"""Cheat as a PettingZoo environment. Needs the `env` extra."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Never

from idoubtit.game import Rules
from idoubtit.game.rules import to_rules
from idoubtit.lab.arena.entrants import Entrant

try:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError('idoubtit.env needs PettingZoo: install idoubtit with the "env" extra') from error

from idoubtit.env import cheat_v1
from idoubtit.env.opponents import WithOpponents
from idoubtit.env.policy import Policy
from idoubtit.env.showing import VERSION, check_version

if TYPE_CHECKING:
    from idoubtit.env.batch import BatchEnv

__all__ = ["Policy", "batch_env", "cheat_v1", "env"]


def env(
    rules: Rules | str = "classic",
    players: int = 4,
    *,
    max_moves: int = 600,
    render_mode: str | None = None,
    version: int = VERSION,
    opponents: Sequence[Entrant] = (),
) -> "AECEnv[str, dict[str, Any], int | None]":
    """An AEC environment. `opponents` are whatever the arena can seat, and take the last seats."""
    check_version(version)
    table = cheat_v1.CheatEnv(rules, players, max_moves, render_mode)
    return OrderEnforcingWrapper(WithOpponents(table, opponents) if opponents else table)


def batch_env(
    rules: Rules | str = "classic",
    players: int = 4,
    *,
    tables: int = 256,
    max_moves: int = 600,
    version: int = VERSION,
) -> "BatchEnv":
    """Many games at once on the simulator, each step for step as in `env`. Needs the `sim` extra too."""
    from idoubtit.env.batch import BatchEnv

    check_version(version)
    return BatchEnv(to_rules(rules), players, tables, max_moves)


def __getattr__(name: str) -> Never:
    if name == "cheat_v0":
        check_version(0)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
