"""What a rival says with a claim. It is part of the move, and the only thing that may give its cards away."""

from collections.abc import Sequence
from random import Random

from idoubtit.bots.rivals.cast import CAST

LINES = 10
"""Each rival has so many remarks, named like `pip-1`."""
TELLING_LINES = 5
"""For a rival with a tell, the first so many have something in common."""
BIG_PILE = 8
"""From so many claimed cards, this claim's among them, a pile is worth a trap."""


def remarks_of(rival: str) -> list[str]:
    return [f"{rival}-{number}" for number in range(1, LINES + 1)]


def telling_remarks(rival: str) -> list[str]:
    return remarks_of(rival)[:TELLING_LINES] if CAST[rival].tell else []


def remark(
    rival: str, bluffing: bool, pile: int, earlier: Sequence[str], this_game: int, random: Random
) -> str | None:
    """`earlier` is what it has said at this table, the latest last, and `this_game` how much of it lately."""
    about, telling = CAST[rival], telling_remarks(rival)
    if about.tell and random.random() < about.tell.chance(bluffing, pile >= BIG_PILE):
        # A habit does not run out, so these alone may come round again within a game.
        return _least_worn(telling, earlier, random)
    if random.random() >= about.chatty:
        return None
    lately = earlier[max(len(earlier) - this_game, 0) :]
    lines = [line for line in remarks_of(rival) if line not in telling and line not in lately]
    return _least_worn(lines, earlier, random) if lines else None


def _least_worn(lines: list[str], earlier: Sequence[str], random: Random) -> str:
    fresh = [line for line in lines if line not in earlier]
    return random.choice(fresh) if fresh else min(lines, key=earlier.index)
