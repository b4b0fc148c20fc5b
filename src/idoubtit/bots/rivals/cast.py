"""The rivals, weakest first. Their descriptions and all that they say are in words/en/rivals.ftl."""

from typing import NamedTuple

from idoubtit.bots.rivals.habits import Habits


class Tell(NamedTuple):
    """How often a claim comes with a remark of the kind that gives a rival away."""

    bluff: float
    truth: float
    fakes: float = 0.0
    """How often a big pile turns it round, so that it baits a truth and a bluff goes without."""

    def chance(self, bluffing: bool, big_pile: bool) -> float:
        usual, faked = (self.bluff, self.truth) if bluffing else (self.truth, self.bluff)
        return usual + self.fakes * big_pile * (faked - usual)


class Rival(NamedTuple):
    name: str
    avatar: str
    level: str
    """The level that it is nearest to, and plays at if it has no habits of its own."""
    chatty: float
    """The chance of an ordinary remark with a claim."""
    tell: Tell | None = None
    habits: Habits | None = None


# fmt: off
_RIVALS = (
    Rival("Pip", "rabbit", "easy", chatty=0.35, tell=Tell(0.85, 0.04), habits=Habits(
        plans=0, dawdles=1, pads=0, bold=0, shy=1, alert=0.4, hunch=0.15, trusting=3)),
    Rival("Dozy", "koala", "easy", chatty=0.3, tell=Tell(0.75, 0.08), habits=Habits(
        plans=0, dawdles=0.45, pads=0, bold=0, shy=0.7, alert=0.4, hunch=0.02)),
    Rival("Dumpling", "panda", "easy", chatty=0.3, tell=Tell(0.7, 0.08), habits=Habits(
        plans=0.1, dawdles=0.25, pads=0.05, bold=0, shy=0.6, alert=0.6, hunch=0.02, trusting=4)),
    Rival("Rex", "lion", "casual", chatty=0.35, tell=Tell(0.55, 0.14), habits=Habits(
        plans=0.5, dawdles=0.15, pads=0.4, bold=0.8, shy=0, reads=0.5, eager=0, restless=4, wary=0, dared=5)),
    Rival("Hopper", "frog", "casual", chatty=0.3, tell=Tell(0.5, 0.1), habits=Habits(
        plans=0.75, dawdles=0.08, careful=1, alert=0.6, reads=1, hunch=0.09, eager=0.5, restless=5, dared=2)),
    Rival("Biscuit", "dog", "casual", chatty=0.35, tell=Tell(0.5, 0.1), habits=Habits(
        plans=0.95, pads=0.9, honest_above=5, reads=1, wary=2, trusting=1.5)),
    Rival("Bongo", "monkey", "casual", chatty=0.3, tell=Tell(0.4, 0.15, fakes=0.5), habits=Habits(
        plans=0.88, pads=1, careful=0.85, shy=0.1, alert=0.65, reads=1, eager=0.8, restless=5, wary=1)),
    Rival("Duchess", "cat", "casual", chatty=0.3, tell=Tell(0.45, 0.1, fakes=0.75), habits=Habits(
        pads=0.2, bold=0.25, careful=1, shy=0, alert=0.95, reads=1, eager=-0.5, restless=4,
        wary=1, grudge=4, dared=1)),
    Rival("Pebble", "penguin", "sharp", chatty=0.25, tell=Tell(0.4, 0.1, fakes=0.8), habits=Habits(
        plans=0.95, pads=0.1, bold=0, shy=0.25, reads=0.5, eager=-0.7, restless=2, wary=3)),
    Rival("Mabel", "turtle", "sharp", chatty=0.25, tell=Tell(0.4, 0.1, fakes=0.9), habits=Habits(
        pads=0.1, bold=0, shy=0, remembers=True, reads=0.5, eager=-1, restless=2, wary=2)),
    Rival("Vesper", "fox", "sharp", chatty=0.25, tell=Tell(0.45, 0.12, fakes=1)),
    Rival("Athena", "owl", "expert", chatty=0.25),
)
# fmt: on
CAST = {rival.name.lower(): rival for rival in _RIVALS}

USUAL_COMPANY = ("hopper", "bongo", "duchess", "rex", "biscuit", "pebble", "dumpling", "mabel", "dozy", "pip")
"""Who sits down at "Play now", in the order in which seats are filled."""
GENTLE_COMPANY = tuple(CAST)[:10]
"""The same in children's mode."""

RATINGS = {
    "pip": 464, "dozy": 713, "dumpling": 762, "rex": 838, "hopper": 909, "biscuit": 925, "bongo": 951,
    "duchess": 989, "pebble": 998, "mabel": 1040, "vesper": 1217, "athena": 1488,
    "easy": 702, "casual": 1000, "sharp": 1217, "expert": 1488,
}  # fmt: skip
"""From `bench/rivals.py --ladder`. A change would move every player's past ratings, which come from these."""
