"""An award for everyone, each true of their game. The page has the words."""

from typing import NamedTuple

from idoubtit.study.tally import Tally

# Each award is a count from the tally. Bluffing and catching come first, and weigh the same.
_AWARDS = (
    "got_away", "calls_right", "doubted_wrongly", "biggest_bluff", "truths",
    "biggest_pile", "caught", "calls_wrong", "cards_played",
)  # fmt: skip
_LEAST = {"biggest_bluff": 2, "biggest_pile": 3}


class Award(NamedTuple):
    name: str
    times: int


def awards(tallies: list[Tally]) -> list[Award]:
    """Each goes to whoever earned it best, and none is repeated while another is true."""
    given: dict[int, Award] = {}
    earned = [
        (seat, Award(name, getattr(mine, name)))
        for name in _AWARDS
        for seat, mine in sorted(enumerate(tallies), key=lambda pair: -getattr(pair[1], name))
        if getattr(mine, name) >= _LEAST.get(name, 1)
    ]
    for repeats in (False, True):
        for seat, award in earned:
            if seat not in given and (repeats or all(award.name != other.name for other in given.values())):
                given[seat] = award
    return [given.get(seat, Award("took_part", 1)) for seat in range(len(tallies))]
