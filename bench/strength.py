"""The bots' win shares, as the tables of docs/results.md: python bench/strength.py [TABLE...] [--json]."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

from idoubtit import Rules
from idoubtit.bots import LEVELS
from idoubtit.game.rules import PRESETS
from idoubtit.game.two_players import for_two
from idoubtit.lab import arena

MAIN = [Rules(name, places=1) for name in ("classic", "adjacent", "dynamic", "same-rank")]
WORLD = [Rules(name, places=1) for name in ("verish", "mentiroso")]
FOR_TWO = [deal(name) for deal in (Rules, for_two) for name in PRESETS]
LADDER = [(upper, lower) for lower, upper in pairwise(LEVELS)]
COMPETENT = ("casual", "remembers", "honest")
SIMPLE = ("never-calls", "calls-often", "always-calls", "always-pads")
ATTACKERS = ("decoy", "sneak", "sniper")
HELD_OUT = ("prover", "adapts", "grudge", "moody", "closer")
OTHER_TABLES = [
    (Rules("classic"), 2),
    (Rules("dynamic", places=1), 2),
    (Rules("classic"), 3),
    (Rules("classic"), 6),
    (Rules("adjacent"), 6),
    (Rules("dynamic", places=1), 8),
    (Rules("classic", hidden_extras=2), 4),
    (Rules("adjacent", decks=3, max_cards="any"), 5),
]


def _one_against_three(
    pairs: list[tuple[str, str]], among: list[Rules] = MAIN
) -> list[tuple[list[str], Rules]]:
    return [([one, *[three] * 3], rules) for one, three in pairs for rules in among]


# Each table's line-ups, and the games that each line-up plays.
TABLES = {
    "competent": (_one_against_three([("expert", style) for style in COMPETENT]), 1000),
    "simple": (_one_against_three([("expert", style) for style in SIMPLE]), 300),
    "held-out": (_one_against_three([("expert", style) for style in HELD_OUT]), 240),
    "against-experts": (_one_against_three([(style, "expert") for style in (*SIMPLE, "honest")]), 300),
    "attackers": (_one_against_three([(style, "expert") for style in ATTACKERS]), 300),
    "head-to-head": ([([style, "expert"], rules) for style in ATTACKERS for rules in MAIN], 300),
    "casual-for-two": ([(["expert", "casual"], rules) for rules in FOR_TWO], 1000),
    "stalls": ([(["expert"] * players, rules) for players in (4, 2) for rules in MAIN], 300),
    "baseline": (_one_against_three([("honest", style) for style in COMPETENT]), 300),
    "ladder": (_one_against_three(LADDER), 300),
    "world-ladder": (_one_against_three([*LADDER, ("expert", "casual")], WORLD), 1000),
    "other-rules": ([(["expert", *["remembers"] * (n - 1)], rules) for rules, n in OTHER_TABLES], 120),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"of {', '.join(TABLES)}; by default all")
    parser.add_argument("--games", type=int, help="for each line-up, in place of the table's own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    found: dict[str, list[dict[str, object]]] = {}
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.tables or TABLES:
            line_ups, games = TABLES[name]
            for entrants, rules in line_ups:
                run = arena(entrants, rules, games=options.games or games, seed=options.seed, executor=pool)
                found.setdefault(name, []).append(run.to_json())
                one = run.standings[0]
                print(
                    f"{name}: {one.name} against {len(entrants) - 1} {entrants[-1]}, {rules}: "
                    f"{one.share:.1%} ({one.low:.1%} to {one.high:.1%}), {run.mean_moves:.0f} moves, "
                    f"{run.capped} capped and {run.forfeited} forfeited of {run.games}",
                    flush=True,
                )
    if options.json:
        print(json.dumps(found))


if __name__ == "__main__":
    main()
