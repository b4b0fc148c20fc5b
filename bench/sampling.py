"""CPU time for `Game.sample` by a game's length: python bench/sampling.py.

Ten random players, four decks and Jokers.
"""

import time
from statistics import median

from idoubtit import Game, Rules
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in

GAMES, PLAYERS = 9, 10


def milliseconds(claims: int, seed: int) -> float:
    game = Game(Rules(decks=4, wild="jokers"), PLAYERS, seed=seed)
    list(play_out(game, [built_in("random", seed * PLAYERS + seat) for seat in range(PLAYERS)], claims))
    view, began = game.view(0), time.process_time()
    Game.sample(view, seed=seed)
    return (time.process_time() - began) * 1000


if __name__ == "__main__":
    for claims in (100, 1000):
        times = [milliseconds(claims, seed) for seed in range(GAMES)]
        print(f"{claims:,} claims: {median(times):.0f} ms median, {max(times):.0f} ms at most")
