"""The daily deal, which follows from its date alone. A change here would deal differently by release."""

from datetime import date, timedelta
from random import Random

from idoubtit import words
from idoubtit.game.errors import quoted
from idoubtit.tables.ladder.goals import Goal
from idoubtit.tables.ladder.rungs import Rung
from idoubtit.tables.refusal import Refusal

_PRESETS = ("classic", "adjacent", "dynamic", "same-rank", "verish", "mentiroso")
_RIVALS = ("dumpling", "rex", "hopper", "biscuit", "bongo", "duchess", "pebble", "mabel")
"""None needs NumPy, whose sums could differ between machines."""
_DAY_MS = 86_400_000


def deal_of(day: str, now: int) -> Rung:
    """For a day that it may now be somewhere on Earth."""
    today = date(1970, 1, 1) + timedelta(now // _DAY_MS)
    if day not in [str(today + timedelta(days)) for days in (-1, 0, 1)]:
        raise Refusal("invalid", words.message("refused_not_today", given=quoted(day), today=str(today)))
    preset = _PRESETS[date.fromisoformat(day).toordinal() % len(_PRESETS)]
    return Rung(preset, tuple(luck_of(day, "rivals").sample(_RIVALS, 3)), Goal(finish="win"))


def luck_of(day: str, *occasion: object) -> Random:
    """Each occasion has its own, so that a restart, or a question asked twice, changes nothing."""
    return Random(" ".join(map(str, ("daily", day, *occasion))))
