"""Tables full of scripted players. The main agent meets most often those that it loses to."""

from collections.abc import Sequence
from random import Random

from idoubtit.lab.training.scripts import Style, random_style
from idoubtit.lab.training.worker import Episode, Scenario

KEPT, TURNOVER = 80, 0.06
"""How many line-ups there are at a time, and the chance at each game that one gives way to a new one."""
EASIEST_GOES = 0.9
"""How often it is the easiest of three that gives way, so that a rare style which wins stays."""


class LineUp:
    def __init__(self, scenario: Scenario, random: Random) -> None:
        self.scenario = scenario
        self.styles: list[Style] = [random_style(random) for _ in range(scenario.players - 1)]
        if random.random() < 0.75:
            self.styles = self.styles[:1] * len(self.styles)
        self._games, self._lost, self._moves = 1, 0.4, 60
        self.weight = self._weigh()

    def note(self, episode: Episode) -> None:
        self._games += 1
        self._lost += episode.winner != 0
        self._moves += episode.moves
        self.weight = self._weigh()

    @property
    def lost(self) -> float:
        return self._lost / self._games

    def _weigh(self) -> float:
        """A line-up that stalls, or that nobody could beat, must not take all the practice."""
        return float(
            (self.lost + 0.1) ** 2
            * (1.1 - self.lost) ** 0.5
            * (self._games / max(self._moves, 50 * self._games)) ** 0.75
        )


class LineUps:
    def __init__(self, scenarios: Sequence[Scenario], random: Random) -> None:
        self._scenarios, self._random = scenarios, random
        self._kept = [self._new() for _ in range(KEPT)]

    def _new(self) -> LineUp:
        return LineUp(self._random.choice(self._scenarios), self._random)

    def choose(self) -> LineUp:
        if self._random.random() < TURNOVER:
            picked = self._random.sample(self._kept, 3 if self._random.random() < EASIEST_GOES else 1)
            self._kept[self._kept.index(min(picked, key=lambda each: each.lost))] = self._new()
        return self._random.choices(self._kept, [each.weight for each in self._kept])[0]
