"""Version 0 of the environment. It never changes, so its 13 ranks and 52 cards are written out."""

from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from idoubtit.env import observation_v0 as observation
from idoubtit.game import RANKS, CheatError, Draw, Game, IllegalMove, Pass, Rank, Rules, RulesError, View
from idoubtit.game.errors import quoted
from idoubtit.game.rules import SETTINGS, to_rules
from idoubtit.record import write
from idoubtit.words import all_of

__all__ = ["env", "raw_env"]

BELIEVE, CALL, SKIP, DONE, LAY, CLAIM = 0, 1, 2, 3, 4, 17
"""`LAY + rank - 1` picks a card, and `CLAIM + 13 * (count - 1) + rank - 1` names a claim."""

_WORDS_RELEASED = {
    "decks": "auto",
    "order": "up down up-down up-down-same same",
    "opening": "ace any starter",
    "max-cards": "any",
    "callers": "anyone next",
    "next-after-call": "left caller-if-right winner loser",
    "rank-after-call": "continue any",
    "passing": "no draw free",
    "last-play": "face-down face-up",
    "hand-size": "all",
    "places": "",
    "hidden-extras": "",
    "play-limit": "none",
}


def lacks(rules: Rules) -> list[str]:
    """Those of the settings that came after this version, as a record has them."""
    return [f"{key}: {value}" for key, value in rules.settings().items() if not _released(key, value)]


def check_rules(rules: Rules) -> Rules:
    if lacking := lacks(rules):
        raise RulesError(f"version 0 of the environment lacks {all_of(lacking)}: use version=1")
    return rules


def _released(key: str, value: int | str) -> bool:
    if key not in _WORDS_RELEASED:
        return value == SETTINGS[key].usual
    return isinstance(value, int) or value in _WORDS_RELEASED[key].split()


class CheatEnv(AECEnv[str, dict[str, Any], int | None]):  # type: ignore[misc]
    """A turn is the claim, then its cards one at a time; each rival then believes or calls."""

    metadata = {"name": "cheat_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012
    _first_claim = CLAIM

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
        cards = 52 * self.rules.decks_for(players)
        self._actions = CLAIM + 13 * (
            cards if self.rules.max_cards == "any" else min(self.rules.max_cards, cards)
        )
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, cards, (observation.size(players),), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._random = Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may fix `first`, `hands` and `starter`, as for a `Game`."""
        if seed is not None:
            self._random.seed(index(seed))
        deal: dict[str, Any] = {"first": self._random.randrange(len(self.possible_agents))}
        deal |= {key: value for key, value in (options or {}).items() if key in ("first", "hands", "starter")}
        self._game = Game(self.rules, self.possible_agents, seed=self._random.getrandbits(64), **deal)
        self._moves = 0
        self._claim: tuple[Rank, int] | None = None
        self._picked: list[Rank] = []
        self._to_ask: list[int] = []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._acting: int | None = self._game.first
        self.agent_selection = self.agents[self._game.first]

    def view(self, agent: str) -> View:
        """All that an agent has seen, for features of your own or for a built-in bot."""
        return self._game.view(agent)

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        if view.me == self._acting:
            numbers, mask = observation.observe(view, self._claim, self._picked), self._mask(view)
        else:
            numbers, mask = observation.observe(view, None, []), np.zeros(self._actions, np.int8)
        return {"observation": numbers.clip(0, 52 * view.decks), "action_mask": mask}

    def _mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros(self._actions, np.int8)
        if self._to_ask:
            mask[[BELIEVE, CALL]] = 1
        elif self._claim is None:
            mask[SKIP] = view.may_draw or view.may_pass
            for rank in view.may_claim:
                mask[CLAIM + rank - 1 : CLAIM + 13 * view.max_count : 13] = 1
        else:
            mask[DONE] = len(self._picked) >= self._claim[1]
            mask[LAY:CLAIM] = [view.hand.count(rank) > self._picked.count(rank) for rank in RANKS]
        return mask

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self._acting is None or self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        view = self._game.view(self._acting)
        if action is None or not 0 <= index(action) < self._actions or not self._mask(view)[action]:
            raise IllegalMove("turn", f"action {action} is not in the action mask of {agent}")
        self._cumulative_rewards[agent] = 0.0
        self._act(view, index(action))
        game = self._game
        if game.over or (self._moves >= self.max_moves and not self._to_ask):
            self._finish()
        else:
            self._acting = self._to_ask[0] if self._to_ask else game.turn
            self.agent_selection = self.possible_agents[self._acting or 0]

    def _act(self, view: View, action: int) -> None:
        game = self._game
        if action == CALL:
            game.call(view.me)
            self._to_ask = []
        elif action == BELIEVE:
            self._to_ask.pop(0)
            if not self._to_ask:
                game.settle()
        elif action == SKIP:
            game.play(Draw() if view.may_draw else Pass())
            self._moves += 1
        elif self._claim is None:
            self._claim = RANKS[(action - CLAIM) % 13], (action - CLAIM) // 13 + 1
        else:
            rank, count = self._claim
            self._picked += [] if action == DONE else [RANKS[action - LAY]]
            if action == DONE or len(self._picked) == min(count + self.rules.hidden_extras, len(view.hand)):
                game.claim(rank, self._picked, count)
                self._claim, self._picked, self._to_ask = None, [], list(game.callers)
                self._moves += 1

    def _places(self) -> list[int]:
        game = self._game
        by_cards = game.claims_settled == self.rules.play_limit
        return [place if by_cards else min(place, len(game.out) + 1) for place in game.places]

    def _finish(self) -> None:
        """Each rival beaten is worth 1/(n-1), and each rival lost to costs as much."""
        game, self._acting = self._game, None
        places = self._places()
        for agent, mine in zip(self.agents, places, strict=True):
            self.rewards[agent] = sum((mine < other) - (mine > other) for other in places) / (len(places) - 1)
            self.terminations[agent], self.truncations[agent] = game.over, not game.over
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The full record so far, with every card showing: for people, not for agents."""
        if self.render_mode == "human":
            print(write(self._game))
        return write(self._game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass


def raw_env(
    rules: Rules | str = "classic", players: int = 4, *, max_moves: int = 600, render_mode: str | None = None
) -> CheatEnv:
    """This version, with no wrapper."""
    return CheatEnv(check_rules(to_rules(rules)), players, max_moves, render_mode)


def env(
    rules: Rules | str = "classic", players: int = 4, *, max_moves: int = 600, render_mode: str | None = None
) -> "AECEnv[str, dict[str, Any], int | None]":
    return OrderEnforcingWrapper(raw_env(rules, players, max_moves=max_moves, render_mode=render_mode))
