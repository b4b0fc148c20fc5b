"""Claims a second on one core, four random players, classic: python bench/engine.py [--json].

In both engines a play is one to four random cards, and each rival calls one claim in ten.
"""

import argparse
import json
import time
from collections.abc import Callable
from random import Random
from statistics import median

from idoubtit import Game
from idoubtit.lab import sim

ROUNDS = 5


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
    }
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v:,}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
