"""Version 1 of the environment: other packs, wild cards and discards, and rewards by places."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from idoubtit.env import cheat_v0, observation_v1
from idoubtit.env.cheat_v0 import BELIEVE, CALL, DONE, LAY, SKIP
from idoubtit.env.observation_v1 import CARDS
from idoubtit.game import RANKS, Rules, View

__all__ = ["env", "raw_env"]

CLAIM = LAY + len(CARDS)
"""`LAY + card - 1` picks a card, and `CLAIM + 13 * (count - 1) + rank - 1` names a claim."""


class CheatEnv(cheat_v0.CheatEnv):
    """Turns are taken as in version 0, which as the base class cannot be changed from here."""

    metadata = cheat_v0.CheatEnv.metadata | {"name": "cheat_v1"}
    _first_claim = CLAIM

    def __init__(self, rules: Rules | str, players: int, max_moves: int, render_mode: str | None) -> None:
        super().__init__(rules, players, max_moves, render_mode)
        self._cards = len(self.rules.deck_for(players).cards)
        most = self._cards if self.rules.max_cards == "any" else min(self.rules.max_cards, self._cards)
        self._actions = CLAIM + len(RANKS) * most
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(self._actions)
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, self._cards, (observation_v1.size(players),), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A deal whose discards end the game leaves nothing to learn: unless it was given, deal again."""
        super().reset(seed, options)
        while self._game.over and (options or {}).get("hands") is None:
            super().reset(None, options)
        self._acting = self._game.turn
        if self._acting is None:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[self._acting]

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        if view.me == self._acting:
            numbers, mask = observation_v1.observe(view, self._claim, self._picked), self._mask(view)
        else:
            numbers, mask = observation_v1.observe(view, None, []), np.zeros(self._actions, np.int8)
        return {"observation": numbers.clip(0, self._cards), "action_mask": mask}

    def _mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros(self._actions, np.int8)
        if self._to_ask:
            mask[[BELIEVE, CALL]] = 1
        elif self._claim is None:
            mask[SKIP] = view.may_draw or view.may_pass
            by_count_and_rank = mask[CLAIM:].reshape(-1, len(RANKS))
            by_count_and_rank[: view.max_count, [rank - 1 for rank in view.may_claim]] = 1
        else:
            mask[DONE] = len(self._picked) >= self._claim[1]
            mask[LAY:CLAIM] = [view.hand.count(card) > self._picked.count(card) for card in CARDS]
        return mask

    def _act(self, view: View, action: int) -> None:
        if action in (BELIEVE, CALL, SKIP):
            super()._act(view, action)
        elif self._claim is None:
            count, rank = divmod(action - CLAIM, len(RANKS))
            self._claim = RANKS[rank], count + 1
        else:
            self._picked += [] if action == DONE else [CARDS[action - LAY]]
            most = min(self._claim[1] + self.rules.hidden_extras, len(view.hand))
            if action == DONE or len(self._picked) == most:
                super()._act(view, DONE)

    def _places(self) -> list[int]:
        """As the rules place them. In a game that was cut short, those still in tie."""
        game = self._game
        return [place if game.over else min(place, len(game.out) + 1) for place in game.places]


def raw_env(
    rules: Rules | str = "classic", players: int = 4, *, max_moves: int = 600, render_mode: str | None = None
) -> CheatEnv:
    """This version, with no wrapper."""
    return CheatEnv(rules, players, max_moves, render_mode)


def env(
    rules: Rules | str = "classic", players: int = 4, *, max_moves: int = 600, render_mode: str | None = None
) -> "AECEnv[str, dict[str, Any], int | None]":
    return OrderEnforcingWrapper(raw_env(rules, players, max_moves=max_moves, render_mode=render_mode))
