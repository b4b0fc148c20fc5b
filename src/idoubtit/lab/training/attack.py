"""A best response: one player, with every legal move, learning to beat a table of another that is frozen."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from idoubtit.bots.expert.network import CALL, Weights, save
from idoubtit.bots.expert.shipped import SPECIALITIES, shipped
from idoubtit.game import Rules
from idoubtit.lab.arena.standings import interval
from idoubtit.lab.training.batches import BATCH, DECISIONS
from idoubtit.lab.training.hall import Hall, Outcome, Setting
from idoubtit.lab.training.learning import Lesson, Pupil, new_weights
from idoubtit.lab.training.scripts import NETWORK, SHARP, Style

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

    def __str__(self) -> str:
        share = f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"
        return f"wins {share} of {self.games:,} games, with {self.capped:,} capped"


def _sharpened(weights: Weights, by: float) -> Weights:
    w = {name: np.array(values) for name, values in weights.items()}
    w["score"] *= by
    w["verdicts"][:, CALL] *= by
    w["verdicts_bias"][CALL] *= by
    return w


class Attack:
    """Each table has its target: weights, or None for `sharp`. With no `start` the attacker knows nothing."""

    def __init__(self, targets: Mapping[Setting, Weights | None], start: Weights | None, seed: int) -> None:
        self._settings, self._hall = list(targets), Hall(TARGET + len(targets), seed, len(targets))
        self._rivals = []
        for network, target in enumerate(targets.values(), TARGET):
            self._rivals.append(Style(SHARP) if target is None else Style(NETWORK, network))
            self._hall.seat(network, target or {})
        self._rate = SCRATCH_RATE if start is None else RATE
        self._pupil = Pupil(ATTACKER, start or new_weights(np.random.default_rng(seed)))
        self.weights: Weights = self._pupil.weights
        self.steps = 0

    def _play(self, table: int, learning: bool) -> Outcome:
        setting, me = self._settings[table], Style(NETWORK, ATTACKER, ATTACKER if learning else -1)
        rivals = [self._rivals[table]] * (setting.players - 1)
        return self._hall.play(setting, [me, *rivals], kind_of_table=table)

    def train(self, say: Callable[[str], object], seconds: float = np.inf, steps: float = np.inf) -> None:
        """For so much CPU time, not counting the first step, which compiles, or for so many steps."""
        hall, wins, games, done, began = self._hall, deque[bool](maxlen=1000), 0, 0.0, 0.0
        while done < 1:
            hall.seat(ATTACKER, self._pupil.weights)
            while hall.batches.used[ATTACKER, DECISIONS] < BATCH:
                wins.append(self._play(games % len(self._settings), learning=True).winner == 0)
                games += 1
            self.steps += 1
            # It explores at first, so as to find what the target never thought of, and ends by exploiting.
            rate = self._rate * min(self.steps / WARM_UP, 1.02 - done)
            self._pupil.learn(
                hall.batches, Lesson(rate, ENTROPY * (1 - done) ** 2, 0.0, max(10 / (self.steps + 9), 0.02))
            )
            self.weights = self._pupil.reference
            began = began or time.process_time()
            before, done = done, max((time.process_time() - began) / seconds, self.steps / steps)
            if int(done * REPORTS) > int(before * REPORTS):
                say(f"step {self.steps:,}, {games:,} games: wins {fmean(wins):.1%} of the latest")

    def measure(self, games: int) -> list[Result]:
        """At each table. The games that choose how boldly it plays are not those that are counted."""
        tried = [_sharpened(self._pupil.reference, by) for by in BOLDNESS]
        self.weights = max(tried, key=lambda w: sum(each.share for each in self._results(w, -(-games // 2))))
        return self._results(self.weights, games)

    def _results(self, weights: Weights, games: int) -> list[Result]:
        self._hall.seat(ATTACKER, weights)
        results = []
        for table in range(len(self._settings)):
            winners = [self._play(table, learning=False).winner for _ in range(games)]
            share = winners.count(0) / games
            results.append(Result(share, *interval([share], games), games, winners.count(None)))
        return results


def respond_to_shipped(out: Path, steps: int, seed: int) -> None:
    """One attacker for all the main presets, at four seats."""
    attack = Attack({Setting(Rules(name), 4): shipped(name) for name in SPECIALITIES}, shipped(), seed)
    attack.train(lambda line: print(line, flush=True), steps=steps)
    for name, result in zip(SPECIALITIES, attack.measure(GAMES), strict=True):
        print(f"{name}: {result}")
    save(attack.weights, out)
