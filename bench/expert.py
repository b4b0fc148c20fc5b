"""The expert's speed, habits and calibration: python bench/expert.py [--games N] [--json].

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

from idoubtit import Claim, Game, Move, Rules, View, events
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
        self.guesses: dict[str, list[tuple[float, bool]]] = defaultdict(list)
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

    def __init__(self, bot: Bot, notes: Notes, guess: bool) -> None:
        self._bot, self._notes, self._guess = bot, notes, guess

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
        if self._guess:
            self._notes.answered(view, lie_chance(view), calls)
        return calls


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


def play(notes: Notes, game: Game, random: Random, guess: bool) -> None:
    names = ["expert", *random.choices(COMPANY, k=len(game.players) - 1)]
    expert, *rivals = (built_in(name, random.getrandbits(32)) for name in names)
    players: list[Player] = [Watched(expert, notes, guess), *rivals]
    blind, read = View(game.rules, game.players, 0, first=game.first), 0
    for move in play_out(game, players, 600):
        if guess and 0 in game.callers:
            view = game.view(0)
            if names[game.pile_claims[-1].seat] == "decoy":
                notes.guesses["of decoy's claims"].append((lie_chance(view), _is_bluff(view, move)))
            read = _without_my_cards(view, blind, read)
            notes.guesses["with my cards"].append((lie_chance(view), _is_bluff(view, move)))
            notes.guesses["without my cards"].append((lie_chance(blind), _is_bluff(view, move)))


def guesses_at_experts(game: Game, random: Random) -> Iterator[tuple[float, bool]]:
    """Experts mix decoys with the truth, as anybody must who does not want to be read."""
    experts = [built_in("expert", random.getrandbits(32)) for _ in game.players]
    for move in play_out(game, experts, 100):
        if 0 in game.callers:
            yield lie_chance(game.view(0)), _is_bluff(game.view(0), move)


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="of each preset")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    notes, largest, random = Notes(), Notes(), Random(1)
    for number in range(options.games):
        for preset in PRESETS:
            play(notes, Game(Rules(preset, places=1), 4, first=number % 4, seed=number), random, True)
            if number % 10 == 0:
                game = Game(Rules(preset, places=1), 4, seed=number)
                notes.guesses["of experts' claims"] += guesses_at_experts(game, random)
            if number % 50 == 0:
                play(largest, Game(Rules(preset, decks=4, places=1), 10, seed=number), random, False)
    figures = {
        "decision_p50_ms": round(quantiles(notes.milliseconds, n=100)[49], 2),
        "decision_p99_ms": round(quantiles(notes.milliseconds, n=100)[98], 2),
        "decision_p99_ms_10_players_4_decks": round(quantiles(largest.milliseconds, n=100)[98], 2),
        **{f"lie_chance {name}": calibration(guesses) for name, guesses in notes.guesses.items()},
        **{
            name: {preset: round(fmean(each), 2) for preset, each in sorted(presets.items())}
            for name, presets in sorted(notes.habits.items())
        },
    }
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
