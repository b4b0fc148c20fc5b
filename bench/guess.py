"""How well the chance of a bluff is guessed: python bench/guess.py [--games N] [--json].

An expert guesses at every claim that it may call, with and without its own cards. It sits with three players
drawn at random from the levels and the yardsticks. Then a liar sits on its right, at four seats and at two.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from idoubtit import Claim, Game, Rules, View, events
from idoubtit.bots.advice import lie_chance
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.game.rules import PRESETS

MAIN = ("classic", "adjacent", "dynamic", "same-rank")
COMPANY = ("easy", "casual", "sharp", "honest", "remembers", "adapts", "grudge", "moody", "closer", "decoy")
LIARS = ("decoy", "liar")
REVEALS, TRUSTED = 5, 0.2


class Guess(NamedTuple):
    seat: int
    reveals: int
    """How many of that seat's claims had been turned over."""
    with_cards: float
    without: float
    lie: bool


def _without_my_cards(view: View, blind: View, read: int) -> int:
    """Follow `view` as somebody would who enters none of their own cards."""
    for event in view.events[read:]:
        match event:
            case events.Claims(seat, rank, count):
                blind.see(events.Claims(seat, rank, count))
            case events.Takes(seat) | events.Draws(seat):
                blind.see(type(event)(seat))
            case _ if not isinstance(event, events.Holds):
                blind.see(event)
    return len(view.events)


def guesses(rules: Rules, rivals: list[str], random: Random, max_moves: int) -> Iterator[Guess]:
    names = ["expert", *rivals]
    game = Game(rules, len(names), first=random.randrange(len(names)), seed=random.getrandbits(32))
    blind, read = View(rules, game.players, 0, first=game.first), 0
    reveals = Counter[int]()
    for move in play_out(game, [built_in(name, random.getrandbits(32)) for name in names], max_moves):
        if 0 in game.callers and isinstance(move, Claim):
            view, seat = game.view(0), game.pile_claims[-1].seat
            reveals.update(each.seat for each in view.events[read:] if isinstance(each, events.Shows))
            read = _without_my_cards(view, blind, read)
            lie = game.deck.is_lie(move.rank, move.count, move.cards)
            yield Guess(seat, reveals[seat], lie_chance(view), lie_chance(blind), lie)


def calibration(guesses: list[tuple[float, bool]]) -> dict[str, object]:
    bands = [[each for each in guesses if min(int(each[0] * 5), 4) == band] for band in range(5)]
    rows = [(len(b), fmean(c for c, _ in b), fmean(lie for _, lie in b)) for b in bands if b]
    base = fmean(lie for _, lie in guesses)
    return {
        "claims": len(guesses),
        "brier": round(fmean((chance - lie) ** 2 for chance, lie in guesses), 3),
        "brier_of_base_rate": round(base * (1 - base), 3),
        "mean_gap": round(sum(count * abs(said - was) for count, said, was in rows) / len(guesses), 3),
        "claims_said_was": [(count, round(said, 3), round(was, 3)) for count, said, was in rows],
    }


def trust(said: list[tuple[float, bool]]) -> dict[str, object]:
    trusted = [lie for chance, lie in said if chance < TRUSTED]
    return {
        "claims": len(said),
        "were_false": round(fmean(lie for _, lie in said), 2),
        "mean_guess": round(fmean(chance for chance, _ in said), 2),
        "put_under_20": len(trusted),
        "of_those_false": sum(trusted),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="of each preset at the mixed table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    random, found = Random(options.seed), defaultdict[str, list[Guess]](list)
    for number in range(options.games):
        for preset in MAIN:
            found["mixed"] += guesses(Rules(preset, places=1), random.choices(COMPANY, k=3), random, 600)
        liar, others = LIARS[number % 2], 2 * (number // 2 % 2)
        for preset in PRESETS:
            told = guesses(Rules(preset, places=1), [*random.choices(COMPANY, k=others), liar], random, 150)
            found[liar] += (each for each in told if each.seat == others + 1 and each.reveals >= REVEALS)
    figures = {
        f"{name}, {how}": (trust if name in LIARS else calibration)([(getattr(g, how), g.lie) for g in made])
        for name, made in found.items()
        for how in ("with_cards", "without")
    }
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
