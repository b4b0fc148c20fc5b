"""Putting a play together from its parts, so that every legal play can be reached.

The parts are the rank (or a draw or pass), how many real cards of it, how many wild ones, how many strays,
which strays, and how many of all those are hidden extras. A part that leaves no choice is filled in.
"""

from idoubtit.bots.reasoning.memory import KINDS, RANK_COUNT, WILD, Memory
from idoubtit.bots.reasoning.plans import SKIP
from idoubtit.game.deck import SUITS
from idoubtit.game.rules import SETTINGS

RANK, REAL, WILDS, STRAYS, CARD, HIDDEN, DONE = range(7)
STRAYS_AT_ONCE = 4
"""Whoever takes this many is asked again, so a large hand does not make a long list."""
MAX_CHOICES = SUITS * SETTINGS["decks"].numbers[-1] + 1


class Draft:
    """A play in the making, and the choices for its next part."""

    def __init__(self) -> None:
        self.part = RANK
        self.options = 0
        self.choices = [0] * MAX_CHOICES
        self.rank = SKIP
        self.laid = [0] * KINDS
        self.rest = [0] * KINDS
        """My hand without them."""
        self.size = 0
        self.count = 0
        """The number claimed, once the play is done."""
        self.room = 0
        """The most cards that I can lay."""
        self.spare = 0
        """The strays that I have left."""
        self.owed = 0
        """Strays that are still to be picked."""
        self.asks_again = False
        self.furthest = 0
        """Working space: the stray that `sharp` would pick."""


def begin(m: Memory, d: Draft, may_skip: bool) -> None:
    """Start a play. Going out on a truth takes the best place left, so that is done at once."""
    cards = 0
    for kind in range(KINDS):
        d.laid[kind], d.rest[kind] = 0, m.hand[kind]
        cards += m.hand[kind]
    d.part, d.rank, d.size, d.count, d.owed = RANK, SKIP, 0, 0, 0
    d.room, d.spare, d.options = min(m.max_count + m.extras, cards), cards - m.hand[WILD], 0
    for rank in range(RANK_COUNT):
        if m.allowed >> rank & 1:
            if m.hand[rank] + m.hand[WILD] == cards <= m.max_count:
                _lay(d, rank, m.hand[rank])
                _lay(d, WILD, m.hand[WILD])
                d.part, d.rank, d.count = DONE, rank, cards
                return
            _offer(d, rank, rank)
    if may_skip:
        _offer(d, SKIP, SKIP)
    if d.options == 1:
        choose(m, d, 0)


def choose(m: Memory, d: Draft, option: int) -> None:
    """Take one of `d.choices`, and go on to the next part that needs a decision."""
    _take(d, d.choices[option])
    while d.part != DONE:
        _list_choices(m, d)
        if d.options > 1:
            return
        _take(d, d.choices[0])


def _offer(d: Draft, least: int, most: int) -> None:
    for choice in range(least, most + 1):
        d.choices[d.options] = choice
        d.options += 1


def _lay(d: Draft, kind: int, count: int) -> None:
    d.laid[kind] += count
    d.rest[kind] -= count
    d.size += count


def _list_choices(m: Memory, d: Draft) -> None:
    short, room, d.options = max(m.min_count - d.size, 0), d.room - d.size, 0
    if d.part == REAL:
        _offer(d, max(short - d.spare - d.rest[WILD], 0), min(d.rest[d.rank], room))
    elif d.part == WILDS:
        _offer(d, max(short - d.spare, 0), min(d.rest[WILD], room))
    elif d.part == STRAYS:
        _offer(d, min(short, STRAYS_AT_ONCE), min(d.spare, room, STRAYS_AT_ONCE))
    elif d.part == CARD:
        for rank in range(RANK_COUNT):
            # Where every stray must go, their order is no choice.
            if d.rest[rank] and rank != d.rank and not (d.options and d.owed == d.spare):
                _offer(d, rank, rank)
    else:
        _offer(d, max(d.size - m.max_count, 0), min(m.extras, d.size - m.min_count))


def _take(d: Draft, choice: int) -> None:
    if d.part == RANK:
        d.rank, d.part = choice, DONE if choice == SKIP else REAL
        d.spare -= 0 if choice == SKIP else d.rest[choice]
    elif d.part == REAL:
        _lay(d, d.rank, choice)
        d.part = WILDS
    elif d.part == WILDS:
        _lay(d, WILD, choice)
        d.part = STRAYS
    elif d.part == STRAYS:
        d.owed, d.asks_again = choice, choice == STRAYS_AT_ONCE
        d.part = CARD if choice else HIDDEN
    elif d.part == CARD:
        _lay(d, choice, 1)
        d.owed, d.spare = d.owed - 1, d.spare - 1
        d.part = CARD if d.owed else STRAYS if d.asks_again else HIDDEN
    else:
        d.count, d.part = d.size - choice, DONE
