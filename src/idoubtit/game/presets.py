"""The rule sets that have names. Their titles and where they are played are in words/en/rules.ftl."""

from typing import NamedTuple


class Preset(NamedTuple):
    changes: dict[str, int | str]
    """How it differs from `classic`."""
    second_deck_from: int
    """The number of players at which `decks: auto` adds one."""


_ADJACENT: dict[str, int | str] = {
    "order": "up-down-same",
    "opening": "any",
    "next-after-call": "caller-if-right",
}
_ONE_RANK_A_PILE: dict[str, int | str] = {"order": "same", "opening": "any", "rank-after-call": "any"}
_WITH_DISCARDS = _ONE_RANK_A_PILE | {"callers": "next", "next-after-call": "after-loser", "discard": "fours"}

PRESETS = {
    "classic": Preset({}, 9),
    "adjacent": Preset(_ADJACENT, 5),
    "dynamic": Preset(
        _ADJACENT
        | {
            "opening": "starter",
            "max-cards": "any",
            "rank-after-call": "any",
            "passing": "draw",
            "last-play": "face-up",
            "hand-size": 7,
            "places": 3,
        },
        5,
    ),
    "same-rank": Preset(
        _ONE_RANK_A_PILE | {"max-cards": "any", "next-after-call": "winner", "passing": "free"}, 5
    ),
    "verish": Preset(_WITH_DISCARDS | {"hand-size": "all-but-one", "max-cards": 3, "places": 9}, 9),
    "mentiroso": Preset(_WITH_DISCARDS | {"pack": 40, "wild": "twos", "max-cards": "any"}, 9),
}
