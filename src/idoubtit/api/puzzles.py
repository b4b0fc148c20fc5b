"""The puzzles."""

from datetime import date

from msgspec import json

from idoubtit import words
from idoubtit.study import puzzles
from idoubtit.tables.refusal import Refusal


def one(kind: str, level: str, seed: str) -> bytes:
    return json.encode(puzzles.puzzle(kind, int(level), seed))


def daily(day: str) -> bytes:
    try:
        today = date.fromisoformat(day)
    except ValueError:
        raise Refusal("no-day", words.verbatim(f"{day} is not a date")) from None
    return json.encode(puzzles.daily(today))


def spares() -> bytes:
    return json.encode(puzzles.spares())
