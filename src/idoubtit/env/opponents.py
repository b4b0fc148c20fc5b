"""The environment with bots in some of its seats."""

from collections.abc import Sequence
from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from idoubtit.bots.playing import Forfeit, blaming
from idoubtit.env.cheat_v1 import CheatEnv
from idoubtit.game import CheatError, View
from idoubtit.lab.arena.entrants import Entrant, check, open_seat

TIMEOUT = 10.0


class WithOpponents(AECEnv[str, dict[str, Any], int | None]):  # type: ignore[misc]
    """The bots take the last seats, and make their moves inside `reset` and `step`.

    It is its own `unwrapped`, since that is where PettingZoo's wrappers end a game and set the rewards.
    """

    def __init__(self, table: CheatEnv, opponents: Sequence[Entrant]) -> None:
        super().__init__()
        seats = table.possible_agents
        if isinstance(opponents, str) or len(opponents) >= len(seats):
            raise CheatError(
                f"opponents is a list of at most {len(seats) - 1} bots, to leave an agent a seat"
            )
        for entrant in dict.fromkeys(opponents):
            check(entrant)
        self._table, self._random = table, Random()
        self.metadata, self.render_mode = table.metadata, table.render_mode
        self.rules, self.max_moves = table.rules, table.max_moves
        self.possible_agents, taken = seats[: -len(opponents)], seats[-len(opponents) :]
        self.action_spaces = {agent: table.action_space(agent) for agent in self.possible_agents}
        self.observation_spaces = {agent: table.observation_space(agent) for agent in self.possible_agents}
        self._entrants = dict(zip(taken, opponents, strict=True))
        self._bots = {agent: open_seat(entrant, TIMEOUT) for agent, entrant in self._entrants.items()}

    def view(self, agent: str) -> View:
        """All that an agent or a bot has seen."""
        return self._table.view(agent)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._table.observation_space(agent)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._table.action_space(agent)

    def observe(self, agent: str) -> dict[str, Any]:
        return self._table.observe(agent)

    def render(self) -> str | None:
        return self._table.render()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._table.reset(seed, options)
        if seed is not None:
            self._random.seed(f"opponents {seed}")
        self.agents = list(self.possible_agents)
        self._let_bots_play(begin=True)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._table.step(action)
            self._let_bots_play(begin=False)

    def close(self) -> None:
        for bot in self._bots.values():
            bot.close(gently=True)

    def _ended(self) -> bool:
        return any(self._table.terminations.values()) or any(self._table.truncations.values())

    def _let_bots_play(self, begin: bool) -> None:
        table = self._table
        try:
            for agent, bot in self._bots.items() if begin else ():
                with blaming(table.view(agent).me):
                    bot.begin(table.view(agent), self._random.getrandbits(31))
            while not self._ended() and table.agent_selection in self._bots:
                view, bot = table.view(table.agent_selection), self._bots[table.agent_selection]
                with blaming(view.me):
                    if view.legal.may_call:
                        table.answer(bot.call(view))
                    else:
                        table.play(bot.play(view))
        except Forfeit as forfeit:
            agent = table.possible_agents[forfeit.seat]
            self._bots[agent].close(gently=False)
            raise CheatError(f"the opponent {self._entrants[agent]} forfeits: {forfeit}") from None
        for name in ("rewards", "_cumulative_rewards", "terminations", "truncations", "infos"):
            setattr(self, name, {agent: getattr(table, name)[agent] for agent in self.agents})
        self.agent_selection = self.agents[0] if self._ended() else table.agent_selection
