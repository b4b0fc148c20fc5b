"""The expert's speed and habits: python bench/expert.py [--games N] [--json].

One expert sits with three rivals drawn at random from the levels and the yardsticks.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import fmean, quantiles

from idoubtit import Claim, Game, Move, Rules, View
from idoubtit.bots import Bot
from idoubtit.bots.advice import lie_chance
from idoubtit.bots.basics import held_ranks, is_last_play, too_many
from idoubtit.bots.playing import Player, play_out
from idoubtit.bots.registry import built_in

PRESETS = ("classic", "adjacent", "dynamic", "same-rank")
COMPANY = ("easy", "casual", "sharp", "honest", "remembers", "adapts", "grudge", "moody", "closer", "decoy")


def _is_bluff(view: View, move: Move) -> bool:
    return isinstance(move, Claim) and view.deck.is_lie(move.rank, move.count, move.cards)


class Notes:
    def __init__(self) -> None:
        self.milliseconds: list[float] = []
        self.habits: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))

    def played(self, view: View, move: Move) -> None:
        bluff, preset = _is_bluff(view, move), view.rules.preset
        self.habits["bluffs, of all turns"][preset].append(bluff)
        if view.may_claim == view.ranks_in_play:
            self.habits["bluffs, with a free choice of rank"][preset].append(bluff)
        if isinstance(move, Claim) and move.rank in view.hand:
            self.habits["lays none of a rank that it holds and claims"][preset].append(
                move.rank not in move.cards
            )
        if held_ranks(view):
            pile = "under 6" if view.pile_size < 6 else "of 6 or more"
            self.habits[f"bluffs with a true card to play, pile {pile}"][preset].append(bluff)
        elif isinstance(move, Claim):
            self.habits["bluffs with one card only, with no true card"][preset].append(move.count == 1)
        if view.may_draw and not held_ranks(view):
            self.habits["draws, with no true card"][preset].append(not isinstance(move, Claim))

    def answered(self, view: View, chance: float, calls: bool) -> None:
        if not is_last_play(view):
            band = "under 30%" if chance < 0.3 else "30% to 70%" if chance < 0.7 else "over 70%"
            kind = "its hand disproves" if too_many(view) else f"otherwise {band} likely false"
            self.habits["calls, of all claims"][view.rules.preset].append(calls)
            self.habits[f"calls, of claims {kind}"][view.rules.preset].append(calls)


class Watched:
    """A bot whose decisions are timed and noted."""

    def __init__(self, bot: Bot, notes: Notes, habits: bool) -> None:
        self._bot, self._notes, self._habits = bot, notes, habits

    @contextmanager
    def _timed(self) -> Iterator[None]:
        began = time.thread_time()
        yield
        self._notes.milliseconds.append(1000 * (time.thread_time() - began))

    def play(self, view: View) -> Move:
        with self._timed():
            move = self._bot.play(view)
        self._notes.played(view, move)
        return move

    def call(self, view: View) -> bool:
        with self._timed():
            calls = self._bot.call(view)
        if self._habits:
            self._notes.answered(view, lie_chance(view), calls)
        return calls


def play(notes: Notes, game: Game, random: Random, habits: bool) -> None:
    names = ["expert", *random.choices(COMPANY, k=len(game.players) - 1)]
    expert, *rivals = (built_in(name, random.getrandbits(32)) for name in names)
    players: list[Player] = [Watched(expert, notes, habits), *rivals]
    for _ in play_out(game, players, 600):
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="of each preset")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    notes, largest, random = Notes(), Notes(), Random(1)
    for number in range(options.games):
        for preset in PRESETS:
            play(notes, Game(Rules(preset, places=1), 4, first=number % 4, seed=number), random, True)
            if number % 50 == 0:
                play(largest, Game(Rules(preset, decks=4, places=1), 10, seed=number), random, False)
    figures = {
        "decision_p50_ms": round(quantiles(notes.milliseconds, n=100)[49], 2),
        "decision_p99_ms": round(quantiles(notes.milliseconds, n=100)[98], 2),
        "decision_p99_ms_10_players_4_decks": round(quantiles(largest.milliseconds, n=100)[98], 2),
        **{
            name: {preset: round(fmean(each), 2) for preset, each in sorted(presets.items())}
            for name, presets in sorted(notes.habits.items())
        },
    }
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
