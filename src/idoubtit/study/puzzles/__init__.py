"""Puzzles from games that bots play out. The same kind, level and seed always give the same puzzle."""

from datetime import date
from random import Random

from idoubtit.study.puzzles.bluffs import bluff_puzzle
from idoubtit.study.puzzles.calls import call_puzzle, last_puzzle, set_puzzle
from idoubtit.study.puzzles.claims import claim_puzzle
from idoubtit.study.puzzles.plays import nerve_puzzle, shed_puzzle, size_puzzle, truth_puzzle
from idoubtit.study.puzzles.puzzle import LEVELS, Puzzle

__all__ = ["Puzzle", "daily", "puzzle", "spares"]

KINDS = {
    "claim": claim_puzzle,
    "bluff": bluff_puzzle,
    "call": call_puzzle,
    "set": set_puzzle,
    "last": last_puzzle,
    "truth": truth_puzzle,
    "shed": shed_puzzle,
    "size": size_puzzle,
    "nerve": nerve_puzzle,
}
ENDLESS = ("claim", "bluff")
"""The others each drill a habit that Review names."""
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
        puzzle(kind, level, f"spare{n}") for kind in ENDLESS for level in LEVELS for n in range(SPARES_EACH)
    ]
