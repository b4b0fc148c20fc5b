"""The tracker's speed and recall on generated games: python bench/tracker.py [--json]."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean, quantiles

from common.tracker_exact import Exact
from common.tracker_games import TABLES, leave_out, play, random_table

from idoubtit.game import Rules, View
from idoubtit.game.events import Claims
from idoubtit.tracker import Tracker

USUAL = 100
"""Claims in a usual game."""


def timed(view: View) -> Iterator[float]:
    """CPU milliseconds for each claim by another player, with all that came since the one before."""
    live = View(view.rules, view.players, view.me, first=view.first)
    tracker, since = Tracker(live), time.process_time()
    for event in view.events:
        live.see(event)
        if isinstance(event, Claims) and event.seat != view.me:
            assert tracker.latest is not None
            now = time.process_time()
            yield (now - since) * 1000
            since = now


def speed(games: int, claims: int) -> list[list[float]]:
    views = (play(*table, seed, claims, to_the_end=False).view for table in TABLES for seed in range(games))
    return [list(timed(view)) for view in views]


def summary(name: str, games: list[list[float]]) -> dict[str, float]:
    times = [each for game in games for each in game]
    return {
        f"{name}claims": len(times),
        f"{name}mean_ms": round(fmean(times), 2),
        f"{name}p99_ms": round(quantiles(times, n=100)[-1], 1),
        f"{name}max_ms": round(max(times), 1),
    }


def recall(tables: list[tuple[Rules, int]], games: int, claims: int, first_seed: int) -> dict[str, float]:
    """Every other game has three in ten of its optional entries left out."""
    tally: Counter[str] = Counter()
    for number, (table, seed) in enumerate((table, seed) for seed in range(games) for table in tables):
        view, lies = play(*table, first_seed + number, claims, to_the_end=claims <= USUAL)
        view = leave_out(view, number, 0.3) if (seed + number) % 2 else view
        exact = Exact(view)
        for _, judged, lie in zip(exact.questions(), Tracker(view).judgements, lies, strict=True):
            # The real game shows that a true claim may be true and a lie false, so one question is left.
            right = "possible"
            if not (exact.may_be_true() if lie else exact.may_be_false()):
                right = "impossible" if lie else "certain"
            tally["checked"] += 1
            tally[right] += 1
            tally[f"found_{right}"] += judged.verdict == right
            tally["wrong"] += judged.verdict not in (right, "possible")
    return {
        "checked": tally["checked"],
        "provable_lies": tally["impossible"],
        "lies_found": tally["found_impossible"],
        "recall": round(tally["found_impossible"] / max(1, tally["impossible"]), 4),
        "provable_truths": tally["certain"],
        "truths_found": tally["found_certain"],
        "wrong_verdicts": tally["wrong"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="games timed under each rule set")
    parser.add_argument("--exact", type=int, default=0, help="games under each to check exactly (slow)")
    parser.add_argument("--exact-claims", type=int, default=USUAL, help="the length of those games")
    parser.add_argument("--preset", action="append", help="check only the rule sets of this preset")
    parser.add_argument("--random", type=int, default=0, help="check this many random rule sets instead")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game checked")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    import idoubtit.tracker.solver  # noqa: F401 - loading it is start-up, and no claim's cost

    result: dict[str, float] = {}
    if options.games > 0:
        result |= summary("", speed(5 * options.games, USUAL))
        result |= summary("long_", speed(options.games, 10 * USUAL))
    if options.exact > 0:
        random = Random(options.seed)
        tables = [random_table(random) for _ in range(options.random)] or [
            table for table in TABLES if table[0].preset in (options.preset or [table[0].preset])
        ]
        result |= recall(tables, options.exact, options.exact_claims, options.seed)
    print(
        json.dumps(result) if options.json else "\n".join(f"{key:16}{value}" for key, value in result.items())
    )


if __name__ == "__main__":
    main()
