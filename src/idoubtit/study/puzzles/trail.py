"""Following one rank from pile to pile, as one seat saw it. Every card must have been dealt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from idoubtit.game import Rank, View, events
from idoubtit.game.deck import SUITS
from idoubtit.study.puzzles.puzzle import Pile
from idoubtit.words import all_of, message


@dataclass
class Stretch:
    """From one pick-up to the next."""

    held: int
    """How many of the rank I had as it began."""
    seen: Counter[int] = field(default_factory=Counter)
    """How many each seat was seen to lay."""
    unseen: Counter[int] = field(default_factory=Counter)
    """The cards that each seat laid and I never saw."""
    taker: int | None = None
    found: int | None = None
    """How many were in the pile, if it was I who took it."""


def stretches(view: View, rank: Rank) -> list[Stretch]:
    """Up to the open claim, and without it."""
    trail, held = [], 0
    for event in view.events[:-1]:
        match event:
            case events.Holds(_, cards):
                held = cards.count(rank)
                trail.append(Stretch(held))
            case events.Claims(seat, _, count, None):
                trail[-1].unseen[seat] += count
            case events.Claims(seat, _, _, cards) if cards:
                trail[-1].seen[seat] += cards.count(rank)
                held -= cards.count(rank)
            case events.Shows(seat, cards) if cards and seat != view.me:
                trail[-1].unseen[seat] -= len(cards)
                trail[-1].seen[seat] += cards.count(rank)
            case events.Takes(seat, cards):
                trail[-1].taker, trail[-1].found = seat, None if cards is None else cards.count(rank)
                held += trail[-1].found or 0
                trail.append(Stretch(held))
    return trail


def most_held(trail: Sequence[Stretch], view: View, seat: int) -> int:
    """The most of the rank that `seat` can have by these stretches alone."""
    return max(hands[seat] for hands in ways_to_lie(trail, view))


def ways_to_lie(trail: Sequence[Stretch], view: View) -> set[tuple[int, ...]]:
    """Each way that the rank may now be spread over the hands. The rest of it is in the pile."""
    seats = range(len(view.players))
    ways = {
        hands
        for hands in product(range(SUITS + 1), repeat=len(seats))
        if sum(hands) == SUITS and hands[view.me] == trail[0].held
    }
    for stretch in trail:
        following = set()
        for hands in ways:
            choices = (
                range(stretch.seen[each], min(stretch.seen[each] + stretch.unseen[each], hands[each]) + 1)
                for each in seats
            )
            for laid in product(*choices):
                if stretch.found in (None, sum(laid)):
                    following.add(
                        tuple(
                            hands[each] - laid[each] + sum(laid) * (each == stretch.taker) for each in seats
                        )
                    )
        ways = following
    return ways


def tell(stretch: Stretch, view: View, rank: Rank) -> Pile:
    names = view.players
    says = [
        message("puzzle_laid_seen", name=names[seat], you=seat == view.me, count=count, rank=rank)
        for seat, count in stretch.seen.items()
        if count
    ]
    unseen = [message("puzzle_some", name=names[seat], count=n) for seat, n in stretch.unseen.items() if n]
    if unseen:
        says.append(message("puzzle_laid_unseen", players=all_of(unseen)))
    if stretch.found is not None:
        says.append(message("puzzle_you_took", count=stretch.found, rank=rank))
    elif stretch.taker is not None:
        says.append(message("story_takes", name=names[stretch.taker]))
    return Pile(says, stretch.taker)
