"""Who sits with whom."""

from collections.abc import Callable
from itertools import accumulate, pairwise, product
from random import Random

from idoubtit.bots.rivals.cast import GENTLE_COMPANY, USUAL_COMPANY
from idoubtit.parties import entries
from idoubtit.parties.party import Party, Person
from idoubtit.parties.plan import LARGEST_TABLE, SMALLEST_TABLE
from idoubtit.parties.points import merit

SMALLEST_FINAL = 4
FURTHEST_MOVE = 2
"""Tables, from the one that somebody's standing gives."""
_MEETING_AGAIN = 6
"""It is worth so much, where a move of one table costs 1 and a move of two costs 4."""


def to_be_seated(party: Party) -> list[Person]:
    """A phone may be asleep, so only somebody who is away and has already missed a game sits out."""
    return [person for person in party.guests if party.is_present(person.id) or not _missed_last(person)]


def _missed_last(person: Person) -> bool:
    return bool(person.outcomes) and next(reversed(person.outcomes.values())).played_for


def finalists(people: int) -> int:
    return people if people <= LARGEST_TABLE else max(SMALLEST_FINAL, min(LARGEST_TABLE, people // 2))


def table_sizes(people: int, wanted: int) -> list[int]:
    """As near to `wanted` as can be, the larger first. Only one or two people are too few for a table."""
    count = min(max((people + wanted // 2) // wanted, -(-people // LARGEST_TABLE)), people // SMALLEST_TABLE)
    count = max(count, 1)
    return [people // count + (index < people % count) for index in range(count)]


def next_round(party: Party, random: Random, new_code: Callable[[], str]) -> entries.Started:
    people, final = to_be_seated(party), len(party.rounds) + 1 >= party.plan.rounds
    random.shuffle(people)  # Which is the lot between equals.
    people.sort(key=lambda person: merit(party, person), reverse=True)
    sizes = [finalists(len(people))] if final else table_sizes(len(people), party.plan.size)
    tables = [people[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    _part_old_faces(tables)
    used = {table.code for round in party.rounds for table in round.tables}
    company = GENTLE_COMPANY if party.settings.kids else USUAL_COMPANY
    seatings = []
    for table in tables:
        while (code := new_code()) in used:
            pass
        used.add(code)
        random.shuffle(table)
        rivals = list(company[: max(0, SMALLEST_TABLE - len(table))])
        seatings.append(entries.Seating(code, [person.id for person in table], rivals))
    return entries.Started(seatings, final)


def _part_old_faces(tables: list[list[Person]]) -> None:
    """Swap people between nearby tables for as long as that helps."""
    home = {person: index for index, table in enumerate(tables) for person in table}

    def cost(person: Person, index: int, without: Person) -> float:
        if abs(moved := index - home[person]) > FURTHEST_MOVE:
            return float("inf")
        met = sum(person.met.get(other.id, 0) ** 2 for other in tables[index] if other is not without)
        return moved * moved + _MEETING_AGAIN * met

    nearby = [
        (one, other)
        for one in range(len(tables))
        for other in range(one + 1, min(len(tables), one + FURTHEST_MOVE + 1))
    ]
    swapped = any(person.met for person in home)
    while swapped:
        swapped = False
        for one, other in nearby:
            for here, there in product(range(len(tables[one])), range(len(tables[other]))):
                a, b = tables[one][here], tables[other][there]
                if cost(a, other, b) + cost(b, one, a) < cost(a, one, a) + cost(b, other, b):
                    tables[one][here], tables[other][there], swapped = b, a, True
