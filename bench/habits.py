"""Whether Review names a habit: python bench/habits.py [--games N] [--seed N] [--player BOT] [--json].

Under each preset a player with one planted habit plays twenty games, and so does one with none. A habit is
written from the cards alone, and owes nothing to Review. One game is asked about if the habit changed three
decisions in it, and the twenty together if it changed ten.
"""

import argparse
import json
from collections import defaultdict
from random import Random

from idoubtit import Claim, Game, Move, Rules, View
from idoubtit.bots import Bot, make_bot
from idoubtit.bots.basics import DIRECTION, held_ranks, is_last_play, open_claim, strays, too_many, truth
from idoubtit.bots.playing import play_out
from idoubtit.game.referee import facts
from idoubtit.game.rules import PRESETS
from idoubtit.game.secrets import Laid
from idoubtit.study.habits import Habit, costliest
from idoubtit.study.proofs import proofs_of
from idoubtit.study.turning_points import Critique, critique_of

COMPANY, MAX_MOVES = ("hopper", "bongo", "duchess", "rex", "casual", "sharp"), 150
IN_ONE_GAME, IN_ALL = 3, 10
HABITS = {
    "calls too freely": "calls",
    "calls true sets": "sets",
    "never calls": "timid",
    "lets proved bluffs go": "proofs",
    "lets last plays go": "last_call",
    "bluffs big on big piles": "big_bluffs",
    "bluffs with a truth in hand": "needless",
    "ends on a bluff": "last_bluff",
    "lays one card at a time": "slow",
    "never dares to bluff": "shy",
    "bluffs with the card that is due": "wrong_card",
}
"""With the name that Review should give it."""
FREELY, BIG_PILE, FEW_CARDS = 0.35, 6, 4


def can_show(habit: str, rules: Rules) -> bool:
    """Whether the rules leave room for it."""
    return {
        "lets last plays go": rules.last_play == "face-down",
        "never dares to bluff": rules.passing != "no",
        "bluffs with the card that is due": rules.order in DIRECTION,
    }.get(habit, True)


class Habitual:
    """Plays as `bot` does, but for the habit. `shown` counts the times that it came into play."""

    def __init__(self, game: Game, habit: str | None, bot: Bot, seed: int) -> None:
        self._game, self._habit, self._bot, self._random = game, habit, bot, Random(seed)
        self.shown = 0

    def play(self, view: View) -> Move:
        usual = self._bot.play(view)
        move = self._move(view, usual) or usual
        self.shown += move != usual
        return move

    def _move(self, view: View, usual: Move) -> Move | None:
        held = held_ranks(view)
        rank = max(held, key=view.hand.count) if held else view.legal.ranks[0]
        true, junk = truth(view, rank) if held else None, strays(view, rank)
        spare = min(len(junk), len(view.hand) - 1, view.max_count)
        match self._habit:
            case "bluffs big on big piles" if view.pile_size >= BIG_PILE and spare >= 3:
                return Claim(rank, junk[: min(spare, 4)])
            case "bluffs with a truth in hand" if true and spare:
                return Claim(rank, junk[: min(spare, true.count, 2)])
            case "ends on a bluff" if junk and len(view.hand) <= min(FEW_CARDS, view.max_count):
                return Claim(rank, view.hand)
            case "lays one card at a time" if true:
                return Claim(rank, true.cards[:1])
            case "never dares to bluff" if not true:
                return view.legal.skip
            case "bluffs with the card that is due" if not true and spare:
                return Claim(rank, junk[-1:])
        return None

    def call(self, view: View) -> bool:
        usual, claim = self._bot.call(view), open_claim(view)
        match self._habit:
            case "calls too freely":
                calls = usual or self._random.random() < FREELY
            case "calls true sets":
                calls = usual or (claim.count >= 3 and self._is_true())
            case "never calls":
                calls = False
            case "lets proved bluffs go":
                calls = usual and (is_last_play(view) or not too_many(view))
            case "lets last plays go":
                calls = usual and not is_last_play(view)
            case _:
                calls = usual
        self.shown += calls != usual
        return calls

    def _is_true(self) -> bool:
        laid = facts(self._game)[-1]
        return isinstance(laid, Laid) and not self._game.deck.is_lie(laid.rank, laid.count, laid.cards)


def reviewed(preset: str, habit: str | None, random: Random, player: str = "expert") -> tuple[Critique, int]:
    """One game, and how often the habit came into play."""
    rules = Rules(preset, last_call="free", places=1)
    game = Game(rules, 4, first=random.randrange(4), seed=random.getrandbits(32))
    me = Habitual(game, habit, make_bot(player, random.getrandbits(32)), random.getrandbits(32))
    others = [make_bot(name, random.getrandbits(32)) for name in random.sample(COMPANY, 3)]
    list(play_out(game, [me, *others], MAX_MOVES))
    return critique_of(game, 0, proofs_of(game, 0)), me.shown


def measure(games: int, seed: int, player: str) -> dict[str, object]:
    results: dict[str, list[bool]] = defaultdict(list)
    misses = []

    def name(habit: Habit | None) -> str | None:
        return habit.name if habit else None

    for preset in PRESETS:
        for habit in (None, *(each for each in HABITS if can_show(each, Rules(preset)))):
            random, wanted = Random(f"{seed} {preset} {habit}"), habit and HABITS[habit]
            played = [reviewed(preset, habit, random, player) for _ in range(games)]
            for critique, shown in played:
                if not habit or shown >= IN_ONE_GAME:
                    results["one game" if habit else "none in one game"].append(
                        name(critique.habit) == wanted
                    )
                    results[f"one game: {habit}"].append(name(critique.habit) == wanted)
            if not habit or sum(shown for _, shown in played) >= IN_ALL:
                named = name(costliest([critique.sheet for critique, _ in played]))
                results["all games" if habit else "none in all games"].append(named == wanted)
                misses += [f"{preset}, {habit}: {named}"] * (named != wanted)
    return {key: f"{sum(each)} of {len(each)}" for key, each in sorted(results.items())} | {"misses": misses}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--player", default="expert")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = measure(options.games, options.seed, options.player)
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
