"""For each rung, a player who applies its lesson, and one who goes for the same goal without it.

Each does only what a person could: it goes by its own hand, the claims, and what was said.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from idoubtit.bots.basics import (
    held_ranks,
    is_last_play,
    largest_truth,
    open_claim,
    strays,
    too_many,
    true_ranks,
    truth,
    wild_cards,
)
from idoubtit.bots.players.yardsticks import Remembers
from idoubtit.bots.rivals.talk import telling_remarks
from idoubtit.game import Claim, Move, Rank, View, events
from idoubtit.tables.ladder.goals import Attempt
from idoubtit.tables.talk import Remark


class Seen(NamedTuple):
    view: View
    attempt: Attempt
    remark: str | None
    """What came with the open claim."""
    random: Random
    memory: Remembers


def plainly(seen: Seen) -> Move:
    """The truth if there is one, and otherwise any one card."""
    view, random = seen.view, seen.random
    if ranks := true_ranks(view):
        return truth(view, max(ranks, key=view.hand.count))
    return view.legal.skip or Claim(random.choice(view.legal.ranks), [random.choice(view.hand)])


def only_the_last(seen: Seen) -> bool:
    return is_last_play(seen.view)


def counting(seen: Seen) -> bool:
    return is_last_play(seen.view) or too_many(seen.view)


class Learner(NamedTuple):
    play: Callable[[Seen], Move] = plainly
    call: Callable[[Seen], bool] = counting
    says: Remark | None = None
    """With a true claim."""


def _wanted(seen: Seen) -> bool:
    return seen.attempt.weighs(open_claim(seen.view).seat)


def _hunting(sign: Callable[[Seen], bool]) -> Learner:
    return Learner(call=lambda seen: only_the_last(seen) or (_wanted(seen) and sign(seen)))


def _on_a_whim(seen: Seen) -> bool:
    return seen.random.random() < 0.5


def _giggles(seen: Seen) -> bool:
    return seen.remark in telling_remarks("pip")


def _nearly_out(seen: Seen) -> bool:
    claim = open_claim(seen.view)
    return too_many(seen.view) or (claim.count > 1 and seen.view.sizes[claim.seat] + claim.count <= 5)


def _pile_adds_up_to_too_many(seen: Seen) -> bool:
    view, claim = seen.view, open_claim(seen.view)
    claimed = sum(each.count for each in view.pile_claims if each.seat != view.me)
    mine = [
        card
        for each in view.events[_pile_began(view) :]
        if isinstance(each, events.Claims)
        for card in each.cards or ()
    ]
    return claimed > largest_truth(view, claim.rank, (*view.hand, *mine))


def _pile_began(view: View) -> int:
    return max((at for at, event in enumerate(view.events) if isinstance(event, events.Takes)), default=0)


def _remembering(seen: Seen) -> bool:
    return is_last_play(seen.view) or seen.memory.proves_false(seen.view)


def _on_hunches(seen: Seen) -> bool:
    return counting(seen) or seen.random.random() < 0.15


def _when_i_cannot_follow(seen: Seen) -> bool:
    return counting(seen) or open_claim(seen.view).rank not in seen.view.hand


def _adding_up(seen: Seen) -> bool:
    return counting(seen) or _pile_adds_up_to_too_many(seen)


def _planning(seen: Seen) -> Move:
    """A forced bluff is made with the card that I shall need last."""
    view = seen.view
    rank = view.legal.ranks[0]
    return plainly(seen) if true_ranks(view) or view.legal.skip else Claim(rank, strays(view, rank)[:1])


def _padding(seen: Seen) -> Move:
    move, view = _planning(seen), seen.view
    if not isinstance(move, Claim) or move.count >= min(3, len(view.hand) - 1):
        return move
    spare = strays(view, move.rank)[move.count - move.cards.count(move.rank) :]
    return Claim(move.rank, [*move.cards, *spare[:1]])


def _two_strays_as(rank: Rank, seen: Seen) -> Move:
    spare = strays(seen.view, rank)[:2]
    return Claim(rank, spare) if spare else plainly(seen)


def _with_cover(seen: Seen) -> Move:
    view = seen.view
    rank = max(view.legal.ranks, key=view.hand.count)
    return _two_strays_as(rank, seen) if view.hand.count(rank) > 1 else plainly(seen)


def _without_cover(seen: Seen) -> Move:
    return _two_strays_as(seen.random.choice(seen.view.legal.ranks), seen)


def _keeping_a_wild_card(seen: Seen) -> Move:
    view, wild = seen.view, len(wild_cards(seen.view))
    if held_ranks(view) or wild > 1 or wild == len(view.hand):
        return plainly(seen)
    return Claim(view.legal.ranks[0], strays(view, view.legal.ranks[0])[:1])


PLAIN, _WHIM = Learner(), _hunting(_on_a_whim)
LEARNERS = {
    "pip": (_hunting(_giggles), _WHIM),
    "dozy": (Learner(_padding), PLAIN),
    "dumpling": (Learner(_planning), PLAIN),
    "rex": (_hunting(lambda seen: too_many(seen.view)), _WHIM),
    "hopper": (Learner(says="call-it"), PLAIN),
    "biscuit": (_hunting(_nearly_out), _WHIM),
    "bongo": (Learner(call=_when_i_cannot_follow), PLAIN),
    "duchess": (_hunting(_pile_adds_up_to_too_many), _WHIM),
    "pebble": (Learner(_with_cover), Learner(_without_cover)),
    "mabel": (Learner(_keeping_a_wild_card), PLAIN),
    "vesper": (Learner(_planning, _remembering), Learner(_planning, _on_hunches)),
    "athena": (Learner(call=_adding_up), PLAIN),
    "experts": (Learner(_planning, _remembering), PLAIN),
}
"""With the lesson, and without."""
