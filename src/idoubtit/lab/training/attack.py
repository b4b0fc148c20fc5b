"""A best response: one player, with every legal move, learning to beat a table of another that is frozen."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from idoubtit.bots.expert.network import CALL, Weights, save
from idoubtit.bots.expert.shipped import shipped
from idoubtit.game import Rules
from idoubtit.lab.arena.standings import interval
from idoubtit.lab.training.batches import DECISIONS
from idoubtit.lab.training.hyperparameters import GENERALIST, Coefficients
from idoubtit.lab.training.learning import Learner, new_weights
from idoubtit.lab.training.scenarios import MAIN_PRESETS
from idoubtit.lab.training.scripts import NETWORK, SHARP, Style
from idoubtit.lab.training.worker import Episode, RolloutWorker, Scenario

ATTACKER, TARGET = range(2)
WARM_UP, REPORTS, GAMES = 10, 10, 4000
RATE, SCRATCH_RATE, ENTROPY = 0.003, 0.012, 0.03
BOLDNESS = (1.0, 3.0)
"""Against a target that cannot adapt, a policy often does better with its odds sharpened. Both are tried."""


class Result(NamedTuple):
    share: float
    low: float
    high: float
    games: int
    capped: int

    @classmethod
    def of(cls, winners: Sequence[int | None]) -> "Result":
        """For the attacker, who has the first seat."""
        share, games = winners.count(0) / len(winners), len(winners)
        return cls(share, *interval([share], games), games, winners.count(None))

    @property
    def lost(self) -> int:
        return self.games - round(self.share * self.games) - self.capped

    def __str__(self) -> str:
        share = f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"
        return f"wins {share} of {self.games:,} games, with {self.lost:,} lost and {self.capped:,} capped"


def _sharpened(weights: Weights, by: float) -> Weights:
    w = {name: np.array(values) for name, values in weights.items()}
    w["score"] *= by
    w["verdicts"][:, CALL] *= by
    w["verdicts_bias"][CALL] *= by
    return w


class Attack:
    """Each table has its target: weights, or None for `sharp`. With no `start` the attacker knows nothing."""

    def __init__(self, targets: Mapping[Scenario, Weights | None], start: Weights | None, seed: int) -> None:
        self._scenarios = list(targets)
        self._worker = RolloutWorker(TARGET + len(targets), seed, GENERALIST, len(targets))
        self._rivals = []
        for network, target in enumerate(targets.values(), TARGET):
            self._rivals.append(Style(SHARP) if target is None else Style(NETWORK, network))
            self._worker.load(network, target or {})
        self._rate = SCRATCH_RATE if start is None else RATE
        self._learner = Learner(ATTACKER, GENERALIST, start or new_weights(np.random.default_rng(seed)))
        self.weights: Weights = self._learner.weights
        self.steps = 0

    def _play(self, table: int, learning: bool) -> Episode:
        scenario, me = self._scenarios[table], Style(NETWORK, ATTACKER, ATTACKER if learning else -1)
        rivals = [self._rivals[table]] * (scenario.players - 1)
        return self._worker.play(scenario, [me, *rivals], kind_of_table=table)

    def train(self, say: Callable[[str], object], seconds: float = np.inf, steps: float = np.inf) -> None:
        """For so much CPU time, not counting the first step, which compiles, or for so many steps."""
        worker, wins, games, done, began = self._worker, deque[bool](maxlen=1000), 0, 0.0, 0.0
        while done < 1:
            worker.load(ATTACKER, self._learner.weights)
            while worker.batches.used[ATTACKER, DECISIONS] < GENERALIST.batch:
                wins.append(self._play(games % len(self._scenarios), learning=True).winner == 0)
                games += 1
            self.steps += 1
            # It explores at first, so as to find what the target never thought of, and ends by exploiting.
            rate = self._rate * min(self.steps / WARM_UP, 1.02 - done)
            entropy, averaging = ENTROPY * (1 - done) ** 2, max(10 / (self.steps + 9), 0.02)
            self._learner.learn(worker.batches, Coefficients(rate, entropy, 0.0, averaging))
            self.weights = self._learner.reference
            began = began or time.process_time()
            before, done = done, max((time.process_time() - began) / seconds, self.steps / steps)
            if int(done * REPORTS) > int(before * REPORTS):
                say(f"step {self.steps:,}, {games:,} games: wins {fmean(wins):.1%} of the latest")

    def measure(self, games: int) -> list[Result]:
        """At each table. The games that choose how boldly it plays are not those that are counted."""
        tried = [_sharpened(self._learner.reference, by) for by in BOLDNESS]
        self.weights = max(tried, key=lambda w: sum(each.share for each in self._results(w, -(-games // 2))))
        return self._results(self.weights, games)

    def _results(self, weights: Weights, games: int) -> list[Result]:
        self._worker.load(ATTACKER, weights)
        return [
            Result.of([self._play(table, learning=False).winner for _ in range(games)])
            for table in range(len(self._scenarios))
        ]


def respond_to_shipped(out: Path, steps: int, seed: int) -> None:
    """One attacker for all the main presets, at four seats."""
    attack = Attack({Scenario(Rules(name), 4): shipped(name) for name in MAIN_PRESETS}, shipped(), seed)
    attack.train(lambda line: print(line, flush=True), steps=steps)
    for name, result in zip(MAIN_PRESETS, attack.measure(GAMES), strict=True):
        print(f"{name}: {result}")
    save(attack.weights, out)
