"""The expert's trained networks: a specialist for each of the most played games, and one for all the rest."""

from functools import cache, lru_cache
from pathlib import Path

from idoubtit.bots.expert.network import Weights, load
from idoubtit.game import Rules
from idoubtit.game.two_players import for_two

FOR_COMPANY = {
    "classic": ("classic",),
    "adjacent": ("adjacent",),
    "dynamic": ("dynamic",),
    "same-rank": ("same-rank",),
    "verish": ("verish", "mentiroso"),
}
"""The specialists for three seats up to `MOST_SEATS`, and the presets that each plays."""
MOST_SEATS = 4
HEAD_TO_HEAD = {
    "classic-for-two": ("classic",),
    "adjacent-for-two": ("adjacent", "dynamic"),
    "same-rank-for-two": ("same-rank",),
    "verish-for-two": ("verish", "mentiroso"),
}
"""Those for two seats. They play each preset as it stands, and with the rules for two."""
SHORT_HANDS = range(5, 14)
"""The sizes of hand that they are trained with, beside the full deal."""
SPECIALITIES = (*FOR_COMPANY, *HEAD_TO_HEAD)
_UNSEEN = {"places", "play-limit", "last-call", "second-deck-from"}
"""Settings that no network is shown: it plays for first place, and sees how many decks there are."""


def file_of(speciality: str | None = None) -> Path:
    return Path(__file__).parent / "weights" / f"{speciality or 'generalist'}.npz"


@cache
def shipped(speciality: str | None = None) -> Weights:
    return load(file_of(speciality))


@lru_cache(maxsize=256)
def speciality_of(rules: Rules, players: int) -> str | None:
    """The specialist that was trained for so many at these rules, whatever they are called."""
    if players > MOST_SEATS:
        return None
    game = _as_played(rules, players)
    for speciality, presets in (HEAD_TO_HEAD if players == 2 else FOR_COMPANY).items():
        trained = [*map(Rules, presets), *map(for_two, presets if players == 2 else ())]
        if any(_as_played(each, players) == game for each in trained):
            return speciality
    return None


def shipped_for(rules: Rules, players: int) -> Weights:
    return shipped(speciality_of(rules, players))


def _as_played(rules: Rules, players: int) -> dict[str, int | str]:
    settings = rules.settings() | {"decks": rules.decks_for(players)}
    if players == 2 and isinstance(rules.hand_size, int) and rules.hand_size in SHORT_HANDS:
        settings["hand-size"] = "short"
    return {key: value for key, value in settings.items() if key not in _UNSEEN}
