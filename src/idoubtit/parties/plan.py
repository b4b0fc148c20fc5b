"""What a party's host decides."""

from typing import Annotated

from msgspec import Meta, Struct

from idoubtit.tables.settings import Settings

SMALLEST_TABLE, LARGEST_TABLE = 3, 6
WINDOW, TURN_CLOCK = 8, 30
"""Seconds, where the host asked for no clock, since one person must not hold up the whole party."""


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """A log has every field."""

    rounds: Annotated[int, Meta(ge=2, le=10)] = 3
    """The last is the final."""
    minutes: Annotated[int, Meta(ge=1, le=60)] = 8
    size: Annotated[int, Meta(ge=SMALLEST_TABLE, le=LARGEST_TABLE)] = 4


def for_a_party(asked: Settings) -> Settings:
    """As much of them as suits one timed game. Raises `RulesError` unless any table could play them."""
    for players in range(SMALLEST_TABLE, LARGEST_TABLE + 1):
        asked.game_rules().deal_sizes(players)
    return Settings(
        preset=asked.preset,
        rules=asked.rules,
        window=asked.window or WINDOW,
        turn_clock=asked.turn_clock or TURN_CLOCK,
        pace=asked.pace,
        first="ace-of-spades" if asked.ace_begins else "random",
        coach=asked.coach,
        kids=asked.kids,
        shout=asked.shout,
    ).expanded()
