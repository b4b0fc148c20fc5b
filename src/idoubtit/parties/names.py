"""A party has more people than there are animals, so faces may repeat. Names may not."""

from collections import Counter
from itertools import count
from random import Random

from idoubtit.game.names import clean_name, look_of
from idoubtit.parties.party import Party, Person
from idoubtit.tables.animals import animal_name
from idoubtit.tables.seating import AVATARS, checked_name

Identity = tuple[str, str, bool]
"""A name, an animal, and false if the name is only that animal's."""


def identity(
    party: Party, name: str | None, avatar: str | None, random: Random, owner: Person | None
) -> Identity:
    others = [person for person in party.people.values() if person.ranked and person is not owner]
    taken = {person.look: person.name for person in others}
    if avatar is None:
        worn = Counter(person.avatar for person in others)
        avatar = min(random.sample(AVATARS, len(AVATARS)), key=worn.__getitem__)
    if name is not None:
        namesake = taken.get(look_of(clean_name(name)))
        return checked_name(name, [namesake] if namesake else []), avatar, True
    animal = animal_name(avatar, party.language)
    if look_of(animal) not in taken:
        return animal, avatar, False
    numbered = (f"{animal} {number}" for number in count(2))
    return next(each for each in numbered if look_of(each) not in taken), avatar, True


def as_before(party: Party, person: Person, random: Random) -> Identity:
    """For somebody who is back. If their name has been taken meanwhile, they go by their animal's."""
    if any(each.look == person.look for each in party.people.values() if each.ranked and each is not person):
        return identity(party, None, person.avatar, random, person)
    return person.name, person.avatar, person.named


def shown(party: Party, person: Person) -> Identity:
    """A name may be why somebody was removed."""
    if person.former == "removed":
        return animal_name(person.avatar, party.language), person.avatar, False
    return person.name, person.avatar, person.named
