"""Claims a second on one core, four random players, classic: python bench/engine.py [--json].

In both engines a play is one to four random cards, and each rival calls one claim in ten. The batched
environment's figure is in actions, each chosen at random from its mask by compiled code and timed with it.
"""

import argparse
import json
import time
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

import numpy as np

from idoubtit import Game
from idoubtit.env import batch_env
from idoubtit.lab import sim
from idoubtit.sim.compiling import compiled

ROUNDS, TABLES = 5, 256


def core(claims: int) -> None:
    random = Random(0)
    chance, game = random.random, Game("classic", 4, seed=0)
    for number in range(claims):
        if game.turn is None:
            game = Game("classic", 4, seed=number)
        hand = list(game.hand(game.turn or 0))
        count = 1 + int(chance() * min(len(hand), 4))
        game.claim(game.may_claim[0], [hand.pop(int(chance() * len(hand))) for _ in range(count)])
        for seat in game.callers:
            if chance() < 0.1:
                game.call(seat)
                break
        else:
            game.settle()


@compiled
def _legal_actions(masks: Any) -> Any:
    actions = np.zeros(len(masks), np.int64)
    for table, mask in enumerate(masks):
        legal = np.flatnonzero(mask)
        believes = mask[0] and np.random.random() < 0.9
        actions[table] = 0 if believes else 1 if mask[0] else legal[np.random.randint(len(legal))]
    return actions


def batch(steps: int) -> None:
    tables = batch_env("classic", 4, tables=TABLES)
    step = tables.reset(seed=0)
    for _ in range(max(steps // TABLES, 1)):
        step = tables.step(_legal_actions(step.action_mask))


def per_second(play: Callable[[int], object], claims: int) -> int:
    """By CPU time, the median of several rounds, with dealing included and compiling not."""
    play(1)
    rates = []
    for _ in range(ROUNDS):
        began = time.process_time()
        play(claims)
        rates.append(claims / (time.process_time() - began))
    return round(median(rates))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    table = sim.new_table("classic", 4)
    figures = {
        "core_claims_per_s": per_second(core, 100_000),
        "sim_claims_per_s": per_second(lambda claims: sim.play_randomly(table, claims), 5_000_000),
        "batch_steps_per_s": per_second(batch, 2_000 * TABLES),
    }
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v:,}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
