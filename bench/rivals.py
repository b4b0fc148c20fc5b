"""How games against the rivals go: python bench/rivals.py [--ladder [RIVAL...]] [--games N] [--json].

The table is that of "Play now", with `casual` in the person's seat. Players with one idea then sit there,
for fewer games. With --ladder, each rival in turn takes on three `casual` players.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor

from common.rival_games import default_table, wins

from idoubtit.bots.registry import OPPONENTS
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game.rules import PRESETS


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
        (default_table, list(PRESETS)) if options.ladder is None else (wins, options.ladder or list(CAST))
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
