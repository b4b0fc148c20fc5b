"""Networks that have stopped learning: the main agent's past selves, and the exploiters that it has met."""

from dataclasses import dataclass
from random import Random

from idoubtit.bots.expert.network import Weights

PAST_SELF = -1
_MEMORY = 30


@dataclass(eq=False)
class Opponent:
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


class OpponentPool(list[Opponent]):
    """Oldest first."""

    def at(self, kind_of_table: int) -> list[Opponent]:
        return [each for each in self if each.kind_of_table == kind_of_table]

    def add(self, opponent: Opponent, room: int) -> None:
        """If there is no room for another at its table, the weakest makes way."""
        if len(alike := self.at(opponent.kind_of_table)) >= room:
            self.remove(min(alike, key=lambda each: each.edge))
        self.append(opponent)

    def sample(self, kind_of_table: int, random: Random) -> Opponent | None:
        alike = self.at(kind_of_table)
        return random.choices(alike, [each.threat for each in alike])[0] if alike else None
