"""The PettingZoo environment. Its observations, actions and rewards never change under this name."""

from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from idoubtit.env import showing
from idoubtit.env.acting_seat import ActingSeat, action_count
from idoubtit.env.showing import BELIEVE, CALL
from idoubtit.game import CheatError, Game, IllegalMove, Move, Rules, View
from idoubtit.game.errors import quoted
from idoubtit.game.rules import to_rules
from idoubtit.record import write

__all__ = ["env", "raw_env"]


class CheatEnv(AECEnv[str, dict[str, Any], int | None]):  # type: ignore[misc]
    """A turn is the claim, then its cards one at a time; each rival then believes or calls."""

    metadata = {"name": "cheat_v1", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Rules | str, players: int, max_moves: int, render_mode: str | None) -> None:
        super().__init__()
        self.rules = to_rules(rules)
        self.rules.deal_sizes(players)
        if max_moves < 1:
            raise CheatError(f"max_moves is at least 1, not {max_moves}")
        if render_mode not in (None, "ansi", "human"):
            raise CheatError(f"render_mode is ansi, human or None, not {quoted(render_mode)}")
        self.max_moves, self.render_mode = max_moves, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        cards = len(self.rules.deck_for(players).cards)
        actions = action_count(self.rules, cards)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, cards, (showing.observation_size(players),), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._random = Random()
        self._acting: ActingSeat | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may fix `first`, `hands` and `starter`, as for a `Game`."""
        if seed is not None:
            self._random.seed(index(seed))
        given = {key: value for key, value in (options or {}).items() if key in ("first", "hands", "starter")}
        while True:
            deal: dict[str, Any] = {"first": self._random.randrange(len(self.possible_agents))} | given
            self.game = Game(self.rules, self.possible_agents, seed=self._random.getrandbits(64), **deal)
            # A deal whose discards end the game leaves nothing to learn.
            if not self.game.over or given.get("hands") is not None:
                break
        self._moves = 0
        self._to_ask: list[int] = []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.first]
        self._go_on()

    def view(self, agent: str) -> View:
        """All that an agent has seen, for features of your own or for a built-in bot."""
        return self.game.view(agent)

    def observe(self, agent: str) -> dict[str, Any]:
        if agent == self.agent_selection and not self._ended:
            return {"observation": self._seat().observation(), "action_mask": self._seat().mask()}
        no_actions = np.zeros(self.action_spaces[agent].n, np.int8)
        return {"observation": ActingSeat(self.view(agent)).observation(), "action_mask": no_actions}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self._ended or self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not self._seat().allows(action := index(action)):
            raise IllegalMove("turn", f"action {action} is not in the action mask of {agent}")
        self._cumulative_rewards[agent] = 0.0
        if action in (BELIEVE, CALL):
            self.answer(action == CALL)
        elif (move := self._seat().take(action)) is not None:
            self.play(move)

    def play(self, move: Move) -> None:
        """The whole of the selected seat's turn at once, as a bot takes it."""
        self.game.play(move)
        self._moves += 1
        self._to_ask = list(self.game.callers)
        self._go_on()

    def answer(self, calls: bool) -> None:
        """Whether the selected seat calls the open claim."""
        seat = self._to_ask.pop(0)
        if calls:
            self.game.call(seat)
            self._to_ask = []
        elif not self._to_ask:
            self.game.settle()
        self._go_on()

    def _seat(self) -> ActingSeat:
        self._acting = self._acting or ActingSeat(self.view(self.agent_selection))
        return self._acting

    def _go_on(self) -> None:
        game = self.game
        self._acting = None
        self._ended = game.over or (self._moves >= self.max_moves and not self._to_ask)
        if not self._ended:
            self.agent_selection = self.possible_agents[self._to_ask[0] if self._to_ask else game.turn or 0]
            return
        # In a game that was cut short, those still in tie.
        places = [place if game.over else min(place, len(game.out) + 1) for place in game.places]
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = showing.reward(places, len(places), seat)
            self.terminations[agent], self.truncations[agent] = game.over, not game.over
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The full record so far, with every card showing: for people, not for agents."""
        if self.render_mode == "human":
            print(write(self.game))
        return write(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass


def raw_env(
    rules: Rules | str = "classic", players: int = 4, *, max_moves: int = 600, render_mode: str | None = None
) -> CheatEnv:
    """With no wrapper."""
    return CheatEnv(rules, players, max_moves, render_mode)


def env(
    rules: Rules | str = "classic", players: int = 4, *, max_moves: int = 600, render_mode: str | None = None
) -> "AECEnv[str, dict[str, Any], int | None]":
    return OrderEnforcingWrapper(raw_env(rules, players, max_moves=max_moves, render_mode=render_mode))
