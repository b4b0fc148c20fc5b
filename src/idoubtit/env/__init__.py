"""Cheat as a PettingZoo environment. Needs the `env` extra."""

from typing import Any

from idoubtit.game import CheatError, Rules

try:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError('idoubtit.env needs PettingZoo: install idoubtit with the "env" extra') from error

from idoubtit.env.cheat_v0 import CheatEnv

__all__ = ["env"]


def env(
    rules: Rules | str = "classic",
    players: int = 4,
    *,
    max_moves: int = 600,
    render_mode: str | None = None,
    version: int = 0,
) -> "AECEnv[str, dict[str, Any], int | None]":
    """An AEC environment. A version's observations, actions and rewards never change."""
    if version != 0:
        raise CheatError(f"this release has version 0 of the environment, not {version}")
    return OrderEnforcingWrapper(CheatEnv(rules, players, max_moves, render_mode))
