"""The compiled simulator, for your own Numba code."""

from idoubtit.sim.moves import call, claim, deal, draw, may_call, may_skip, pass_turn, play_randomly, settle
from idoubtit.sim.table import new_table

__all__ = [
    "call",
    "claim",
    "deal",
    "draw",
    "may_call",
    "may_skip",
    "new_table",
    "pass_turn",
    "play_randomly",
    "settle",
]
