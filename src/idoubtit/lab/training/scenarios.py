"""The tables at which the expert is trained, and how much of its practice each kind gets."""

from random import Random
from typing import NamedTuple

from idoubtit.bots.expert.shipped import SPECIALITIES
from idoubtit.game import Rules, RulesError
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.lab.training.compiling import MAX_DECKS
from idoubtit.lab.training.worker import Scenario

_LEFT_ALONE = "places", "play-limit", "second-deck-from"
_HOUSE_RULES: dict[str, list[int | str]] = {
    **{key: setting.choices for key, setting in SETTINGS.items() if key not in _LEFT_ALONE},
    "decks": [1, MAX_DECKS],
    "max-cards": [1, 2, 3, 4, 6, "any"],
    "hand-size": [5, 7, 10, "all"],
}


class KindOfTable(NamedTuple):
    name: str
    share: float
    """Of the learner's decisions."""
    scripted: float
    """The share of those that it makes against scripts: most where it finds them hardest to beat."""
    scenarios: list[Scenario]
    mixing: float = 0.006
    """The log barrier's weight there, except against scripts. With too little, the learner gives up a bluff
    for good, then stops calling it, and anybody who tries it wins. But it costs a little at every decision,
    so long games can bear less."""
    impatience: float = 0.5
    """Careful players can stall each other for ever, so the learner pays for a long game."""
    exploited: bool = False
    """Whether exploiters are trained there."""


def _at(preset: str, *seats: int) -> list[Scenario]:
    return [Scenario(Rules(preset), players) for players in seats]


def _house_rules(random: Random, **fixed: int | str) -> Scenario:
    while True:
        changed = random.sample(sorted(_HOUSE_RULES), random.choice((0, 0, 1, 2) if fixed else (1, 1, 2, 4)))
        changes = {key: random.choice(_HOUSE_RULES[key]) for key in changed}
        players = random.choice((2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 10))
        try:
            rules = Rules(random.choice((*SPECIALITIES, *PRESETS)), **changes | fixed)
            rules.deal_sizes(players)
        except RulesError:
            continue
        return Scenario(rules, players)


def _main_tables() -> list[KindOfTable]:
    return [
        KindOfTable("classic", 0.21, 0.7, _at("classic", 4), exploited=True),
        KindOfTable("adjacent", 0.19, 0.3, _at("adjacent", 4), mixing=0.003, impatience=0.7, exploited=True),
        KindOfTable("dynamic", 0.11, 0.25, _at("dynamic", 4), mixing=0.005, exploited=True),
        KindOfTable("same-rank", 0.17, 0.1, _at("same-rank", 4), mixing=0.015, exploited=True),
        KindOfTable("classic for two", 0.04, 0.2, _at("classic", 2), mixing=0.015, exploited=True),
        KindOfTable(
            "adjacent for two", 0.06, 0.1, _at("adjacent", 2), mixing=0.003, impatience=0.3, exploited=True
        ),
        KindOfTable("dynamic for two", 0.05, 0.1, _at("dynamic", 2), mixing=0.003, exploited=True),
        KindOfTable("same-rank for two", 0.07, 0.1, _at("same-rank", 2), mixing=0.015, exploited=True),
    ]


def _specialist_tables(preset: str) -> list[KindOfTable]:
    four, two = (kind for kind in _main_tables() if kind.scenarios[0].rules.preset == preset)
    return [
        four._replace(share=0.56),
        two._replace(share=0.38),
        four._replace(name=f"{preset} for three", share=0.06, scenarios=_at(preset, 3), exploited=False),
    ]


def kinds_of_table(random: Random, speciality: str | None = None) -> list[KindOfTable]:
    """Those where exploiters are trained come first."""
    if speciality is not None:
        return _specialist_tables(speciality)
    extras = [_house_rules(random, hidden_extras=random.choice((1, 2))) for _ in range(100)]
    short = [*(Rules(pack=pack) for pack in (32, 36, 40)), Rules(wild="twos"), Rules(discard="fours")]
    return [
        *_main_tables(),
        *(KindOfTable(f"{name} for more", 0.022, 0.3, _at(name, 3, 3, 5, 6)) for name in SPECIALITIES),
        *(
            KindOfTable(name, 0.03, 0.3, _at(name, 2, 3, 3, 4, 4, 4, 5, 6))
            for name in PRESETS
            if name not in SPECIALITIES
        ),
        KindOfTable("hidden extras", 0.02, 0.3, extras),
        KindOfTable("jokers", 0.02, 0.3, [_house_rules(random, wild="jokers") for _ in range(100)]),
        KindOfTable("house rules", 0.03, 0.3, [_house_rules(random) for _ in range(400)]),
        # With an even number of ranks, some never come round to a player.
        KindOfTable(
            "short packs", 0.015, 0.3, [Scenario(rules, n) for rules in short for n in (2, 3, 4, 4, 6)]
        ),
    ]
