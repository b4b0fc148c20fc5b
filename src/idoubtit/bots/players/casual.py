"""A player who knows the game and does not try too hard."""

from idoubtit.bots.rivals.character import Character
from idoubtit.bots.rivals.habits import Habits


class Casual(Character):
    """A rival with no quirks: it saves what it will need, pads now and then, and doubts with reason."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(Habits(hoards=True), seed)
