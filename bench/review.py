"""Whether Review is right: python bench/review.py [--games N] [--seed N] [--long] [--json].

An expert plays a mixed table, and one plain blunder is planted in its game. What counts as a blunder is
written out here, from the cards alone, and owes nothing to the expert's opinion. As many games have none,
and Review faults one of those if it shows any better move or names a habit. Weaker players' games show
that it is not merely silent.
With --long, it times each part of the review of one long game instead.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import chain, cycle, islice
from random import Random
from statistics import fmean, median
from typing import TypeVar

from idoubtit import Claim, Game, Move, Rules, View, record
from idoubtit.api import review
from idoubtit.bots import Bot, make_bot
from idoubtit.bots.basics import held_ranks, is_last_play, open_claim, strays, too_many, truth
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.game.rules import PRESETS
from idoubtit.study.proofs import proofs_of
from idoubtit.study.turning_points import TurningPoint, critique_of

T = TypeVar("T")

BIG_PILE, MAX_MOVES = 8, 150
COMPANY = ("expert", "sharp", "casual", "bongo", "rex")
BLUNDERS = ("lets a disproved claim go", "calls a likely truth", "lays junk", "dawdles", "does not go out")


class Blunderer:
    """An expert that makes one blunder, at its first chance after `start` claims."""

    def __init__(self, game: Game, blunder: str | None, start: int, seed: int, player: str) -> None:
        self._game, self._blunder, self._start, self._expert = game, blunder, start, make_bot(player, seed)
        self.moves, self.planted = 0, -1

    def _due(self, blunder: str, chance: bool, move: int) -> bool:
        if (
            chance
            and blunder == self._blunder
            and self.planted < 0
            and self._game.claims_settled >= self._start
        ):
            self.planted = move
        return chance and blunder == self._blunder and self.planted == move

    def play(self, view: View) -> Move:
        if ranks := held_ranks(view):
            true = truth(view, max(ranks, key=view.hand.count))
            junk = strays(view, true.rank)[: min(view.max_count, 4)]
            if self._due(
                "lays junk", view.pile_size >= BIG_PILE and 3 <= len(junk) < len(view.hand), self.moves
            ):
                return Claim(true.rank, junk)
            goes_out = true.count == len(view.hand)
            if self._due("dawdles", true.count >= 3 and not goes_out, self.moves) or self._due(
                "does not go out", true.count >= 2 and goes_out, self.moves
            ):
                return Claim(true.rank, true.cards[:1])
        return self._expert.play(view)

    def overlooks(self) -> bool:
        view = self._game.view(0)
        plain = 0 in view.callers and view.pile_size >= BIG_PILE and too_many(view)
        return self._due("lets a disproved claim go", plain, self.moves - 1)

    def call(self, view: View) -> bool:
        claim, big = open_claim(view), view.pile_size >= BIG_PILE
        if self.overlooks():
            return False
        unheard = [each.rank for each in view.pile_claims].count(claim.rank) == 1
        likely = claim.count == 1 and unheard and claim.rank not in view.hand and view.sizes[claim.seat] >= 10
        planted = self._due("calls a likely truth", big and likely and not is_last_play(view), self.moves - 1)
        return planted or self._expert.call(view)


class Bystander:
    """Leaves alone a claim that is to be the blunder, or no record would show that it was let go."""

    def __init__(self, bot: Bot, blunderer: Blunderer) -> None:
        self._bot, self._blunderer, self.play = bot, blunderer, bot.play

    def call(self, view: View) -> bool:
        return not self._blunderer.overlooks() and self._bot.call(view)


def play(preset: str, blunder: str | None, random: Random, player: str = "expert") -> tuple[Game, int]:
    """The game, and the number of the move at which the blunder is, or -1."""
    game = Game(Rules(preset, places=1), 4, first=random.randrange(4), seed=random.getrandbits(32))
    me = Blunderer(game, blunder, random.randrange(15), random.getrandbits(32), player)
    others = [Bystander(make_bot(name, random.getrandbits(32)), me) for name in random.sample(COMPANY, 3)]
    for _ in play_out(game, [me, *others], MAX_MOVES):
        me.moves += 1
    return game, me.planted


def points_of(game: Game, seat: int = 0) -> list[TurningPoint]:
    return critique_of(game, seat, proofs_of(game, seat)).points


def faulted(player: str, games: int, seed: int) -> dict[str, list[bool]]:
    """By preset, whether each game with no planted blunder was found fault with."""
    random, results = Random(f"{player} {seed}"), defaultdict(list)
    for preset in islice(cycle(PRESETS), games):
        game, _ = play(preset, None, random, player)
        critique = critique_of(game, 0, proofs_of(game, 0))
        results[preset].append(bool(critique.habit) or any(point.better for point in critique.points))
    return results


def time_a_long_game(seed: int) -> dict[str, object]:
    """1,000 claims by ten players with four decks, in seconds of the processor's time."""
    game = Game(Rules(decks=4, places=9, play_limit=1000), 10, seed=seed)
    list(play_out(game, [built_in("random", seed + seat) for seat in range(10)], 1000))
    source, figures = record.write(game).encode(), {"claims": float(game.claims_settled)}

    def timed(name: str, job: Callable[[], T]) -> T:
        began, answer = time.process_time(), job()
        figures[name] = round(time.process_time() - began, 2)
        return answer

    timed("story_s", lambda: review.story(source))
    mine = timed("my_proofs_s", lambda: review.proofs(source, "0"))
    timed("my_points_s", lambda: review.points(source, "0", mine))
    others = timed("other_proofs_s", lambda: [review.proofs(source, seat) for seat in "123456789"])
    timed("another_seat_s", lambda: review.points(source, "1", others[0]))
    return {**figures}


def measure(games: int, seed: int) -> dict[str, object]:
    random, seconds, flawless = Random(seed), [], []
    found: dict[str, list[bool]] = defaultdict(list)
    while sum(map(len, found.values())) < games:
        preset, blunder = random.choice(list(PRESETS)), random.choice(BLUNDERS)
        if len(found[blunder]) * len(BLUNDERS) >= games:
            continue
        game, planted = play(preset, blunder, random)
        if planted < 0:
            continue
        began = time.process_time()
        points = points_of(record.read_game(record.write(game)))
        seconds.append(time.process_time() - began)
        found[blunder].append(any(point.better and point.move == planted for point in points))
        flawless.append(not any(point.better and point.move != planted for point in points))
    expert = faulted("expert", games, seed)
    weaker = {name: faulted(name, games // 4, seed) for name in ("casual", "easy")}
    return {
        "expert_faulted": round(fmean(chain(*expert.values())), 3),
        **{f"expert_faulted: {preset}": round(fmean(each), 3) for preset, each in expert.items()},
        **{
            f"{name}_faulted": round(fmean(chain(*each.values())), 3) for name, each in weaker.items() if each
        },
        "found": round(fmean(each for some in found.values() for each in some), 3),
        **{f"found: {blunder}": round(fmean(found[blunder]), 3) for blunder in BLUNDERS},
        "nothing_else_faulted": round(fmean(flawless), 3),
        "median_s": round(median(seconds), 3),
        "longest_s": round(max(seconds), 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--long", action="store_true")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = time_a_long_game(options.seed) if options.long else measure(options.games, options.seed)
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
