"""The expert's trained networks: a specialist for each of the most played games, and one for all the rest."""

from functools import cache, lru_cache
from pathlib import Path

from idoubtit.bots.expert.network import Weights, load
from idoubtit.game import Rules

SPECIALITIES = ("classic", "adjacent", "dynamic", "same-rank")
MOST_SEATS = 4
"""A specialist is trained at tables of two up to this many."""
_UNSEEN = {"places", "play-limit", "last-call", "second-deck-from"}
"""Settings that no network is shown: it plays for first place, and sees how many decks there are."""


def file_of(speciality: str | None = None) -> Path:
    return Path(__file__).parent / "weights" / f"{speciality or 'generalist'}.npz"


@cache
def shipped(speciality: str | None = None) -> Weights:
    return load(file_of(speciality))


@lru_cache(maxsize=256)
def speciality_of(rules: Rules, players: int) -> str | None:
    """The preset that these rules come to, whatever they are called, if it has a specialist for so many."""
    if players > MOST_SEATS:
        return None
    game = _as_played(rules, players)
    return next((name for name in SPECIALITIES if _as_played(Rules(name), players) == game), None)


def shipped_for(rules: Rules, players: int) -> Weights:
    return shipped(speciality_of(rules, players))


def _as_played(rules: Rules, players: int) -> dict[str, int | str]:
    settings = rules.settings() | {"decks": rules.decks_for(players)}
    return {key: value for key, value in settings.items() if key not in _UNSEEN}
