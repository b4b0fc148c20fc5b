"""What a rival says with a claim. It is part of the move, and the only thing that may give its cards away."""

from collections.abc import Sequence
from random import Random

from idoubtit.bots.rivals.cast import CAST

LINES = 10
"""Each rival has so many remarks, named like `pip-1`."""
TELLING_LINES = 5
"""For a rival with a tell, the first so many have something in common, and are said only with a bluff."""


def remarks_of(rival: str) -> list[str]:
    return [f"{rival}-{number}" for number in range(1, LINES + 1)]


def remark(rival: str, bluffing: bool, earlier: Sequence[str], this_game: int, random: Random) -> str | None:
    """`earlier` is what it has said at this table, of which the last `this_game` are never said again."""
    about, lines = CAST[rival], remarks_of(rival)
    telling = lines[:TELLING_LINES] if about.tell else []
    if telling and bluffing and random.random() < about.tell:
        lines = telling
    elif random.random() < about.chatty:
        lines = lines[len(telling) :]
    else:
        return None
    if fresh := [line for line in lines if line not in earlier]:
        return random.choice(fresh)
    stale = [line for line in earlier[: len(earlier) - this_game] if line in lines]
    return stale[0] if stale else None
