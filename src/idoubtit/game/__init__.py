"""Cards, rules, the state machine, its events and one seat's view. No clocks and no I/O."""

from idoubtit.game.cards import RANKS, Rank
from idoubtit.game.errors import CheatError, IllegalMove, RulesError
from idoubtit.game.moves import Claim, Draw, Legal, Move, Pass
from idoubtit.game.referee import Game
from idoubtit.game.rules import Rules
from idoubtit.game.view import View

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
]
