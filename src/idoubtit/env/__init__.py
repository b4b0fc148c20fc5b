"""Cheat as a PettingZoo environment. Needs the `env` extra."""

from typing import Any

from idoubtit.game import CheatError, Rules, RulesError
from idoubtit.game.rules import to_rules
from idoubtit.words import all_of

try:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError('idoubtit.env needs PettingZoo: install idoubtit with the "env" extra') from error

from idoubtit.env import cheat_v0, cheat_v1

__all__ = ["env"]

_VERSIONS = {0: cheat_v0.CheatEnv, 1: cheat_v1.CheatEnv}


class _Unasked(int):
    """The default is 0, as it was released, but is told apart from a caller who insists on 0."""


_OLDEST = _Unasked(0)


def env(
    rules: Rules | str = "classic",
    players: int = 4,
    *,
    max_moves: int = 600,
    render_mode: str | None = None,
    version: int = _OLDEST,
) -> "AECEnv[str, dict[str, Any], int | None]":
    """An AEC environment. A version's observations, actions and rewards never change.

    Unless a `version` is asked for, it is the oldest that can play the rules.
    """
    rules = to_rules(rules)
    lacking = cheat_v0.lacks(rules)
    if version is _OLDEST and lacking:
        version = 1
    if version not in _VERSIONS:
        raise CheatError(f"this release has versions {all_of(_VERSIONS)} of the environment, not {version}")
    if version == 0 and lacking:
        raise RulesError(f"version 0 of the environment lacks {all_of(lacking)}: use version=1")
    return OrderEnforcingWrapper(_VERSIONS[version](rules, players, max_moves, render_mode))
