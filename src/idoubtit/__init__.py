"""Play, teach, track and study the bluffing card game Cheat (I Doubt It)."""

from idoubtit.game import (
    RANKS,
    CheatError,
    Claim,
    Draw,
    Game,
    IllegalMove,
    Legal,
    Move,
    Pass,
    Rank,
    Rules,
    RulesError,
    View,
    events,
)

__all__ = [
    "RANKS",
    "CheatError",
    "Claim",
    "Draw",
    "Game",
    "IllegalMove",
    "Legal",
    "Move",
    "Pass",
    "Rank",
    "Rules",
    "RulesError",
    "View",
    "events",
]
