"""A good player's figures, to stand beside mine. `bench/good_player.py` measures them."""

from typing import get_args

from msgspec import Struct

from idoubtit.game.describe import title
from idoubtit.game.two_players import for_two
from idoubtit.study.good_figures import FOR_TWO, GAMES, PERCENT
from idoubtit.study.sheet import Figure, Setup, setup_for
from idoubtit.words import Message, message

FIGURES: tuple[Figure, ...] = get_args(Figure)


class Beside(Struct):
    shares: dict[Figure, float]
    """A figure that too seldom arose is left out."""
    basis: list[Message]
    """What was measured, and how that differs from this game."""


def beside_a_good_player(setup: Setup) -> Beside:
    sizes, as_offered = PERCENT[setup.preset], setup == setup_for(for_two(setup.preset), 2)
    players = min(sizes, key=lambda size: abs(size - setup.players))
    rules = message("with_rules_for_two", rules=title(setup.preset)) if as_offered else title(setup.preset)
    basis = [message("good_measured", games=GAMES, rules=rules, count=players)]
    if players != setup.players:
        basis.append(message("good_other_size", count=setup.players))
    if setup.house_rules and not as_offered:
        basis.append(message("good_house_rules"))
    measured = zip(FIGURES, FOR_TWO[setup.preset] if as_offered else sizes[players], strict=True)
    return Beside({figure: percent / 100 for figure, percent in measured if percent is not None}, basis)
