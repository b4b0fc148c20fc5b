"""What the host decides about a table."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, field, structs

from idoubtit.game import Rules
from idoubtit.game.two_players import for_two, in_a_line
from idoubtit.words import Message

Avatar: TypeAlias = Literal[
    "fox", "owl", "cat", "dog", "panda", "frog", "lion", "rabbit",
    "penguin", "octopus", "unicorn", "turtle", "monkey", "koala", "tiger", "whale",
]  # fmt: skip
Shout: TypeAlias = Literal["cheat", "doubt", "bs", "bluff", "liar"]


class Pace(NamedTuple):
    """Milliseconds. No delay depends on a card, so a bot's timing tells nothing."""

    think: int
    reveal: int
    percent: int

    def of(self, normal_ms: int) -> int:
        return normal_ms * self.percent // 100


PACES = {"relaxed": Pace(1700, 4200, 140), "normal": Pace(800, 2800, 100), "fast": Pace(300, 1700, 65)}


class Settings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A log leaves the defaults out, so none of them may ever change."""

    preset: str = "classic"
    rules: dict[str, int | str] = field(default_factory=dict)
    window: Annotated[int, Meta(ge=0, le=60)] = 4
    """Seconds to call; 0 waits until everyone has answered."""
    turn_clock: Annotated[int, Meta(ge=0, le=600)] = 0
    pace: Literal["relaxed", "normal", "fast"] = "normal"
    first: Literal["random", "rotate", "winner", "loser", "ace-of-spades"] = "random"
    coach: bool = False
    kids: bool = False
    practice: bool = False
    face_up: bool = False
    shout: Shout = "cheat"
    match: Annotated[int, Meta(ge=0, le=20)] = 0
    """The wins that take a match; 0 is single games."""
    wait_for_away: bool = False
    """A turn waits for somebody who is away, and no bot takes their seat unless the host says so."""
    for_two: bool = False
    """A deal to two players uses the rules for two. The pages ask for that unless they are told not to."""

    @property
    def ace_begins(self) -> bool:
        return self.first == "ace-of-spades"

    def game_rules(self) -> Rules:
        return rules_from(self.preset, self.rules)

    def rules_for(self, players: int) -> Rules:
        """What a deal to so many is played by."""
        return for_two(self.game_rules()) if self.for_two and players == 2 else self.game_rules()

    def offer_for(self, players: int) -> Message | None:
        """What `for_two` changes for so many, whether it is on or not."""
        return in_a_line(self.game_rules(), for_two(self.game_rules())) if players == 2 else None

    def expanded(self) -> "Settings":
        """With every setting, so that a stored table does not lean on its preset."""
        return structs.replace(self, rules=self.game_rules().settings())


def rules_from(preset: str, settings: dict[str, int | str]) -> Rules:
    return _rules(preset, tuple(settings.items()))


@lru_cache(maxsize=256)
def _rules(preset: str, settings: tuple[tuple[str, int | str], ...]) -> Rules:
    return Rules(preset, **dict(settings))
