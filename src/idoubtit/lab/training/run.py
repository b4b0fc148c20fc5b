"""The training run, from first weights to the file."""

import time
from copy import deepcopy
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from idoubtit.bots.network import Network, save, shipped
from idoubtit.lab.tournament.standings import interval
from idoubtit.lab.training.league import FROZEN, LEARNER, Style, competent
from idoubtit.lab.training.learning import Optimiser, gradients, new_weights
from idoubtit.lab.training.practice_games import MAIN, Fixture, PracticeGames

RATE, RESPONSE_RATE = 0.01, 0.005
FIRST_ENTROPY, LAST_ENTROPY = 0.03, 0.006
REPORT_EVERY = REPORT_GAMES = 1000
CRITIC_FIRST = 100
"""A best response begins with a trained player and a new critic, which gets this many steps to itself."""


def train(out: Path, steps: int, seed: int, best_response: bool) -> None:
    """Writes `out` at every report, so that a run cut short still leaves a player."""
    network, critic = new_weights(np.random.default_rng(seed))
    if best_response:
        network = deepcopy(shipped())
    past = [deepcopy(network)]
    practice, optimiser = PracticeGames(network, seed), Optimiser([*network, *critic])
    fixtures = practice.against_frozen() if best_response else practice.league()
    waiting: list[Fixture] = []
    games, began = 0, time.process_time()
    for step in range(1, steps + 1):
        waiting += islice(fixtures, 200 - len(waiting))
        played = len(practice.play(waiting, network, practice.random.choice(past)))
        waiting, games = waiting[played:], games + played
        left = 1 - (step - 1) / steps
        entropy = LAST_ENTROPY + (FIRST_ENTROPY - LAST_ENTROPY) * left
        slopes = gradients(network, critic, practice.batch, entropy)
        if best_response and step <= CRITIC_FIRST:
            for slope in slopes[: len(network)]:
                slope.fill(0)
        optimiser.step(slopes, (RESPONSE_RATE if best_response else RATE) * min(step / 20, left))
        if step % REPORT_EVERY == 0 or step == steps:
            save(network, out)
            if best_response:
                shares = _against_expert(practice, network, REPORT_GAMES * (5 if step == steps else 1))
            else:
                past = [*past[-7:], deepcopy(network)]
                shares = _against_league(practice, network)
            minutes = (time.process_time() - began) / 60
            print(f"step {step:,}, {games:,} games, {minutes:.1f} CPU min: {shares}", flush=True)


def _against_league(practice: PracticeGames, network: Network) -> str:
    random, me, parts = Random(0), Style(LEARNER), []
    for table, name in enumerate(MAIN):
        rivals = [(table, [me, *[competent(random)] * 3]) for _ in range(REPORT_GAMES)]
        won = practice.measure(rivals, network, network)[:, 0] == 0
        capped = practice.measure([(table, [me] * 4)] * (REPORT_GAMES // 10), network, network)[:, 0] < 0
        parts.append(f"{name} wins {won.mean():.1%} (self-play capped {capped.mean():.0%})")
    return ", ".join(parts)


def _against_expert(practice: PracticeGames, network: Network, games: int) -> str:
    seats, parts = [Style(LEARNER), *[Style(FROZEN)] * 3], []
    for table, name in enumerate(MAIN):
        won = practice.measure([(table, seats)] * games, network, shipped())[:, 0] == 0
        low, high = interval([float(won.mean())], games)
        parts.append(f"{name} wins {won.mean():.1%} ({low:.1%} to {high:.1%})")
    return ", ".join(parts)
