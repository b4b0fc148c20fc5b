"""The tables at which the expert is trained, and how much of its practice each kind gets."""

from random import Random
from typing import NamedTuple

from idoubtit.bots.expert.shipped import FOR_COMPANY, HEAD_TO_HEAD
from idoubtit.game import Rules, RulesError
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.game.two_players import for_two
from idoubtit.lab.training.compiling import MAX_DECKS
from idoubtit.lab.training.worker import Scenario

MAIN_PRESETS = "classic", "adjacent", "dynamic", "same-rank"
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
    stalemate: float = 0.0
    """What a capped game is worth. At nothing, the learner takes any risk to end it, and a trick waits."""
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
            rules = Rules(random.choice((*MAIN_PRESETS, *PRESETS)), **changes | fixed)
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


def _specialist_tables(presets: tuple[str, ...]) -> list[KindOfTable]:
    main = {kind.name: kind for kind in _main_tables()}
    fours = [main.get(name, KindOfTable(name, 0, 0.6, _at(name, 4), exploited=True)) for name in presets]
    return [
        *(four._replace(share=0.9 / len(presets)) for four in fours),
        *(
            four._replace(
                name=f"{name} for three", share=0.1 / len(presets), scenarios=_at(name, 3), exploited=False
            )
            for name, four in zip(presets, fours, strict=True)
        ),
    ]


def _head_to_head_tables(preset: str, share: float) -> list[KindOfTable]:
    usual = KindOfTable(preset, share, 0.08, _at(preset, 2), impatience=0.0, exploited=True)
    # Where the rank can stay put, games run to hundreds of moves, and every needless slip adds up.
    full, mixing = (0.75, 0.0005) if Rules(preset).order == "up-down-same" else (0.5, usual.mixing)
    # Other sizes of hand come from "Short deal" and from house rules.
    short = [for_two(preset)] * 6 + [for_two(Rules(preset, hand_size=size)) for size in (5, 7, 10, 13)]
    return [
        usual._replace(name=f"{preset} as it stands", share=share * full, stalemate=0.25, mixing=mixing),
        usual._replace(
            name=f"{preset} with the rules for two",
            share=share * (1 - full),
            scenarios=[Scenario(rules, 2) for rules in short],
        ),
    ]


def kinds_of_table(random: Random, speciality: str | None = None) -> list[KindOfTable]:
    """Those where exploiters are trained come first."""
    if speciality in HEAD_TO_HEAD:
        presets = HEAD_TO_HEAD[speciality]
        return [kind for preset in presets for kind in _head_to_head_tables(preset, 1 / len(presets))]
    if speciality is not None:
        return _specialist_tables(FOR_COMPANY[speciality])
    extras = [_house_rules(random, hidden_extras=random.choice((1, 2))) for _ in range(100)]
    short = [*(Rules(pack=pack) for pack in (32, 36, 40)), Rules(wild="twos"), Rules(discard="fours")]
    return [
        *_main_tables(),
        *(KindOfTable(f"{name} for more", 0.022, 0.3, _at(name, 3, 3, 5, 6)) for name in MAIN_PRESETS),
        *(
            KindOfTable(name, 0.03, 0.3, _at(name, 2, 3, 3, 4, 4, 4, 5, 6))
            for name in PRESETS
            if name not in MAIN_PRESETS
        ),
        KindOfTable("hidden extras", 0.02, 0.3, extras),
        KindOfTable("jokers", 0.02, 0.3, [_house_rules(random, wild="jokers") for _ in range(100)]),
        KindOfTable("house rules", 0.03, 0.3, [_house_rules(random) for _ in range(400)]),
        # With an even number of ranks, some never come round to a player.
        KindOfTable(
            "short packs", 0.015, 0.3, [Scenario(rules, n) for rules in short for n in (2, 3, 4, 4, 6)]
        ),
    ]
