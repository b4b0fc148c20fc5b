"""A rule set as validated data: a preset plus the settings that the table changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from idoubtit.game.cards import RANKS, Rank, listing
from idoubtit.game.errors import Clash, RulesError, quoted
from idoubtit.game.names import check_player_count

MAX_NUMBER = 1_000_000


class Setting(NamedTuple):
    """The words and the range of numbers that a setting takes."""

    words: tuple[str, ...] = ()
    numbers: range = range(0)

    def explain(self) -> str:
        span = [f"a number from {self.numbers[0]} to {self.numbers[-1]:,}"] if self.numbers else []
        return listing([*self.words, *span], "or")


_ANY_NUMBER = range(1, MAX_NUMBER + 1)
SETTINGS: dict[str, Setting] = {
    "decks": Setting(("auto",), range(1, 5)),
    "order": Setting(("up", "down", "up-down", "up-down-same", "same")),
    "opening": Setting(("ace", "any", "starter")),
    "max-cards": Setting(("any",), _ANY_NUMBER),
    "callers": Setting(("anyone", "next")),
    "next-after-call": Setting(("left", "caller-if-right", "winner", "loser")),
    "rank-after-call": Setting(("continue", "any")),
    "passing": Setting(("no", "draw", "free")),
    "last-play": Setting(("face-down", "face-up")),
    "hand-size": Setting(("all",), _ANY_NUMBER),
    "places": Setting((), range(1, 10)),
    "hidden-extras": Setting((), range(3)),
    "play-limit": Setting(("none",), _ANY_NUMBER),
}

_CLASSIC: dict[str, int | str] = {
    "decks": "auto",
    "order": "up",
    "opening": "ace",
    "max-cards": 4,
    "callers": "anyone",
    "next-after-call": "left",
    "rank-after-call": "continue",
    "passing": "no",
    "last-play": "face-down",
    "hand-size": "all",
    "places": 1,
    "hidden-extras": 0,
    "play-limit": "none",
}
_ADJACENT = _CLASSIC | {"order": "up-down-same", "opening": "any", "next-after-call": "caller-if-right"}
PRESETS: dict[str, dict[str, int | str]] = {
    "classic": _CLASSIC,
    "adjacent": _ADJACENT,
    "dynamic": _ADJACENT
    | {
        "opening": "starter",
        "max-cards": "any",
        "rank-after-call": "any",
        "passing": "draw",
        "last-play": "face-up",
        "hand-size": 7,
        "places": 3,
    },
    "same-rank": _CLASSIC
    | {
        "order": "same",
        "opening": "any",
        "max-cards": "any",
        "next-after-call": "winner",
        "rank-after-call": "any",
        "passing": "free",
    },
}
_SECOND_DECK_FROM = {"classic": 9, "adjacent": 5, "dynamic": 5, "same-rank": 5}

_STEPS = {"up": (1,), "down": (-1,), "up-down": (-1, 1), "up-down-same": (-1, 0, 1), "same": (0,)}
_FOLLOWERS = {
    order: {rank: tuple(sorted(rank.step(by) for by in steps)) for rank in RANKS}
    for order, steps in _STEPS.items()
}


def check_preset(preset: str) -> str:
    if preset not in PRESETS:
        raise RulesError(f"{quoted(preset)} is not a preset: use {listing(PRESETS, 'or')}")
    return preset


def check_setting(key: str, value: object) -> int | str:
    """The value as the setting holds it; digits in a string count as a number."""
    setting = SETTINGS.get(key)
    if setting is None:
        raise RulesError(f"{quoted(key)} is not a setting: there are {listing(SETTINGS)}")
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        value = int(value)
    if isinstance(value, str) and value in setting.words:
        return value
    if type(value) is int and value in setting.numbers:
        return value
    raise RulesError(f"{key} is {setting.explain()}, not {quoted(value)}")


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """`Rules("classic", max_cards="any")`. Settings that cannot be played raise `RulesError`."""

    preset: str
    decks: int | Literal["auto"]
    order: Literal["up", "down", "up-down", "up-down-same", "same"]
    opening: Literal["ace", "any", "starter"]
    max_cards: int | Literal["any"]
    callers: Literal["anyone", "next"]
    next_after_call: Literal["left", "caller-if-right", "winner", "loser"]
    rank_after_call: Literal["continue", "any"]
    passing: Literal["no", "draw", "free"]
    last_play: Literal["face-down", "face-up"]
    hand_size: int | Literal["all"]
    places: int
    hidden_extras: int
    play_limit: int | Literal["none"]

    def __init__(self, preset: str = "classic", /, **settings: int | str) -> None:
        values = dict(PRESETS[check_preset(preset)])
        for name, value in settings.items():
            key = name.replace("_", "-")
            values[key] = check_setting(key, value)
        fields: dict[str, Any] = {key.replace("-", "_"): value for key, value in values.items()}
        vars(self).update(fields, preset=preset)
        if self.order == "same" and self.rank_after_call != "any" and self.passing != "free":
            message = (
                "order: same needs rank-after-call: any or passing: free, or the rank would never change"
            )
            raise Clash(message, "rank_never_changes", {})
        if self.hand_size == "all":
            self._refuse_stock_rules("hand-size: all deals every card")

    def __repr__(self) -> str:
        changes = "".join(f", {key.replace('-', '_')}={value!r}" for key, value in self.changes().items())
        return f"Rules({self.preset!r}{changes})"

    def settings(self) -> dict[str, int | str]:
        """Every setting, under the name it has in a record."""
        return {key: getattr(self, key.replace("-", "_")) for key in SETTINGS}

    def changes(self) -> dict[str, int | str]:
        """The settings that differ from the preset."""
        preset: Mapping[str, int | str] = PRESETS[self.preset]
        return {key: value for key, value in self.settings().items() if value != preset[key]}

    def ranks_after(self, rank: Rank) -> tuple[Rank, ...]:
        """What `order` lets a player claim once `rank` has been claimed."""
        return _FOLLOWERS[self.order][rank]

    def decks_for(self, players: int) -> int:
        if self.decks == "auto":
            return 2 if players >= _SECOND_DECK_FROM[self.preset] else 1
        return self.decks

    def deal_sizes(self, players: int, first: int = 0) -> list[int]:
        """Each seat's number of cards. Raises `RulesError` if so many cannot play these rules."""
        check_player_count(players)
        total = 52 * self.decks_for(players)
        if self.hand_size == "all":
            each, extra = divmod(total, players)
            return [each + ((seat - first) % players < extra) for seat in range(players)]
        dealt = self.hand_size * players
        if dealt > total:
            message = (
                f"hand-size: {self.hand_size} for {players} players needs {dealt} cards, "
                f"and there are {total}: deal fewer or add a deck"
            )
            values = {"each": self.hand_size, "players": players, "dealt": dealt, "total": total}
            raise Clash(message, "too_few_cards", values)
        if dealt == total:
            self._refuse_stock_rules(f"{players} hands of {self.hand_size} use every card")
        return [self.hand_size] * players

    def _refuse_stock_rules(self, because: str) -> None:
        if self.opening == "starter":
            raise Clash(f"opening: starter needs a stock, but {because}", "no_starter", {})
        if self.passing == "draw":
            raise Clash(f"passing: draw needs a stock, but {because}", "no_stock", {})


def to_rules(rules: Rules | str) -> Rules:
    return Rules(rules) if isinstance(rules, str) else rules
