"""The rules page's tables and lists, which come from the rules machine."""

from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import urlencode

from idoubtit.game import RANKS, Rank, Rules
from idoubtit.game.deck import PACKS
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS
from idoubtit.game.rules import Setting
from idoubtit.words import all_of, message

_MOST_NUMBERS_LISTED = 4


class Shares(NamedTuple):
    """How a deal divides: `lucky` players get one card more than `size`, and the `others` do not."""

    size: int
    lucky: int
    others: int


def _shares(players: int, decks: int) -> Shares:
    sizes = Rules(decks=decks).deal_sizes(players)
    others = sizes.count(min(sizes))
    return Shares(min(sizes), players - others, others)


def _choices_in_brief(setting: Setting) -> list[int | str | None]:
    """Of a long run of numbers only the ends and the usual one, with `None` for each stretch left out."""
    numbers = setting.offered
    if len(numbers) <= _MOST_NUMBERS_LISTED:
        return [*setting.choices]
    kept = (*setting.words, numbers[0], setting.usual, numbers[-1])
    return [value for value, _ in groupby(value if value in kept else None for value in setting.choices)]


def _home_with(query: dict[str, object]) -> str:
    return f"/?{urlencode(query)}" if query else "/"


def for_template(kids: bool) -> dict[str, Any]:
    first_of_four = [Rank.ACE.step(4 * turn) for turn in range(5)]
    return {
        "table_for": lambda rules: _home_with(rules | ({"kids": 1} if kids else {})),
        "player_counts": range(MIN_PLAYERS, MAX_PLAYERS + 1),
        "shares": _shares,
        "choices_in_brief": _choices_in_brief,
        "ranks": RANKS,
        "packs": PACKS,
        "first_of_four": first_of_four,
        "first_of_four_named": all_of(message("ranks", rank=rank) for rank in first_of_four),
    }
