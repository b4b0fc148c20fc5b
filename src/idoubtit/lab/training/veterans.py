"""Networks that have stopped learning: the learner's past selves, and the exploiters that it has met."""

from dataclasses import dataclass

from idoubtit.bots.expert.network import Weights

PAST_SELF = -1
PAST_SELVES, EXPLOITERS = 5, 8
"""How many are kept; the exploiters, for each table. A hole that nobody tries any more soon opens again."""
_MEMORY = 30


@dataclass(eq=False)
class Veteran:
    weights: Weights
    kind_of_table: int
    """The one that an exploiter was trained for, or `PAST_SELF`."""
    edge: float = 0.25
    """How far its wins in about its last 30 games exceed a fair share. A newcomer is taken seriously."""

    def note(self, won: bool, players: int) -> None:
        self.edge += (won - 1 / players - self.edge) / _MEMORY

    @property
    def threat(self) -> float:
        """How often it is met, compared with the others at its table."""
        return (max(self.edge, -0.1) + 0.2) ** 2
