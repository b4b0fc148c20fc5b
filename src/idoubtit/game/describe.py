"""A rule set as something to say. Every setting has its words under a key made from its name."""

from functools import lru_cache

from idoubtit.game.rules import SETTINGS, Rules
from idoubtit.words import Message, joined, message

_OPENERS = ("order", "opening", "max-cards")
_EARLY = ("pack", "decks", "wild", "hand-size", "passing", "hidden-extras")
_TOLD_OTHERWISE = ("places", "second-deck-from")


def choice(key: str, value: int | str, part: str = "") -> Message:
    """One value of a setting: as a form lists it or, with the part "clause", as the sentence has it."""
    name = f"rule_{key}_{value if isinstance(value, str) else 'number'}"
    return message(f"{name}.{part}" if part else name, count=value)


@lru_cache(maxsize=256)
def describe(rules: Rules, players: int) -> Message:
    """The whole rule set in one sentence. What is as under `classic` mostly goes without saying."""
    decks = rules.decks_for(players)
    values = rules.settings() | {"decks": decks if decks > 1 else "auto"}
    order, opening, most = (choice(key, values[key], "clause") for key in _OPENERS)
    keys = [*_EARLY, *(key for key in SETTINGS if key not in (*_OPENERS, *_EARLY, *_TOLD_OTHERWISE))]
    clauses = [
        message("rules_opener", order=order, opening=opening, most=most),
        *(choice(key, values[key], "clause") for key in keys if values[key] != SETTINGS[key].usual),
        choice("places", min(rules.places, players - 1), "clause"),
    ]
    return message("rules_sentence", clauses=joined(clauses, "between_clauses"))


@lru_cache(maxsize=256)
def in_english(rules: Rules, players: int) -> str:
    return str(describe(rules, players))


def title(preset: str) -> Message:
    return message(f"preset_{preset}")
