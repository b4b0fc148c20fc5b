"""All the ways in which one rival's play differs from another's."""

from typing import Literal, NamedTuple, TypeAlias

Tone: TypeAlias = Literal["dare", "promise"]
"""What kind of remark came with a claim."""


class Habits(NamedTuple):
    """Numbers from 0 to 1 are chances. Those for calling move the odds of a call, by a factor of e each."""

    plans: float = 1.0
    """Bluffs with the cards that it will miss least, rather than any that come."""
    dawdles: float = 0.0
    """Lays only one of several true cards."""
    pads: float = 0.3
    """Tucks a stray among true cards."""
    bold: float = 0.4
    """Makes a bluff one card bigger, and then bigger again."""
    careful: float = 0.0
    """Where the ranks run one way it plans, never dawdles, and bluffs by choice only on a small pile."""
    shy: float = 0.15
    """Draws or passes rather than bluff, where the rules allow."""
    hoards: bool = False
    """At a table where nobody calls, bluffs and keeps its wild cards for the finish."""
    honest_above: int | None = None
    """While it holds more cards than this, it bluffs only when it must, and then with one."""

    alert: float = 1.0
    """Is paying attention to this claim at all."""
    remembers: bool = False
    """Follows the cards that it has seen into other hands."""
    reads: float = 0.0
    """How much it goes by the player as well as the claim: see `sizing_up`."""
    eager: float = -1.2
    restless: float = 1.0
    """The most that a table with no calls can egg it on."""
    hunch: float = 0.0
    """Calls with no reason."""
    wary: float = 0.3
    """How much a big pile puts it off."""
    grudge: float = 0.0
    """Against whoever last called it."""
    dared: float = 0.0
    """When the claim comes with a dare."""
    trusting: float = 0.0
    """When the claim comes with a promise."""
