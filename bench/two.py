"""Whether the rules for two make a good game: python bench/two.py [PRESET...] [--full-deal] [--json]."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from idoubtit import Claim, Game, Move, Rules, View
from idoubtit.bots import Bot
from idoubtit.bots.basics import true_ranks, truth
from idoubtit.bots.expert.player import Expert
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.game.rules import PRESETS
from idoubtit.game.two_players import for_two

LONG, CAP = 200, 600


class CallsEverything(Expert):
    def call(self, view: View) -> bool:
        return True


class Truthful(Expert):
    """Bluffs only when the rules leave it nothing else, and otherwise keeps as near to its wish as it can."""

    def wish(self, view: View) -> Move:
        move = super().wish(view)
        if not isinstance(move, Claim) or not view.deck.is_lie(move.rank, move.count, move.cards):
            return move
        if ranks := true_ranks(view):
            return truth(view, move.rank if move.rank in ranks else max(ranks, key=view.hand.count))
        return view.legal.skip or move


_CHANGED: dict[str, type[Bot]] = {"calls-everything": CallsEverything, "truthful": Truthful}
PAIRS = (
    ("expert", "expert"),
    ("casual", "casual"),
    ("expert", "calls-everything"),
    ("casual", "always-calls"),
    ("expert", "sharp"),
    ("truthful", "sharp"),
    ("expert", "casual"),
)


class Played(NamedTuple):
    moves: int
    first: int
    winner: int | None
    by_limit: bool


def play(rules: Rules, pair: tuple[str, str], number: int) -> Played:
    """Each deal is played from both seats."""
    game = Game(rules, 2, first=number % 2, seed=number // 2)
    bots = [
        _CHANGED[name](seed) if name in _CHANGED else built_in(name, seed)
        for seed, name in enumerate(pair, 2 * number)
    ]
    moves = sum(1 for _ in play_out(game, bots, CAP))
    return Played(moves, game.first, game.places.index(1) if game.over else None, game.over and not game.out)


def figures(games: list[Played]) -> dict[str, float]:
    ended = [each for each in games if each.winner is not None]
    return {
        "median_moves": median(each.moves for each in games),
        "over_by_200": round(sum(each.moves <= LONG for each in ended) / len(games), 3),
        "ended_by_limit": round(fmean(each.by_limit for each in games), 3),
        "first_wins": round(fmean([each.winner == each.first for each in ended] or [0]), 3),
        "wins": round(fmean(each.winner == 0 for each in games), 3),
        "capped": len(games) - len(ended),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", metavar="PRESET", help="by default all")
    parser.add_argument("--games", type=int, default=600, help="for each pair of players")
    parser.add_argument("--full-deal", action="store_true", help="play the presets as they stand")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    found = {}
    with ProcessPoolExecutor(options.jobs) as pool:
        for preset in options.presets or PRESETS:
            rules = Rules(preset) if options.full_deal else for_two(preset)
            for pair in PAIRS:
                name = f"{preset}, {' against '.join(pair)}"
                games = pool.map(partial(play, rules, pair), range(options.games), chunksize=20)
                found[name] = figures(list(games))
                print(f"{name}: {found[name]}", flush=True)
    if options.json:
        print(json.dumps(found))


if __name__ == "__main__":
    main()
