"""Puzzles from games that bots play out. The same kind, level and seed always give the same puzzle."""

from datetime import date
from random import Random

from idoubtit.study.puzzles.bluffs import bluff_puzzle
from idoubtit.study.puzzles.claims import claim_puzzle
from idoubtit.study.puzzles.puzzle import LEVELS, Puzzle

__all__ = ["Puzzle", "daily", "puzzle", "spares"]

KINDS = {"claim": claim_puzzle, "bluff": bluff_puzzle}
DAILY = (("claim", 1), ("bluff", 2), ("claim", 3), ("bluff", 4), ("claim", 5))
SPARES_EACH = 3


def puzzle(kind: str, level: int, seed: str) -> Puzzle:
    name = f"{kind}-{level}-{seed}"
    found = KINDS[kind](level, Random(name))
    found.id, found.kind, found.level = name, kind, level
    return found


def daily(day: date) -> list[Puzzle]:
    return [puzzle(kind, level, day.isoformat()) for kind, level in DAILY]


def spares() -> list[Puzzle]:
    """For a browser to keep against a time with no connection."""
    return [
        puzzle(kind, level, f"spare{n}") for kind in KINDS for level in LEVELS for n in range(SPARES_EACH)
    ]
