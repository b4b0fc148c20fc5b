"""The rule sets that have names. Their titles and where they are played are in words/en/rules.ftl."""

from typing import TypeAlias

Changes: TypeAlias = dict[str, int | str]

_ADJACENT: Changes = {
    "second-deck-from": 5,
    "order": "up-down-same",
    "opening": "any",
    "next-after-call": "caller-if-right",
}
_ONE_RANK_A_PILE: Changes = {"order": "same", "opening": "any", "rank-after-call": "any"}
_WITH_DISCARDS = _ONE_RANK_A_PILE | {"callers": "next", "next-after-call": "after-loser", "discard": "fours"}

CHANGES: dict[str, Changes] = {
    "classic": {},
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
    "same-rank": _ONE_RANK_A_PILE
    | {"second-deck-from": 5, "max-cards": "any", "next-after-call": "winner", "passing": "free"},
    "verish": _WITH_DISCARDS | {"hand-size": "all-but-one", "max-cards": 3, "places": 9},
    "mentiroso": _WITH_DISCARDS | {"pack": 40, "wild": "twos", "max-cards": "any"},
}
"""How each differs from `classic`."""
