"""What the host decides about a table."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, field, structs

from idoubtit.game import Rules
from idoubtit.game.rules import PRESETS, SETTINGS

Avatar: TypeAlias = Literal[
    "fox", "owl", "cat", "dog", "panda", "frog", "lion", "rabbit",
    "penguin", "octopus", "unicorn", "turtle", "monkey", "koala", "tiger", "whale",
]  # fmt: skip
Shout: TypeAlias = Literal["cheat", "doubt", "bs", "bluff", "liar"]
_FIRST_SETTINGS = {
    "decks", "order", "opening", "max-cards", "callers", "next-after-call", "rank-after-call",
    "passing", "last-play", "hand-size", "places", "hidden-extras", "play-limit",
}  # fmt: skip


class Pace(NamedTuple):
    """Milliseconds. No delay depends on a card, so a bot's timing tells nothing."""

    think: int
    reveal: int


PACES = {"relaxed": Pace(1700, 4200), "normal": Pace(800, 2800), "fast": Pace(300, 1700)}


class Settings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A log leaves the defaults out, so none of them may ever change."""

    preset: str = "classic"
    rules: dict[str, int | str] = field(default_factory=dict)
    window: Annotated[int, Meta(ge=0, le=60)] = 4
    """Seconds to call; 0 waits until everyone has answered."""
    turn_clock: Annotated[int, Meta(ge=0, le=600)] = 0
    pace: Literal["relaxed", "normal", "fast"] = "normal"
    first: Literal["random", "rotate", "winner", "loser"] = "random"
    coach: bool = False
    kids: bool = False
    practice: bool = False
    face_up: bool = False
    shout: Shout = "cheat"
    match: Annotated[int, Meta(ge=0, le=20)] = 0
    """The wins that take a match; 0 is single games."""

    def game_rules(self) -> Rules:
        return rules_from(self.preset, self.rules)

    def expanded(self) -> "Settings":
        return structs.replace(self, rules=spelled_out(self.game_rules()))


def spelled_out(rules: Rules) -> dict[str, int | str]:
    """The settings as a log has them, so that a stored table does not lean on its preset.

    One that came after the first release is left out while unused, so that in an upgrade the servers that
    have yet to be restarted can still read the tables that they know how to play.
    """
    preset = PRESETS[rules.preset]
    return {
        key: value
        for key, value in rules.settings().items()
        if key in _FIRST_SETTINGS or not value == preset[key] == SETTINGS[key].usual
    }


def rules_from(preset: str, settings: dict[str, int | str]) -> Rules:
    return _rules(preset, tuple(settings.items()))


@lru_cache(maxsize=256)
def _rules(preset: str, settings: tuple[tuple[str, int | str], ...]) -> Rules:
    return Rules(preset, **dict(settings))
