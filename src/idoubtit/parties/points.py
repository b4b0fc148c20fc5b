"""What a game is worth, and who stands where."""

from collections.abc import Sequence

from idoubtit.parties.entries import Outcome
from idoubtit.parties.party import Party, Person

MOST_POINTS = 100
FINAL_FACTOR = 2


def outcomes(
    places: Sequence[int], cards: Sequence[int], played_for: Sequence[bool], final: bool
) -> list[Outcome]:
    """Points go by the share of the others that a seat has beaten, so their mean is 50 at any table."""
    others, most = len(places) - 1, MOST_POINTS * (FINAL_FACTOR if final else 1)
    scored = []
    for place, left, by_a_bot in zip(places, cards, played_for, strict=True):
        halves = 2 * sum(other > place for other in places) + places.count(place) - 1
        points, lead = _nearest(most * halves, 2 * others), _nearest(sum(cards) - left, others) - left
        if by_a_bot:
            points, lead = 0, min(lead, 0)
        scored.append(Outcome(place, left, by_a_bot, points, lead))
    return scored


def _nearest(dividend: int, divisor: int) -> int:
    return (2 * dividend + divisor) // (2 * divisor)


def merit(party: Party, person: Person) -> tuple[int, int, int]:
    """Higher is better. A finalist who scores nothing there still stays above those who only watched."""
    round, final = party.round, -1
    if round is not None and round.final and round.number in person.tables:
        final = person.outcomes[round.number].points if round.number in person.outcomes else 0
    return person.points, final, person.lead


def standing(party: Party) -> list[tuple[Person, int]]:
    """The best first, with their places, which equals share."""
    merits = {person: merit(party, person) for person in party.people.values() if person.ranked}
    places: dict[tuple[int, int, int], int] = {}
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    return [(person, places.setdefault(merits[person], place)) for place, person in enumerate(order, 1)]
