"""The ladder. Each rung's lesson is `rung_ID` in words/en/ladder.ftl, and bench/ladder.py measures it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from idoubtit.game.presets import Changes
from idoubtit.tables.ladder import fair_deals as fair
from idoubtit.tables.ladder.goals import Goal


class Rung(NamedTuple):
    preset: str
    rivals: tuple[str, ...]
    """From my left."""
    goal: Goal
    hand: int | None = None
    """Cards each, if not as the preset has it."""
    suits: Callable[[fair.Hands], bool] = lambda hands: True
    """Whether a deal gives the lesson a chance. Any other is shuffled again."""
    talk: bool = False
    """The lesson needs table talk."""

    @property
    def rules(self) -> Changes:
        return {"hand-size": self.hand} if self.hand else {}

    @property
    def outline(self) -> dict[str, object]:
        """For the ladder's page."""
        return {"preset": self.preset, "rivals": self.rivals, "goal": structs.asdict(self.goal)}


RUNGS = {
    "pip": Rung("classic", ("pip",), Goal("catch", 3, 1, slips=2), 16, fair.pip_must_bluff, talk=True),
    "dozy": Rung("classic", ("dozy",), Goal("row", 2, finish="win"), 14, fair.no_two_bluffs_forced),
    "dumpling": Rung("classic", ("dumpling", "dozy"), Goal(plays=12, finish="truth"), 7, fair.a_plan_works),
    "rex": Rung("classic", ("rex",), Goal("catch", 2, 1, slips=1), 20, fair.rex_can_be_counted),
    "hopper": Rung("adjacent", ("hopper", "rex"), Goal("bait", 2, plays=6), talk=True),
    "biscuit": Rung("dynamic", ("biscuit",), Goal("catch", 2, 1, slips=2)),
    "bongo": Rung("verish", ("pebble", "bongo"), Goal(finish="win")),
    "duchess": Rung("same-rank", ("mabel", "duchess", "pebble"), Goal("catch", 3, 2, slips=1)),
    "pebble": Rung("adjacent", ("pebble", "mabel"), Goal("shed", 14, slips=1)),
    "mabel": Rung("mentiroso", ("dumpling", "mabel"), Goal(finish="wild"), None, fair.one_wild_card),
    "vesper": Rung("classic", ("vesper", "mabel"), Goal(slips=1, finish="win")),
    "athena": Rung("same-rank", ("athena", "vesper"), Goal(finish="win"), None, fair.sets_to_lead_with),
    "experts": Rung("classic", ("athena", "expert", "expert"), Goal(finish="win"), 5),
}
"""By the rival that each belongs to, which is what a browser stores. The last is an encore."""


def brings_new_rules(rung: Rung) -> bool:
    return rung is next(each for each in RUNGS.values() if each.preset == rung.preset)
