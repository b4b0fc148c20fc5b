"""How games against the rivals go: python bench/rivals.py [--ladder [RIVAL...]] [--games N] [--json].

The table is that of "Play now", with `casual` in the person's seat. With --ladder, each rival in turn
takes on three `casual` players.
"""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import log10
from random import Random
from statistics import fmean, median, quantiles

from idoubtit import Claim, Game, Rules
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import OPPONENTS, built_in
from idoubtit.bots.rivals.cast import CAST, USUAL_COMPANY
from idoubtit.game.events import Calls, Shows
from idoubtit.game.referee import facts
from idoubtit.game.rules import PRESETS

MAX_MOVES = 1000
DEFAULT_TABLE = ("casual", *USUAL_COMPANY[:3])


def watch(preset: str, names: tuple[str, ...], seed: int) -> tuple[Counter[str], int | None]:
    """What happened until somebody was out, and who that was."""
    random = Random(f"{preset} {seed}")
    rules = Rules(preset, last_call="free", places=1)
    game = Game(rules, len(names), first=seed % len(names), seed=random.getrandbits(32))
    bots = [built_in(name, random.getrandbits(32)) for name in names]
    counts: Counter[str] = Counter()
    ordinary: list[int] = []
    for move in play_out(game, bots, MAX_MOVES):
        counts["moves"] += 1
        counts["biggest_pile"] = max(counts["biggest_pile"], game.pile_size)
        if isinstance(move, Claim):
            counts["bluffs"] += game.deck.is_lie(move.rank, move.count, move.cards)
            if game.open_claim is not None and game.sizes[game.open_claim.seat]:
                ordinary.append(len(facts(game)))
    log = facts(game)
    counts["claims"] = len(ordinary)
    counts["called"] = sum(isinstance(fact, Calls) for next_one in ordinary for fact in log[next_one:][:1])
    counts["caught"] = sum(isinstance(fact, Shows) and fact.lie for fact in log)
    return counts, game.out[0] if game.out else None


def evening(preset: str, seeds: range) -> dict[str, float]:
    games = [watch(preset, DEFAULT_TABLE, seed)[0] for seed in seeds]
    total, moves = sum(games, Counter[str]()), [each["moves"] for each in games]
    return {
        "called": round(total["called"] / total["claims"], 3),
        "bluffs_through": round(1 - total["caught"] / total["bluffs"], 3),
        "median_moves": median(moves),
        "p90_moves": quantiles(moves, n=10)[-1],
        "median_biggest_pile": median(each["biggest_pile"] for each in games),
    }


def wins(rival: str, seeds: range) -> dict[str, float]:
    table = (rival, "casual", "casual", "casual")
    shares = {preset: fmean(watch(preset, table, seed)[1] == 0 for seed in seeds) for preset in PRESETS}
    share = fmean(shares.values())
    return {"rating": rating(share)} | {
        key: round(each, 3) for key, each in ({"all": share} | shares).items()
    }


def rating(share: float) -> int:
    """`casual` is 1,000, and 400 points multiply a player's weight in the race for first place by ten."""
    share = min(max(share, 0.001), 0.999)
    return round(1000 + 400 * log10(3 * share / (1 - share)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ladder", nargs="*", choices=OPPONENTS, metavar="RIVAL", help="by default all")
    parser.add_argument("--games", type=int, default=1000, help="for each preset")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    seeds = range(options.seed * options.games, (options.seed + 1) * options.games)
    measure, rows = (
        (evening, list(PRESETS)) if options.ladder is None else (wins, options.ladder or list(CAST))
    )
    found = {}
    with ProcessPoolExecutor(options.jobs) as pool:
        for row, figures in zip(rows, pool.map(measure, rows, [seeds] * len(rows)), strict=True):
            found[row] = figures
            print(f"{row:10}", *(f"{key} {value:<6g}" for key, value in figures.items()), flush=True)
    if options.json:
        print(json.dumps(found))


if __name__ == "__main__":
    main()
