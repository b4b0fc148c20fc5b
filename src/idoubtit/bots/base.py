"""What every computer player is."""

from abc import ABC, abstractmethod
from random import Random, SystemRandom

from idoubtit.game import Move, View

# A seeded generator holds 2.5 KB, and a server holds thousands of bots: the unseeded share this one.
_SYSTEM = SystemRandom()


class Bot(ABC):
    """One seat of one game.

    A bot may join in mid-game, may not be asked about every claim, and its moves may be overruled,
    so it should learn only from `view.events`, which is append-only.
    """

    random: Random = _SYSTEM
    """Draw on this for every chance decision, and a seed repeats the game."""

    def __init__(self, seed: int | None = None) -> None:
        if seed is not None:
            self.random = Random(seed)

    @abstractmethod
    def play(self, view: View) -> Move:
        """My move, on my turn."""

    @abstractmethod
    def call(self, view: View) -> bool:
        """Whether to call `view.open_claim`."""
