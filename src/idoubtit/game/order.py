"""Which ranks may follow which."""

from functools import lru_cache

from idoubtit.game.cards import RANKS, Rank

FROM_HERE = "from-here"
"""The order of `opening: ace`: the rank itself or, if that has left the game, the next above."""

_STEPS = {"up": (1,), "down": (-1,), "up-down": (-1, 1), "up-down-same": (-1, 0, 1), "same": (0,)}


@lru_cache(maxsize=4096)
def followers(order: str, in_play: tuple[Rank, ...]) -> dict[Rank, tuple[Rank, ...]]:
    """For each rank, in play or not, those that may follow it. None at all makes the choice free."""
    if order == FROM_HERE:
        return {rank: _step(rank, 0, in_play) or _step(rank, 1, in_play) for rank in RANKS}
    return {
        rank: tuple(sorted({each for by in _STEPS[order] for each in _step(rank, by, in_play)}))
        for rank in RANKS
    }


def _step(rank: Rank, by: int, in_play: tuple[Rank, ...]) -> tuple[Rank, ...]:
    round_the_ring = (rank.step(by * distance) for distance in range(1, len(RANKS) + 1))
    return next(((each,) for each in round_the_ring if each in in_play), ())
