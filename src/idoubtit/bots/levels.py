"""The built-in players, by name."""

from importlib import import_module

from idoubtit.bots.base import Bot
from idoubtit.game import CheatError
from idoubtit.game.cards import listing
from idoubtit.game.errors import quoted

LEVELS: tuple[str, ...] = ("easy", "casual", "sharp", "expert")
"""Weakest first."""


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A new player for one seat of one game. Without a `seed` it cannot be predicted."""
    if level not in LEVELS:
        raise CheatError(f"{quoted(level)} is not a level: use {listing(LEVELS, 'or')}")
    # Imported on demand, so that only a game with an expert pays for NumPy.
    kind: type[Bot] = getattr(import_module(f"idoubtit.bots.{level}"), level.title())
    return kind(seed)
